// Needs `jupyter-execute`, from nbclient, on PATH.
import assert from "node:assert/strict";
import { NAMES, notebookOf, picturesIn, readNotebook } from "../notebook/support.ts";
import { cli, inTempDir, ROOT } from "../support.ts";
import { succeed } from "./support.ts";

function withNbclient(use) {
  return inTempDir(async (folder) => {
    await cli(["init", folder]);
    // Deno's own kernel, without our relay.
    const argv = [Deno.execPath(), "jupyter", "--kernel", "--conn", "{connection_file}"];
    await Deno.mkdir(`${folder}/kernels/deno`, { recursive: true });
    await Deno.writeTextFile(
      `${folder}/kernels/deno/kernel.json`,
      JSON.stringify({ argv, display_name: "Deno", language: "typescript" }),
    );
    await use(`${folder}/notebooks`, async (...names) => {
      await succeed(
        `${folder}/notebooks`,
        ["jupyter-execute", "--inplace", "--timeout=300", ...names],
        { JUPYTER_PATH: folder, JUPYTER_CONFIG_DIR: folder, IPYTHONDIR: folder },
      );
      return Promise.all(names.map((name) => readNotebook(`${folder}/notebooks/${name}`)));
    }, folder);
  });
}

Deno.test("under stock nbclient, the notebooks show every figure in its own cell", () =>
  withNbclient(async (folder, execute) => {
    const committed = await Promise.all(NAMES.map((name) => readNotebook(`${folder}/${name}`)));
    for (const [i, executed] of (await execute(...NAMES)).entries()) {
      // nbclient records the times of each cell that it runs.
      assert.ok(executed.cells.some(({ metadata }) => metadata.execution), NAMES[i]);
      assert.deepEqual(picturesIn(executed), picturesIn(committed[i]), NAMES[i]);
    }
  }));

Deno.test("under stock nbclient, 200 cells that end on the 499×499 board lose none", () =>
  withNbclient(async (folder, execute) => {
    const steps = Array.from({ length: 20 }, (_, i) => 1 + i * 13_000);
    // A board is drawn once and shown ten times, so the cells follow one another as fast as they can.
    const order = Array.from({ length: 200 }, (_, i) => i % steps.length);
    const setup = `import { tornado } from "dustdevil";
      const run = tornado.simulate(tornado.random({ size: 499 }));
      const boards = [${steps}].map((step) => tornado.board(run, { step }));`;
    await Deno.writeTextFile(
      `${folder}/boards.ipynb`,
      notebookOf(setup, ...order.map((i) => `boards[${i}]`)),
    );
    const [executed] = await execute("boards.ipynb");
    const titles = picturesIn(executed).slice(1).map((alts) =>
      alts.map((alt) => alt.split(". ")[0])
    );
    assert.deepEqual(titles, order.map((i) => [`After step ${steps[i].toLocaleString("en")}`]));
    assert.ok(executed.cells.slice(1).every(({ outputs }) => outputs.length === 1));
  }));

Deno.test("on the stock kernel, Stop ends a sweep and keeps its rows", () =>
  withNbclient((notebooks, _, JUPYTER_PATH) =>
    succeed(notebooks, ["python", "-B", `${ROOT}tests/e2e/stock_client.py`], { JUPYTER_PATH })
  ));
