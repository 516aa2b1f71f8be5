// What commit 91d2731 added to the promise. Never change an expected value.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import * as library from "../../lib/mod.ts";
import { notebookOf } from "../notebook/support.ts";
import { at, cli, inTempDir, ROOT } from "../support.ts";

const { check, cleaners, compare, explorer, heatmap, Plot, plot, readTable, tornado } = library;
const STORED = `${ROOT}tests/fixtures/released-2`;
const GRAIN = "3\n0 0 0\n130 0 0\n0 0 0\n";
const breeze = tornado.simulate(tornado.examples.breeze);
const studio = cleaners.simulate(cleaners.examples.studio);
const pick = (object, fields) => fields.split(" ").map((field) => object[field]);
const read = (path) => readFileSync(path, "utf8");

Deno.test("the runs' tables, and summaries", () => {
  assert.deepEqual(
    [
      pick(studio.robotRows[1], "turn robot row column facing distance removed"),
      pick(studio.cellRows[3], "row column start end mean peak removed visits"),
      pick(breeze.lossRows[0], "step edge row column sand"),
      pick(breeze.cellRows[3], "row column ring start end lost"),
      pick(
        studio.robotRows.filter(({ turn }) => turn > 1).summarize({
          by: "robot",
          of: "removed",
        })[0],
        "robot count missing mean min q1 median q3 max",
      ),
      [studio.cleanAt, studio.rows.rows.length, studio.scenario.dust.at([1, 5])],
    ],
    [
      [1, 2, 5, 2, "down", 3, 36],
      [1, 5, 64, 0, 10.7, 64, 84, 2],
      [1, "left", 3, 0, 11],
      [1, 4, 2, 60, 0, 39.4441435632925],
      [1, 9, 0, 22.77777777777778, 12, 22, 23, 25, 29],
      [null, 11, 64],
    ],
  );
});

Deno.test("figures take the options, and the functions serve as callbacks", () => {
  const labels = { lang: "ko", origin: 0, title: "T", subtitle: "S" };
  const stronger = cleaners.simulate(studio.scenario, { power: 30, pattern: [[0, 0], [0, -1]] });
  const figures = [
    heatmap(studio.cellRows, { value: "mean", label: "mean", size: 6, ...labels }),
    heatmap([[1, null], [-2, 0.5]], { color: { scheme: "rdbu", type: "symlog" }, ...labels }),
    heatmap(breeze.scenario.sand, labels),
    compare(studio, stronger, { step: 2, names: ["a", "b"], ...labels }),
    cleaners.board(studio, { paths: true, ...labels }),
    cleaners.board(studio.scenario, { width: 300, ...labels }),
    tornado.board(breeze.scenario, labels),
    cleaners.diffusionDiagram(studio, { cell: [2, 5], ...labels }),
    cleaners.dustChart([studio, stronger], labels),
    Plot.plot({ title: "T", subtitle: "S", marks: [Plot.dotY([1])] }),
    Plot.dotY([1]).plot({ title: "T", subtitle: "S" }),
    plot({ title: "T", subtitle: "S", lang: "ko" }),
  ];
  for (const { svg, alt } of figures) assert.deepEqual([svg.slice(0, 4), alt], ["<svg", "T. S"]);
  assert.deepEqual([breeze.scenario].map(tornado.solve), [breeze.answer]);
  assert.deepEqual([studio.scenario].map(cleaners.simulate)[0].answer, studio.answer);
  for (const draw of [cleaners.board, cleaners.filmstrip, cleaners.phaseDiagram]) {
    assert.equal([studio].map(draw)[0].svg, draw(studio).svg);
  }
});

Deno.test("inputs copied from code", () => {
  const texts = [
    "N = 3\ngrid = [[0, 0, 0], [130, 0, 0], [0, 0, 0]]\nexpected = [130]",
    'sys.stdin = io.StringIO("""3\n0 0 0\n130 0 0\n0 0 0""")\n#1 130',
    "seed = 7\n0 0 0\n130 0 0\n0 0 0\nlost = 130",
    "a = [0, 0, 0]\nb = [130, 0, 0]\nc = [0, 0, 0]\n정답은 130입니다.",
  ];
  for (const text of texts) {
    const [{ scenario, expected }] = tornado.parseAll(text);
    assert.deepEqual([tornado.format(scenario), expected], [GRAIN, 130], text);
  }
  const room = "N, K, L = 2, 1, 1\n[[0, 9], [0, 0]]\n[{'row': 2, 'col': 1}]";
  assert.deepEqual(cleaners.parse(room).robots, [at(2, 1)]);
});

