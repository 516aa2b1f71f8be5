import assert from "node:assert/strict";
import { cli, inTempDir, ROOT } from "../support.ts";
import { NAMES, picturesIn } from "../notebook/support.ts";

Deno.test("the notebooks run, and their committed outputs are current", () =>
  inTempDir(async (out) => {
    const { code, stderr } = await cli(["run", `${ROOT}notebooks`, "--out", out]);
    assert.equal(code, 0, stderr);
    const index = await Deno.readTextFile(`${out}/index.html`);
    for (const name of NAMES) {
      const committed = await Deno.readTextFile(`${ROOT}notebooks/${name}`);
      const page = name.replace(".ipynb", ".html");
      assert.ok(
        committed === await Deno.readTextFile(`${out}/${name}`),
        `${name} is stale: run \`deno task start --update\``,
      );
      assert.ok(
        new Blob([committed]).size < 1_500_000 &&
          picturesIn(JSON.parse(committed)).flat().length > 0,
        name,
      );
      assert.ok(index.includes(`href="${page}"`));
      assert.doesNotMatch(
        (await Deno.readTextFile(`${out}/${page}`)).replace(/<script>[^]*?<\/script>/g, ""),
        /src="(?!data:)|href="[^"]*\.ipynb/,
      );
    }
  }));
