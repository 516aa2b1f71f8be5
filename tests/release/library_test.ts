// What commit c9ad4de promised, used as an outside program uses it. Later releases may add to all
// of this, so objects are compared by the released fields alone. Never change an expected value.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as library from "../../lib/mod.ts";
import { at, inTempDir } from "../support.ts";

const { check, cleaners, compare, demonstrate, InputError, Plot, plot, sweep, SweepError } =
  library;
const { table, tornado } = library;

const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
const pick = (object, fields) => fields.split(" ").map((field) => object[field]);
const has = (object, expected) =>
  assert.deepEqual(pick(object, Object.keys(expected).join(" ")), Object.values(expected));
const opening = (path, length) =>
  new TextDecoder("latin1").decode(Deno.readFileSync(path).subarray(0, length));

const breeze = tornado.simulate(tornado.examples.breeze);
const studio = cleaners.simulate(cleaners.examples.studio);

Deno.test("every released name is still exported", () => {
  const shared = "beyondJudge board defaultRules examples explain filmstrip format mistakes name " +
    "parse parseAll patternDiagram player random scenario simulate solve source";
  const released = [
    [library, "InputError Plot SweepError check cleaners compare demonstrate plot sweep table"],
    [tornado, `${shared} edgeChart lossChart scatterDiagram spiralDiagram`],
    [cleaners, `${shared} budgetChart diffusionDiagram dustChart facingDiagram`],
    [cleaners, "phaseDiagram searchDiagram"],
  ];
  for (const [module, names] of released) {
    assert.deepEqual(names.split(" ").filter((name) => !(name in module)), []);
  }
  assert.deepEqual([tornado.name, cleaners.name], ["tornado", "cleaners"]);
});

Deno.test("each seed and example gives the released scenario", () => {
  const shapes = [{}, { seed: -7, size: 15, amounts: [3, 40], density: 0.4 }, { seed: 2 ** 40 }];
  const texts = (problem, families, more) =>
    families.split(" ").flatMap((family) =>
      [...shapes, more].map((shape) => problem.format(problem.random({ family, ...shape })))
    );
  const sands = texts(tornado, "uniform sparse piles", { size: 3 });
  const rooms = texts(cleaners, "uniform sparse piles mazes corridors ties crowds", {
    robots: 9,
    turns: 3,
    obstacles: 0.3,
  });
  const examples = [
    ...pick(tornado.examples, "grain breeze dunes").map(tornado.format),
    ...pick(cleaners.examples, "closet studio office").map(cleaners.format),
  ];
  assert.deepEqual([sands, rooms, examples].map(digest), [
    "2851aeb8551a",
    "0a2c95812ac6",
    "d8938f1caed1",
  ]);
});

Deno.test("scenarios, grids and the reader", () => {
  const rows = [[0, 30], [-1, 0]];
  const room = cleaners.scenario(rows, { robots: [[1, 1], at(2, 2)], turns: 2 });
  has(room, { size: 2, robots: [at(1, 1), at(2, 2)], turns: 2 });
  has(room.dust, { size: 2, total: 30, max: 30, cells: Int32Array.of(0, 30, -1, 0) });
  assert.deepEqual([room.dust.at(at(1, 2)), room.dust.toArray()], [30, rows]);
  assert.throws(() => room.dust.at(at(3, 1)), RangeError);
  assert.deepEqual(cleaners.scenario(room.dust, { robots: room.robots, turns: 2 }), room);
  assert.deepEqual(cleaners.solve({ ...room, robots: [at(1, 1)], turns: 1 }), [17]);
  assert.deepEqual(cleaners.parse(new TextEncoder().encode(cleaners.format(room))), room);
  has(cleaners.parseAll(`\n${cleaners.format(room)}4\n5`)[0], { expected: [4, 5], line: 2 });

  const desert = tornado.scenario([[0, 0, 0], Int32Array.of(2000, 0, 0), [0, 0, 0]]);
  assert.deepEqual(tornado.scenario(desert.sand), desert);
  has(tornado.parseAll(`${tornado.format(desert)}=> 9`)[0], { scenario: desert, expected: 9 });
  assert.deepEqual([tornado.beyondJudge(desert).length, cleaners.beyondJudge(room)], [1, []]);
  assert.throws(() => tornado.parse("3\n1 2"), (error) => error instanceof InputError);
  has(new InputError("why", 3), { name: "InputError", reason: "why", line: 3 });
  assert.equal(new InputError("why", 3).message, "line 3: why");
});

Deno.test("the tornado's runs, rows, frames, steps and rules", () => {
  const rules = { pattern: [{ row: -1, column: 0, percent: 30 }] };
  const facts = [breeze, tornado.simulate(tornado.examples.dunes, rules)].map((run) => {
    const frame = run.frame(12);
    const step = run.step(12);
    assert.equal(tornado.solve(run.scenario, run.rules), run.answer);
    return [
      pick(run, "problem answer length"),
      run.rules.pattern.map((share) => pick(share, "row column percent")),
      [...run.rows].map((row) => pick(row, "step row column heading ring lifted lost lostSoFar")),
      [pick(frame, "step position heading lostSoFar"), frame.sand.toArray()],
      pick(step, "step position heading pile lost"),
      [...step.shares, step.alpha].map((landing) => pick(landing, "to sand lost percent")),
    ];
  });
  assert.deepEqual(facts.map(digest), ["981b421625f7", "a8a9200175ef"]);
  assert.deepEqual(breeze.rules.pattern, tornado.defaultRules.pattern);
});