Deno.test("posts, solutions, explorers and verdicts", async () => {
  const post = tornado.explain(tornado.simulate(tornado.examples.dunes), {
    origin: 0,
    code: "int mine;",
    codeLanguage: "c",
  });
  assert.match(post.markdown, /```c\nint mine;/);
  for (const role of ["input", "firstPile", "firstPileSums", "turned", "losses", "answer"]) {
    assert.ok(post.passage(role).markdown, role);
  }
  for (const role of ["firstPile", "turned", "losses"]) assert.ok(post.figure(role).svg, role);
  const chosen = cleaners.explain(studio, { steps: [1] });
  for (const role of ["rules", "input", "turn-1", "tie-1", "answer"]) {
    assert.ok(chosen.passage(role).markdown, role);
  }
  assert.ok(cleaners.explain(studio).figure("turn").svg);
  assert.match(cleaners.solution({ lang: "ko" }).code, /def /);
  assert.match(explorer(studio.scenario, { rules: { power: 3 }, lang: "ko" }).html, /<script>/);
  assert.match(tornado.explorer(breeze.scenario).html, /<script>/);
  const { verdict, habits, suspects } = await check("tornado", () => 1, { input: GRAIN });
  assert.deepEqual([verdict, habits, suspects], ["wrong", [], []]);
});

Deno.test("stored tables open whole", async () => {
  for (const extension of ["csv", "json"]) {
    assert.deepEqual([...await readTable(`${STORED}/table.${extension}`)], [
      { name: "=1", ok: true, word: "true", n: 1.5, gap: null, at: new Date(0) },
      { name: "방", ok: false, word: "12", n: Infinity, gap: 2, at: new Date(1) },
    ]);
  }
});

Deno.test("the commands and flags, on what the release stored", () =>
  inTempDir(async (cwd) => {
    cpSync(STORED, cwd, { recursive: true });
    cpSync(`${cwd}/kernel.json`, `${cwd}/jupyter/kernels/dustdevil/kernel.json`);
    await Deno.writeTextFile(`${cwd}/in.txt`, GRAIN);
    await Deno.writeTextFile(`${cwd}/my.py`, "print(1)\n");
    await Deno.writeTextFile(`${cwd}/a.ipynb`, notebookOf("6 * 7"));
    const env = { JUPYTER_DATA_DIR: `${cwd}/jupyter` };
    const calls = [
      [
        "trace tornado in.txt --steps 1 --origin 0 --lang ko --case 1",
        0,
        /\n9 1 0\n0 0 0\n9 1 0\n/,
      ],
      ["explore tornado in.txt --lang ko --case 1", 0, /^explorer.html\n$/],
      ["explain tornado in.txt --format ipynb --code my.py --origin 0 --out d", 0, /post.ipynb/],
      ["run notes.ipynb", 0, /index.html/],
      ["run a.ipynb --format md --hide-code --image-base /x --out blog --force", 0, /index.md/],
      ["kernel --install", 0, /kernel.json\n$/],
      ["check tornado --input in.txt --save bad.txt --force --json -- echo 1", 1, /"suspects"/],
    ];
    for (const [line, code, stdout] of calls) {
      const done = await cli(line.split(" "), "", { cwd, env });
      assert.equal(done.code, code, `${line}: ${done.stderr}`);
      assert.match(done.stdout, stdout);
    }
    assert.deepEqual(readdirSync(`${cwd}/out`).sort(), readdirSync(`${STORED}/out`).sort());
    assert.match(read(`${cwd}/blog/a/index.md`), /42/);
    assert.ok(read(`${cwd}/bad.txt`) === GRAIN && existsSync(`${cwd}/d/post.ipynb`));
  }));
