import assert from "node:assert/strict";
import { nextStepOf } from "../../lib/check/next_step.ts";
import { reportView } from "../../lib/check/report.ts";
import { problem as roomProblem } from "../../lib/cleaners/check/problem.ts";
import { WORDS } from "../../lib/check/words.ts";
import { check, cleaners, tornado } from "../../lib/mod.ts";
import { htmlOf } from "../support.ts";

const solveRoom = (input, rules) => cleaners.solve(cleaners.parse(input), rules);

Deno.test("a right function gets ok, with no claim of proof", async () => {
  const verdict = await check(
    tornado,
    (input) => `\r\n  ${tornado.solve(tornado.parse(input))} \r\n`,
  );
  assert.deepEqual({ ...verdict }, {
    verdict: "ok",
    cases: 152,
    input: "",
    expected: "",
    actual: "",
    mistakes: [],
    notes: [],
    habits: [],
    suspects: [],
  });
  assert.match(Deno.inspect(verdict), /^ok.*152/);
});

Deno.test("stopping at the first 0 is ok, with a note; more effort is more cases", async () => {
  const stops = (input) => Promise.resolve(solveRoom(input, { stopWhenClean: true }));
  const [usual, harder] = [
    await check(cleaners, stops),
    await check(cleaners, stops, { effort: 2 }),
  ];
  assert.deepEqual([usual.verdict, harder.verdict, harder.cases - usual.cases], ["ok", "ok", 133]);
  assert.equal(usual.notes.length, 1);
});

Deno.test("an unknown mistake is reduced, the same way each time", async () => {
  const program = (input) =>
    solveRoom(input, { accumulation: cleaners.parse(input).robots.length > 4 ? 4 : 5 });
  const verdict = await check(cleaners, program, { seed: 5, reduceTime: 60 });
  const { size, robots, turns } = cleaners.parse(verdict.input);
  assert.deepEqual([size, robots.length, turns], [3, 5, 1]);
  assert.deepEqual(await check(cleaners, program, { seed: 5, reduceTime: 60 }), verdict);
});

Deno.test("debug prints get a hint, and stay text", async () => {
  const verdict = await check(
    cleaners,
    (input) => `<script>\x1b[2J\n${solveRoom(input).join("\n")}`,
  );
  assert.deepEqual([verdict.verdict, verdict.habits], ["wrong", ["debug-prints"]]);
  assert.match(await htmlOf(verdict), /&lt;script&gt;/);
  assert.ok(!Deno.inspect(verdict).includes("\x1b"));
});

Deno.test("a promise that never settles is a time-out", async () => {
  const verdict = await check(tornado, () => new Promise(() => {}), {
    timeLimit: 0.02,
    reduceTime: 0.01,
  });
  assert.deepEqual([verdict.verdict, verdict.cases], ["timeout", 1]);
});

Deno.test("bad arguments are refused", async () => {
  await assert.rejects(check("tornadoo", ["true"]), /did you mean tornado/);
  await assert.rejects(check(tornado, "python3 my.py | head"), /no shell/);
  await assert.rejects(check(tornado, []), /a command or a function/);
  await assert.rejects(check(tornado, ["true"], { timeout: 1 }), /timeLimit/);
});

Deno.test("any number of trailing zeros is accepted, but not none", async () => {
  const withZeros = (zeros) => (input) => {
    const totals = solveRoom(input);
    return totals.includes(0) ? totals.slice(0, totals.indexOf(0) + zeros) : totals;
  };
  const [two, none] = [
    await check(cleaners, withZeros(2), { effort: 0.3 }),
    await check(cleaners, withZeros(0), { reduceTime: 0.1 }),
  ];
  assert.deepEqual([two.verdict, none.verdict], ["ok", "wrong"]);
  assert.equal(two.notes.length, 1);
});

