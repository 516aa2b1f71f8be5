// What commit 4176283 added to the promise. Never change an expected value.
import assert from "node:assert/strict";
import { decode } from "fast-png";
import { cleaners, heatmap, plot, readTable, table, tornado } from "../../lib/mod.ts";
import { at, cli, inTempDir, ROOT } from "../support.ts";

const { closet, office, studio } = cleaners.examples;
const dustiest = ({ reachable }) => reachable.reduce((a, b) => b.dust > a.dust ? b : a);

Deno.test("behaviours give the same runs", () => {
  const run = cleaners.simulate(office, { chooseTarget: dustiest });
  const [{ to, reason }] = run.step(1).moves;
  assert.deepEqual(
    [run.answer.slice(0, 4), run.cleanAt, to, reason],
    [[553, 377, 360, 380], 13, at(9, 3), "chooseTarget"],
  );
  const phases = ["clean", "move", "diffuse", "accumulate"];
  assert.deepEqual(cleaners.solve(studio, { phases }).slice(0, 4), [324, 306, 325, 341]);
  assert.deepEqual(
    ["outward", "clockwise", "inward", () => [[2, 2], [2, 1], at(1, 1)]].map((path) =>
      tornado.solve(tornado.examples.breeze, { path })
    ),
    [385, 393, 111, 0],
  );
});

Deno.test("a strategy's view is plain data, which can be cloned", () => {
  const views = [];
  cleaners.solve(closet, { chooseTarget: (view) => void views.push(structuredClone(view)) });
  const [{ turn, robot, position, robots, dust, reachable }] = views;
  assert.deepEqual([turn, robot, position, robots, dust.cells[2]], [
    1,
    1,
    at(1, 1),
    [at(1, 1)],
    45,
  ]);
  cleaners.solve({ ...closet, turns: 1 }, { chooseTarget: (view) => void views.push(view) });
  for (const cell of [reachable[3], views.at(-1).reachable[3]]) {
    assert.deepEqual(cell, { row: 1, column: 3, distance: 2, dust: 45 });
    assert.deepEqual(Object.values(cell), [1, 3, 2, 45]);
  }
});

Deno.test("a summary has sum and sd, unless a grouping column has that name", () => {
  const rows = table([{ sum: "a", n: 1 }, { sum: "a", n: 3 }]);
  const [[whole], [grouped]] = [undefined, "sum"].map((by) => rows.summarize({ by, of: "n" }));
  assert.deepEqual([whole.sum, whole.sd, grouped.sum], [4, Math.SQRT2, "a"]);
});

Deno.test("figures take phase, fontSize and scale, and a list of runs is a line for each", () =>
  inTempDir(async (folder) => {
    const run = cleaners.simulate(studio);
    const options = { fontSize: 18, title: "T", subtitle: "S" };
    const figures = [
      cleaners.board(run, { step: 1, phase: "clean", paths: [1], ...options }),
      cleaners.filmstrip(run, options),
      cleaners.dustChart(run, options),
      heatmap([[1]], options),
      plot(options),
    ];
    for (const { svg, alt } of figures) assert.deepEqual([svg.slice(0, 4), alt], ["<svg", "T. S"]);
    const chart = cleaners.dustChart([run, run, run], { fontSize: 18, width: 600, height: 300 });
    assert.deepEqual([chart.width, chart.svg.match(/aria-label="line"/g).length], [632, 3]);
    await chart.save(`${folder}/a.png`, { scale: 0.5 });
    assert.equal(decode(await Deno.readFile(`${folder}/a.png`)).width, 316);
    const player = cleaners.player(run, { phases: true, range: [1, 1], fontSize: 10 });
    await player.save(`${folder}/a.gif`, { scale: 0.5 });
    assert.match(await Deno.readTextFile(`${folder}/a.gif`), /^GIF89a/);
  }));

Deno.test("a stored table keeps its empty rows, its spaces and its texts", async () => {
  assert.deepEqual(await readTable(`${ROOT}tests/fixtures/released-3/table.csv`), [
    { " a": " x", "b;c": 1 },
    { " a": null, "b;c": null },
    { " a": "1,234", "b;c": 2 },
    { " a": 5, "b;c": null },
  ]);
});

Deno.test("a post takes the options for blogs", () =>
  inTempDir(async (cwd) => {
    const line = "explain tornado --image-base /x --no-liquid-guard".split(" ");
    const { code, stderr } = await cli(line, tornado.format(tornado.examples.grain), { cwd });
    assert.equal(code, 0, stderr);
    assert.match(await Deno.readTextFile(`${cwd}/post/index.md`), /\(\/x\/images\//);
  }));
