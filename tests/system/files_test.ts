import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { writeWhole } from "../../lib/system/files.ts";
import { eventually, inTempDir, ROOT, WITH_SIGNALS } from "../support.ts";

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
  WITH_SIGNALS,
  () =>
    inTempDir(async (folder) => {
      writeFileSync(`${folder}/file`, "old", { mode: 0o600 });
      symlinkSync("file", `${folder}/link`);
      await writeWhole({ [`${folder}/link`]: "new" });
      assert.equal(readFileSync(`${folder}/file`, "utf8"), "new");
      assert.equal(statSync(`${folder}/file`).mode & 0o777, 0o600);
    }),
);

Deno.test("a read-only file is not replaced", () =>
  inTempDir(async (folder) => {
    writeFileSync(`${folder}/a`, "old", { mode: 0o444 });
    await assert.rejects(writeWhole({ [`${folder}/a`]: "new" }), /read-only/);
    assert.equal(readFileSync(`${folder}/a`, "utf8"), "old");
  }));

Deno.test(
  "Ctrl-C in the middle of a write leaves no draft",
  WITH_SIGNALS,
  () =>
    inTempDir(async (cwd) => {
      const script = `import { writeWhole } from "${ROOT}lib/system/files.ts";
      await writeWhole({ a: (function* () { for (;;) yield "x"; })() });`;
      const child = new Deno.Command(Deno.execPath(), { args: ["eval", script], cwd }).spawn();
      await eventually(() => readdirSync(cwd).length > 0, "the draft");
      child.kill("SIGINT");
      assert.deepEqual([(await child.status).code, readdirSync(cwd)], [130, []]);
    }),
);