Deno.test("a function that logs, returns nothing, uses colours or throws is told so", async () => {
  const solveSand = (input) => tornado.solve(tornado.parse(input));
  const [logs, silent, coloured, throws] = await Promise.all([
    (input) => console.log(solveSand(input)),
    () => {},
    (input) => `\x1b[33m${solveSand(input)}\x1b[39m`,
    (input) => input.rows.length,
  ].map((solver) => check(tornado, solver, { effort: 0.1, reduceTime: 0.05 })));
  assert.deepEqual([logs, silent, coloured, throws].map(({ verdict }) => verdict), [
    "ok",
    "wrong",
    "wrong",
    "crash",
  ]);
  const firstNotes = [logs, silent, coloured].map(({ notes }) => notes[0]);
  assert.deepEqual(firstNotes, [WORDS.en.onlyLogs, WORDS.en.returnsNothing, WORDS.en.colourCodes]);
  assert.match(Deno.inspect(coloured), /␛\[33m/);
  assert.match(throws.notes[0], /TypeError.*\n +at .*functions_test\.ts:\d+/);
});

Deno.test("printed boards are lined up, however often they are printed", async () => {
  const input = tornado.format(tornado.examples.breeze);
  const run = tornado.simulate(tornado.examples.breeze);
  for (const steps of [run.rows.map(({ step }) => step), [0, 1, 2, 3, 4, 5, 6]]) {
    const program = () => {
      for (const step of steps) {
        const rows = run.frame(step).sand.toArray();
        if (step >= 5) rows[3][1] += 4;
        console.log(JSON.stringify(rows));
      }
      return 0;
    };
    const report = Deno.inspect(await check(tornado, program, { input }));
    assert.match(
      report,
      new RegExp(`board ${steps.indexOf(5) + 1} \\(After step 5\\) first differs at \\(4, 2\\)`),
    );
  }
});

Deno.test("where no answer is found, no rule of the puzzle is blamed", async () => {
  const boards = (input) => cleaners.simulate(cleaners.parse(input)).frame(1).dust.toArray();
  for (
    const [problem, solver] of [
      [tornado, () => ""],
      [tornado, (input) => tornado.simulate(tornado.parse(input)).rows.map((row) => row.lifted)],
      [
        tornado,
        (input) => tornado.simulate(tornado.parse(input)).rows.map((row) => row.column - 1),
      ],
      [tornado, (input) => `${input.length} ${input.length}\n1 0\n`],
      [cleaners, (input) => boards(input).map((row) => JSON.stringify(row)).join("\n")],
    ]
  ) {
    const { verdict, suspects, mistakes } = await check(problem, solver, { reduceTime: 0.05 });
    assert.deepEqual([verdict, mistakes], ["wrong", []]);
    assert.deepEqual(suspects, [{ place: "output", evidence: WORDS.en.noAnswer }]);
  }
});

Deno.test("a time-out gives the largest size that was right, and traces no step", async () => {
  const sizes = [];
  const verdict = await check(tornado, (input) => {
    const scenario = tornado.parse(input);
    if (scenario.size > 9) return new Promise(() => {});
    sizes.push(scenario.size);
    return tornado.solve(scenario);
  }, { timeLimit: 1, reduceTime: 0.01 });
  assert.deepEqual([verdict.verdict, verdict.suspects], ["timeout", []]);
  assert.equal(verdict.notes[1], WORDS.en.rightUpTo(verdict.cases - 1, Math.max(...sizes)));
  assert.ok(!Deno.inspect(verdict).includes(WORDS.en.shouldHappen));
});

Deno.test("a wrong answer among debug numbers is still diagnosed", async () => {
  const program = (input) =>
    cleaners.solve(cleaners.parse(input), { accumulation: 4 }).flatMap((total) => [1, total]);
  const { habits, suspects } = await check(cleaners, program, { reduceTime: 0.1 });
  assert.deepEqual([habits, suspects[0].place], [["debug-prints"], "accumulate"]);
});

Deno.test("the walk goes on to the expected answer, in full or in brief", async () => {
  // Counts only what the first losing step loses, so that step alone agrees with it.
  const firstLoss = (input) =>
    tornado.simulate(tornado.parse(input)).rows.find(({ lost }) => lost > 0)?.lost ?? 0;
  const verdict = await check(tornado, firstLoss);
  for (const report of [Deno.inspect(verdict), await htmlOf(verdict)]) {
    assert.equal(report.match(/\d+(?= so far)/g).at(-1), verdict.expected.trim());
  }
  const onLarge = (input) =>
    input.length > 900 ? firstLoss(input) : tornado.solve(tornado.parse(input));
  const large = await check(tornado, onLarge, {
    input: tornado.format(tornado.random({ size: 21 })),
  });
  assert.equal(
    Deno.inspect(large).match(/[\d,]+(?= so far)/g).at(-1).replace(",", ""),
    large.expected.trim(),
  );
  const { office } = cleaners.examples;
  const trial = { scenario: office, end: "finished", output: "", log: "" };
  const expected = cleaners.solve(office);
  const printed = expected.with(11, 1).join(" ");
  const [, walk] = nextStepOf(roomProblem, { ...trial, expected, printed }, 2, [], "en").text();
  const turns = [...new Set(walk.match(/(?<=# Turn )\d+/g))].map(Number);
  assert.deepEqual(turns, [2, 3, 4, 5, 12, 18, 19, 20]);
  assert.match(walk.split("\n").at(-1), new RegExp(`\\b${expected.at(-1)}\\b`));
});

Deno.test("a report leaves out every heading as a suspect, unless it names a rule", () => {
  const textWith = (evidence) =>
    reportView({
      headline: "",
      input: "1",
      expected: "1",
      actual: "2",
      notes: [],
      named: [],
      suspects: [{ place: "every heading", evidence }],
      lang: "en",
    }).text();
  assert.doesNotMatch(textWith(WORDS.en.placeOnly), /every heading/);
  assert.match(textWith(WORDS.en.slipFits("a rule", 5)), /every heading/);
});
