// The diagnoses that take many seconds each.
import assert from "node:assert/strict";
import { problem } from "../../lib/cleaners/check/problem.ts";
import { Textbook } from "../../lib/cleaners/textbook.ts";
import { check, cleaners } from "../../lib/mod.ts";
import { expectNamed } from "../check/expect_named.ts";
import { htmlOf } from "../support.ts";

const solveRoom = (input, rules) => cleaners.solve(cleaners.parse(input), rules);

Deno.test("check names a mistake in each of its other forms", async () => {
  const forms = problem.mutations.filter(({ form }) => form);
  assert.equal(forms.length, 23);
  for (const mutation of forms) await expectNamed(cleaners, problem, mutation);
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

Deno.test("a catalogued mistake is a suspect though another hides it, and the report shows the right step", async () => {
  const swaps = { staysPut: () => false, removable: (dust) => dust > 0 ? Math.max(dust, 20) : 0 };
  const program = (input) =>
    Object.assign(new Textbook(cleaners.parse(input), cleaners.defaultRules), swaps).output();
  for (
    const [lang, parts] of [[
      "en",
      /Suspect 1[^]*Report card[^]*accumulate - Right: all[^]*What should happen/,
    ], ["ko", /의심되는 곳 1[^]*축적 - 맞음[^]*올바른 진행/]]
  ) {
    const verdict = await check(cleaners, program, { lang, reduceTime: 0.2 });
    assert.deepEqual([verdict.mistakes, verdict.suspects.map(({ place }) => place).sort()], [[], [
      "clean",
      "move",
    ]]);
    assert.match(
      verdict.suspects.find(({ place }) => place === "move").evidence,
      /leaves-dusty-cell/,
    );
    assert.match(Deno.inspect(verdict), parts);
    assert.match(await htmlOf(verdict), /<img/);
  }
});