Deno.test("the cleaners' runs, rows, frames, steps and rules", () => {
  const rules = {
    power: 45,
    pattern: [at(0, 0), at(0, -1), at(0, 1)],
    facingPriority: ["up", "left", "down", "right"],
    accumulation: 1,
    diffusionDivisor: 30,
    stopWhenClean: true,
  };
  const facts = [studio, cleaners.simulate(studio.scenario, rules)].map((run) => {
    const frame = run.frame(2);
    const step = run.step(1);
    assert.deepEqual(cleaners.solve(run.scenario, run.rules), run.answer);
    return [
      pick(run, "problem answer length"),
      pick(run.rules, Object.keys(rules).join(" ")),
      [...run.rows].map((row) =>
        pick(row, "turn total removed accumulated diffused dustyCells distance")
      ),
      [pick(frame, "turn total"), frame.dust.toArray()],
      frame.robots.map((robot) => pick(robot, "row column facing")),
      pick(step, "turn accumulated total"),
      step.moves.map((move) => pick(move, "robot from to reason searched targets path")),
      step.cleanings.map((one) => pick(one, "robot position scores tied facing cells removed")),
      step.diffusions.map((cell) => pick(cell, "row column neighbours sum gained")),
      pick(step.after, "move clean accumulate diffuse").map((grid) => grid.toArray()),
    ];
  });
  assert.deepEqual(facts.map(digest), ["fea9c11fec34", "e751f0aa0c21"]);
  assert.deepEqual(studio.rules, cleaners.defaultRules);
});

Deno.test("every figure takes its released options", () => {
  const plotOptions = { width: 500, caption: "note", marks: [Plot.frame({ stroke: "gold" })] };
  const calls = [
    [tornado.board, breeze, { step: 3, ...plotOptions }],
    [tornado.lossChart, breeze, plotOptions],
    [tornado.lossChart, { a: breeze, b: breeze }, { height: 200, y: { label: "y" } }],
    [tornado.edgeChart, breeze, plotOptions],
    [tornado.filmstrip, breeze, { steps: [0, 2] }],
    [tornado.patternDiagram, { pattern: [{ row: 1, column: 0, percent: 9 }] }, {}],
    [tornado.spiralDiagram, 5, {}],
    [tornado.scatterDiagram, breeze, { step: 12 }],
    [cleaners.board, studio, { step: 0, height: 300, ...plotOptions }],
    [cleaners.dustChart, studio, plotOptions],
    [cleaners.dustChart, [studio, studio], { color: { scheme: "dark2" } }],
    [cleaners.budgetChart, studio, plotOptions],
    [cleaners.filmstrip, studio, { steps: [1] }],
    [cleaners.patternDiagram, undefined, {}],
    [cleaners.searchDiagram, studio, { step: 2, robot: 2 }],
    [cleaners.facingDiagram, studio, { step: 2, robot: 2 }],
    [cleaners.phaseDiagram, studio, { step: 2, robot: 2 }],
    [cleaners.diffusionDiagram, studio, { step: 1, cell: at(2, 5) }],
  ];
  for (const [draw, data, options] of calls) {
    const figure = draw(data, { ...options, lang: "ko", title: "Mine", subtitle: "Own" });
    assert.equal(figure.alt, "Mine. Own", draw.name);
    assert.match(figure.svg, /^<svg[^]*[가-힣]/, draw.name);
    assert.ok(figure.svg.includes(`width="${figure.width}" height="${figure.height}"`));
    if (options.marks) assert.match(figure.svg, /stroke="gold"[^]*>note</, draw.name);
    assert.doesNotMatch(draw(data).svg, /[가-힣]/, draw.name);
  }
  assert.equal(
    tornado.board(breeze, { step: undefined }).alt,
    "After step 24. 107 sand on the grid, 385 lost.",
  );
});

