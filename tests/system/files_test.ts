import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { writeWhole } from "../../lib/system/files.ts";
import { inTempDir } from "../support.ts";

Deno.test("if one file cannot be written, none is changed, and no draft stays", () =>
  inTempDir(async (folder) => {
    writeFileSync(`${folder}/a`, "old");
    const files = { [`${folder}/a`]: "new", [`${folder}/b`]: "new", [`${folder}/a/c`]: "new" };
    await assert.rejects(writeWhole(files), /cannot write .*a\/c/);
    assert.deepEqual([readdirSync(folder), readFileSync(`${folder}/a`, "utf8")], [["a"], "old"]);
  }));

Deno.test("a write makes folders, and refuses to replace one", () =>
  inTempDir(async (folder) => {
    await writeWhole({ [`${folder}/a/b/c`]: Uint8Array.of(65) });
    await assert.rejects(writeWhole({ [`${folder}/a/b`]: "" }), /it is a folder/);
    assert.equal(readFileSync(`${folder}/a/b/c`, "utf8"), "A");
  }));

Deno.test(
  "a write keeps a link, and the file's mode",
  { ignore: Deno.build.os === "windows" },
  () =>
    inTempDir(async (folder) => {
      writeFileSync(`${folder}/file`, "old", { mode: 0o600 });
      symlinkSync("file", `${folder}/link`);
      await writeWhole({ [`${folder}/link`]: "new" });
      assert.equal(readFileSync(`${folder}/file`, "utf8"), "new");
      assert.equal(statSync(`${folder}/file`).mode & 0o777, 0o600);
    }),
);
