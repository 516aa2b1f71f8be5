// The diagnoses that take many seconds each.
import assert from "node:assert/strict";
import { WORDS } from "../../lib/check/words.ts";
import { problem } from "../../lib/cleaners/check/problem.ts";
import { Textbook } from "../../lib/cleaners/textbook.ts";
import { SLIP_RULES } from "../../lib/cleaners/words/slips.ts";
import { check, cleaners, tornado } from "../../lib/mod.ts";
import { expectNamed } from "../check/expect_named.ts";
import { htmlOf } from "../support.ts";
import { CLEANERS, RULES_BROKEN, solverWith, TORNADO, UNLISTED } from "./unlisted.ts";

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
  const hiding = CLEANERS["counts obstacles in the total"][1];
  const program = solverWith(cleaners, { staysPut: () => false }, hiding);
  for (const lang of ["en", "ko"]) {
    const verdict = await check(cleaners, program, { lang, reduceTime: 0.2 });
    assert.deepEqual([verdict.mistakes, verdict.suspects.map(({ place }) => place).sort()], [[], [
      "move",
      "output",
    ]]);
    assert.match(
      verdict.suspects.find(({ place }) => place === "move").evidence,
      /leaves-dusty-cell/,
    );
    assert.ok(Deno.inspect(verdict).includes(WORDS[lang].shouldHappen));
    assert.match(await htmlOf(verdict), /<img/);
  }
});

const RULES = [
  ...Object.values(SLIP_RULES).map(({ rule }) => rule.en),
  ...[1, 2, 5, 7, 10].map((percent) => `the ${percent}% share`),
];
const rulesIn = ({ suspects }) =>
  RULES.filter((rule) => suspects.some(({ evidence }) => evidence.includes(rule)));

Deno.test("on mistakes that no catalogue has, the first suspect is right in all but one, and a rule named is the broken one", async () => {
  const missed = [];
  for (const [problem, list] of UNLISTED) {
    for (const [name, [places, swap]] of Object.entries(list)) {
      const verdict = await check(problem, solverWith(problem, swap), { reduceTime: 0.1 });
      const [{ place }] = verdict.suspects;
      assert.deepEqual([verdict.mistakes, rulesIn(verdict)], [[], RULES_BROKEN[name] ?? []], name);
      if (place !== places && !places.split(" ").includes(place)) missed.push(name);
    }
  }
  assert.ok(missed.length <= 1, missed.join(", "));
});

Deno.test("a broken rule is never cleared, though another mistake hides it", async () => {
  for (
    const [problem, list, ...names] of [
      [cleaners, CLEANERS, "removes all dust", "scores with max(dust, 20)"],
      [cleaners, CLEANERS, "accumulates on clean cells", "rounds the tenth"],
      [cleaners, CLEANERS, "takes the worst facing", "gives up past 2N steps"],
      [tornado, TORNADO, "α is always counted", "7% is 8% going left"],
    ]
  ) {
    const solver = solverWith(problem, ...names.map((name) => list[name][1]));
    const verdict = await check(problem, solver, { reduceTime: 0.1 });
    const broken = names.flatMap((name) => RULES_BROKEN[name] ?? []);
    const report = Deno.inspect(verdict);
    // The report speaks of no rule but a broken one, and of no place but a suspect.
    assert.deepEqual(RULES.filter((rule) => report.includes(rule) && !broken.includes(rule)), []);
    const findings = report.split(`${WORDS.en.input}:`)[0];
    const places = Object.keys(WORDS.en.place).filter((place) =>
      place !== "output" && new RegExp(`\\b${WORDS.en.place[place]}\\b`).test(findings)
    );
    assert.deepEqual(
      places.filter((one) => !verdict.suspects.some(({ place }) => place === one)),
      [],
    );
    // The caution goes with the suspects. `every heading` without a rule is not printed.
    const isPrinted = report.includes(WORDS.en.suspect(1, "").slice(0, -1));
    assert.equal(report.includes(WORDS.en.mayHide), isPrinted, names.join());
    assert.ok(isPrinted || verdict.suspects.every(({ place }) => place === "every heading"));
  }
});
