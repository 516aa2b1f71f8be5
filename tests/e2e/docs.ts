// Runs the docs' examples, a page at a time in a folder of its own. A `ts` block must draw the pictures
// and print the `text` block shown for it. An `sh` block must succeed, and a `console` block must
// print what it shows. `bash` blocks install or start things, and the other tests here cover them.
import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { dirname } from "node:path";
import { inTempDir, ROOT } from "../support.ts";
import { succeed } from "./support.ts";

const PAGES = [
  "README.md",
  ...[...Deno.readDirSync(`${ROOT}docs`)].filter(({ name }) => name.endsWith(".md")).map((
    { name },
  ) => `docs/${name}`),
];
const RUN = [Deno.execPath(), "run", "-A", "--quiet", "--config", `${ROOT}deno.json`];

const withOwnImport = (code) => code.replace('"dustdevil"', JSON.stringify(`${ROOT}lib/mod.ts`));

for (const page of PAGES) {
  Deno.test(`${page}: its examples run, and its links lead somewhere`, () =>
    inTempDir(async (folder) => {
      const text = await Deno.readTextFile(ROOT + page);
      for (const [, link] of text.replace(/`[^`]*`/g, "").matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
        assert.ok(existsSync(`${dirname(ROOT + page)}/${link}`), link);
      }
      cpSync(`${ROOT}docs/examples`, `${folder}/docs/examples`, { recursive: true });
      await Deno.writeTextFile(
        `${folder}/dustdevil`,
        `#!/bin/sh\nexec "${RUN.join('" "')}" "${ROOT}lib/cli.ts" "$@"\n`,
        { mode: 0o755 },
      );
      const shell = (script) =>
        succeed(folder, ["sh", "-ec", script], { PATH: `${folder}:${Deno.env.get("PATH")}` });
      let printed;
      for (const [, language, code] of text.matchAll(/^```(\w+)\n([^]*?)^```$/gm)) {
        if (language === "text") assert.equal(printed, code);
        if (language === "sh") await shell(code);
        if (language === "console") {
          const [command, ...shown] = code.split("\n");
          assert.equal(await shell(`${command.slice(2)} 2>&1 || true`), shown.join("\n"));
        }
        if (language === "ts") {
          await Deno.writeTextFile(`${folder}/example.ts`, withOwnImport(code));
          printed = await succeed(folder, [...RUN, "example.ts"]);
          for (const [, name] of code.matchAll(/save\("([\w-]+\.svg)"/g)) {
            if (!text.includes(`snapshots/${name}`)) continue;
            const shown = await Deno.readTextFile(`${ROOT}tests/snapshots/${name}`);
            assert.ok(shown === await Deno.readTextFile(`${folder}/${name}`), name);
          }
        }
      }
    }));
}
