import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { Kernel } from "../../lib/notebook/kernel/client.ts";
import { Wire } from "../../lib/notebook/kernel/wire.ts";
import { OutputLog } from "../../lib/notebook/outputs.ts";
import {
  cli,
  denoDir,
  eventually,
  finish,
  inTempDir,
  isRunning,
  ROOT,
  spawnCli,
} from "../support.ts";
import { notebookOf, readNotebook } from "./support.ts";

const NOTE_PID = `Deno.writeTextFileSync("pid", String(Deno.pid))`;
const pidIn = (folder) => Deno.readTextFile(`${folder}/pid`).then(Number, () => 0);

for (
  const [what, source, cause] of [
    ["throws", `throw new TypeError("boom")`, /TypeError: boom/],
    ["has a syntax error", "let = = 3", /syntax/i],
    [
      "cannot be displayed",
      `({ [Symbol.for("Jupyter.display")]() { throw new Error("shy") } })`,
      /shy/,
    ],
    ["hangs", "for (;;);", /time limit of 3 s/],
    ["kills the kernel", "Deno.exit(7)", /kernel died \(exit code 7\)/],
  ]
) {
  Deno.test(`a cell that ${what} fails its notebook alone, and leaves no kernel`, () =>
    inTempDir(async (folder) => {
      const bad = notebookOf(NOTE_PID, source);
      await Deno.writeTextFile(`${folder}/bad.ipynb`, bad);
      await Deno.writeTextFile(`${folder}/good.ipynb`, notebookOf("1 + 1"));
      const { code, stderr } = await cli([
        "run",
        folder,
        "--update",
        "--time-limit",
        "3",
        "--out",
        `${folder}/out`,
      ]);
      assert.equal(code, 1);
      assert.match(stderr, /FAILED .*bad\.ipynb, cell 2/);
      assert.match(stderr, cause);
      assert.equal(await Deno.readTextFile(`${folder}/bad.ipynb`), bad);
      assert.deepEqual(
        ["bad.ipynb", "good.html"].map((name) => existsSync(`${folder}/out/${name}`)),
        [false, true],
      );
      assert.deepEqual((await readNotebook(`${folder}/good.ipynb`)).cells[0].outputs[0].data, {
        "text/plain": ["2"],
      });
      await eventually(async () => !isRunning(await pidIn(folder)), "the kernel to end");
    }));
}

Deno.test("Ctrl-C leaves no kernel and no output", () =>
  inTempDir(async (folder) => {
    await Deno.writeTextFile(`${folder}/a.ipynb`, notebookOf(`${NOTE_PID}; for (;;);`));
    const child = spawnCli(["run", folder, "--out", `${folder}/out`], { stdin: "null" });
    const pid = await eventually(() => pidIn(folder), "the kernel to start");
    child.kill("SIGINT");
    assert.equal((await finish(child)).code, 130);
    await eventually(() => !isRunning(pid), "the kernel to end");
    assert.ok(!existsSync(`${folder}/out`));
  }));

Deno.test("every output lands in its own cell, and text stays text on the page", () =>
  inTempDir(async (folder) => {
    const source = notebookOf(
      `for (let i = 0; i < 3000; i++) console.log("<i>")`,
      `"x".repeat(300_000).length`,
      "",
    );
    await Deno.writeTextFile(`${folder}/a.ipynb`, source);
    assert.equal((await cli(["run", `${folder}/a.ipynb`, "--out", `${folder}/out`])).code, 0);
    const { cells } = await readNotebook(`${folder}/out/a.ipynb`);
    assert.deepEqual(cells.map(({ outputs }) => outputs.length), [1, 1, 0]);
    assert.equal(cells[0].outputs[0].text.length, 3000);
    assert.doesNotMatch(await Deno.readTextFile(`${folder}/out/a.html`), /<i>/);
    assert.equal(await Deno.readTextFile(`${folder}/a.ipynb`), source);
  }));

Deno.test("files that are no Deno notebooks are refused before anything runs", () =>
  inTempDir(async (folder) => {
    for (
      const [text, message] of [["{", /broken JSON/], ["[]", /format 4/], [
        notebookOf().replace("typescript", "python"),
        /one for python/,
      ]]
    ) {
      await Deno.writeTextFile(`${folder}/a.ipynb`, text);
      const { code, stderr } = await cli(["run", folder, "--out", `${folder}/out`]);
      assert.equal(code, 2);
      assert.match(stderr, message);
    }
  }));

Deno.test("a message that another key signed is dropped", () => {
  const wire = new Wire();
  const frames = wire.encode("id", "stream", { text: "hi" }).map((part) =>
    new TextEncoder().encode(part)
  );
  assert.deepEqual([wire.decode(frames).content, new Wire().decode(frames)], [
    { text: "hi" },
    undefined,
  ]);
});

Deno.test("a sweep shows a live bar that leaves no output, and Stop ends it with the variables kept", () =>
  inTempDir(async (folder) => {
    const kernel = await Kernel.start(`${ROOT}notebooks`);
    try {
      await kernel.execute(
        `import { sweep } from "../lib/mod.ts"; const many = Array.from({ length: 1e5 }, (_, i) => i);`,
        60,
      );
      const running = kernel.execute(
        `const stopped = await sweep({ i: many }, ({ i }) => {
        if (i === 70) Deno.writeTextFileSync(${JSON.stringify(`${folder}/going`)}, "");
        for (const start = performance.now(); performance.now() - start < 10;);
        return { twice: 2 * i };
      }).catch((error) => error);`,
        60,
      );
      await eventually(() => existsSync(`${folder}/going`), "the sweep to get going");
      kernel.interrupt();
      const { messages } = await running;
      assert.match(
        messages.find(({ type }) => type === "update_display_data").content.data["text/plain"],
        /\d+\/100,000, about \d+ min left/,
      );
      assert.deepEqual(new OutputLog().collect(messages), []);
      const after = await kernel.execute(
        "[many.length, stopped.name, stopped.rows[69].twice].join()",
        60,
      );
      assert.equal(
        new OutputLog().collect(after.messages)[0].data["text/plain"],
        '"100000,SweepError,138"',
      );
    } finally {
      kernel.stop();
    }
  }));

Deno.test("init overwrites nothing", () =>
  inTempDir(async (folder) => {
    await Deno.mkdir(`${folder}/notebooks`);
    await Deno.writeTextFile(`${folder}/notebooks/2-tornado.ipynb`, "mine");
    const { code, stderr } = await cli(["init", folder]);
    assert.deepEqual([code, await Deno.readTextFile(`${folder}/notebooks/2-tornado.ipynb`)], [
      0,
      "mine",
    ]);
    assert.match(stderr, /kept .*2-tornado/);
    assert.match(
      await Deno.readTextFile(`${folder}/notebooks/1-quickstart.ipynb`),
      /from \\"dustdevil\\"/,
    );
  }));

Deno.test("with no JupyterLab and no installer, lab prints the line to run", () =>
  inTempDir(async (folder) => {
    const { code, stderr } = await cli(["lab", folder], "", {
      env: { PATH: folder, XDG_CACHE_HOME: folder, DENO_DIR: denoDir() },
    });
    assert.equal(code, 2);
    assert.match(stderr, /\n {2}pip install jupyterlab\n$/);
  }));