Deno.test("figures, players, posts and tables save in the released formats", () =>
  inTempDir(async (folder) => {
    const marks = [Plot.dot(studio.rows, { x: "turn", y: "total" })];
    const figure = plot({ title: "Dots", marks });
    const player = cleaners.player(studio, { range: [1, 2], lang: "ko", title: "Mine" });
    const rows = table([{ a: 1, b: "=x" }]);
    const files = [
      [figure, "svg", "<svg"],
      [figure, "png", "‰PNG"],
      [player, "html", "<!doctype html>"],
      [player, "gif", "GIF89a"],
      [rows, "csv", "ï»¿a,b\n1,'=x\n"],
      [rows, "json", '[\n{"a":1,"b":"=x"}\n]\n'],
    ];
    for (const [value, extension, start] of files) {
      await value.save(`${folder}/a.${extension}`);
      assert.equal(opening(`${folder}/a.${extension}`, start.length), start);
    }
    assert.deepEqual([player.range, tornado.player(breeze).range], [[1, 2], [0, 24]]);
    assert.match(player.html, /Mine/);
    assert.deepEqual([rows.rows, Array.isArray(rows)], [[{ a: 1, b: "=x" }], true]);

    for (const [problem, run] of [[tornado, breeze], [cleaners, studio]]) {
      const post = problem.explain(run, { lang: "ko", title: "Mine", steps: [2] });
      assert.deepEqual(post.steps, [2]);
      await post.save(folder, { force: true });
      await assert.rejects(post.save(folder), InputError);
      assert.equal(Deno.readTextFileSync(`${folder}/index.md`), post.markdown);
      assert.equal(Deno.readTextFileSync(`${folder}/index.html`), post.html);
      assert.match(post.markdown, /^# Mine\n[^]*\]\(images\/input\.png\)/);
      assert.equal(opening(`${folder}/images/input.png`, 4), "‰PNG");
    }
  }));

Deno.test("source has every released method", () => {
  const methods = [
    [tornado, "scatter aim shareOf alphaOf land lossOf play spiral settle tally output"],
    [cleaners, "play playTurn moveThenClean markStarts move staysPut findTargets rings look"],
    [cleaners, "breakTie relocate clean covered removable chooseFacing wipe accumulate diffuse"],
    [cleaners, "receives inflow given divide output"],
  ];
  for (const [problem, names] of methods) {
    for (const name of names.split(" ")) {
      assert.match(problem.source(name).code, new RegExp(`^\\*?${name}\\(`, "m"));
      assert.ok(problem.source().code.includes(problem.source(name).code));
    }
  }
});

Deno.test("compare and sweep", async () => {
  const other = cleaners.simulate(studio.scenario, { power: 21 });
  const options = { names: ["one", "two"], lang: "ko", title: "Mine", subtitle: "Own" };
  const comparison = compare(studio, other, options);
  has(comparison, { same: false, step: 1, phase: "clean", alt: "Mine. Own" });
  assert.deepEqual(comparison.cells, [{ "row": 1, "column": 5 }, { "row": 5, "column": 2 }]);
  assert.match(comparison.svg, />two</);
  has(compare(breeze, breeze), { same: true, step: undefined, phase: undefined, cells: [] });

  const rows = await sweep({ a: [1, 2], b: new Set(["x"]) }, ({ a }) => [{ c: 2 * a }]);
  assert.deepEqual(rows.rows, [{ a: 1, b: "x", c: 2 }, { a: 2, b: "x", c: 4 }]);
  const stop = new AbortController();
  const measure = () => Promise.resolve(stop.abort("enough")).then(() => ({ c: 0 }));
  const error = await sweep({ a: [1, 2] }, measure, { signal: stop.signal }).catch((e) => e);
  assert.ok(error instanceof SweepError);
  has(error, { name: "SweepError", parameters: { a: 2 }, rows: [{ a: 1, c: 0 }], cause: "enough" });
  has(new SweepError({ a: 1 }, [{ a: 0 }], "why"), { parameters: { a: 1 }, rows: [{ a: 0 }] });
});

Deno.test("check, demonstrate and the catalogues", async () => {
  const options = { seed: 2, effort: 1, timeLimit: 60, reduceTime: 1, lang: "ko" };
  const lastOnly = (input) => Promise.resolve(cleaners.solve(cleaners.parse(input)).slice(-1));
  const verdict = await check(cleaners, lastOnly, options);
  has(verdict, { verdict: "wrong", mistakes: ["last-total-only"] });
  assert.equal(verdict.expected, cleaners.solve(cleaners.parse(verdict.input)).join("\n") + "\n");
  assert.equal(verdict.actual, `${await lastOnly(verdict.input)}\n`);
  assert.ok(verdict.cases > 0 && Array.isArray(verdict.notes));
  const right = (input) => tornado.solve(tornado.parse(input));
  has(await check({ name: "tornado" }, right), { verdict: "ok", input: "", mistakes: [] });
  for (const command of ["echo 0", ["echo", "0"]]) {
    has(await check(tornado, command, { reduceTime: 0.1 }), { verdict: "wrong", actual: "0\n" });
  }

  const shown = [[tornado, 12], [cleaners, 20]].map(([problem, count]) =>
    problem.mistakes.slice(0, count).map(({ id, title, rule, hint, example }) => {
      assert.ok([title, rule, hint].every(({ en, ko }) => en && ko));
      const demonstration = demonstrate(problem, id, { lang: "ko" });
      assert.equal(demonstration.input, problem.format(example));
      return [id, pick(demonstration, "input expected actual")];
    })
  );
  assert.deepEqual(shown.map(digest), ["4883fae552e8", "f59f7f1f79dc"]);
});
