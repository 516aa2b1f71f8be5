import assert from "node:assert/strict";
import { Textbook } from "../../lib/cleaners/textbook.ts";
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
  });
  assert.match(Deno.inspect(verdict), /152 cases.*not proof/);
});

Deno.test("stopping at the first 0 is ok, with a note; more effort is more cases", async () => {
  const stops = (input) => Promise.resolve(solveRoom(input, { stopWhenClean: true }));
  const [usual, harder] = [
    await check(cleaners, stops),
    await check(cleaners, stops, { effort: 2 }),
  ];
  assert.deepEqual([usual.verdict, harder.verdict, harder.cases - usual.cases], ["ok", "ok", 133]);
  assert.match(usual.notes[0], /stops after the first total of 0/);
});

Deno.test("an array one too short is found at the judge's limits", async () => {
  for (
    const isTooLong of [
      ({ size }) => size === 30,
      ({ robots }) => robots.length === 50,
      ({ turns }) => turns === 50,
    ]
  ) {
    const verdict = await check(cleaners, (input) => {
      if (isTooLong(cleaners.parse(input))) throw new RangeError("index out of range");
      return solveRoom(input);
    });
    assert.deepEqual([verdict.verdict, verdict.mistakes], ["crash", []]);
    assert.ok(isTooLong(cleaners.parse(verdict.input)));
    assert.match(verdict.notes[0], /RangeError: index out of range/);
  }
});

Deno.test("a search that gives up early is found, and no name is forced on it", async () => {
  for (const patience of [6, 57, 400]) {
    class Impatient extends Textbook {
      findTargets(from) {
        const search = super.findTargets(from);
        return search.targets[0]?.distance > patience ? { ...search, targets: [] } : search;
      }
    }
    const program = (input) => new Impatient(cleaners.parse(input), cleaners.defaultRules).output();
    const verdict = await check(cleaners, program, { reduceTime: 1 });
    assert.deepEqual([verdict.verdict, verdict.mistakes], ["wrong", []]);
    assert.match(verdict.notes.join(), /No catalogued mistake/);
    assert.notDeepEqual(program(verdict.input), solveRoom(verdict.input));
  }
});

Deno.test("a near miss of a catalogued mistake is not given its name", async () => {
  const nearMisses = [
    { removable: (dust) => Math.min(Math.max(dust, 0), 21) },
    { breakTie: (targets) => targets.toSorted((a, b) => a.row - b.row || b.column - a.column)[0] },
  ];
  for (const swap of nearMisses) {
    const program = (input) =>
      Object.assign(new Textbook(cleaners.parse(input), cleaners.defaultRules), swap).output();
    const verdict = await check(cleaners, program, { reduceTime: 0.1 });
    assert.deepEqual([verdict.verdict, verdict.mistakes], ["wrong", []]);
  }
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
  assert.match(verdict.notes[0], /debug prints/);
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
