import assert from "node:assert/strict";
import { problem as cleanersProblem } from "../../lib/cleaners/check/problem.ts";
import { check, cleaners, demonstrate, tornado } from "../../lib/mod.ts";
import { problem as tornadoProblem } from "../../lib/tornado/check/problem.ts";
import { htmlOf, refuses, ROOT } from "../support.ts";
import { expectNamed } from "./expect_named.ts";

const PROBLEMS = [[tornado, tornadoProblem], [cleaners, cleanersProblem]];

for (const [module, problem] of PROBLEMS) {
  const singles = problem.mutations.filter(({ form }) => !form);
  const programWith = (...mutations) => (input) =>
    problem.solveWith(module.parse(input), mutations);
  const faultOf = (id) => singles.find((mutation) => mutation.id === id);

  Deno.test(`${module.name}: each mistake swaps one method, and reproduces its .wrong file`, () => {
    const folder = `${ROOT}tests/fixtures/mistakes/${module.name}`;
    const ids = [...Deno.readDirSync(folder)].filter(({ name }) => name.endsWith(".in")).map((
      { name },
    ) => name.slice(0, -3));
    assert.deepEqual(module.mistakes.map(({ id }) => id).sort(), ids.sort());
    for (const mutation of singles) {
      const read = (ending) => Deno.readTextFileSync(`${folder}/${mutation.id}.${ending}`).trim();
      assert.equal(Object.keys(mutation.swap).length, 1);
      assert.equal(programWith(mutation)(read("in")).join("\n"), read("wrong"), mutation.id);
      assert.equal(problem.solve(module.parse(read("in"))).join("\n"), read("out"), mutation.id);
    }
  });

  Deno.test(`${module.name}: every two mistakes can be told apart`, () => {
    const cases = [
      ...module.mistakes.map(({ example }) => example),
      ...Array.from({ length: 30 }, (_, i) => problem.randomCase(i, i, true)),
    ];
    const prints = [[], ...singles.map((mutation) => [mutation])].map((mutations) =>
      JSON.stringify(
        cases.map((scenario) => problem.otherReading(problem.solveWith(scenario, mutations))),
      )
    );
    assert.equal(new Set(prints).size, singles.length + 1);
  });

  Deno.test(`${module.name}: check names each mistake, and reduces to N of 7 or less`, async () => {
    for (const mutation of singles) {
      await expectNamed(module, problem, mutation);
    }
  });

  Deno.test(`${module.name}: check names pairs`, async () => {
    const pairs = module === tornado
      ? [["alpha-55-percent", "last-cell-skipped"], ["float32-ratios", "pattern-not-rotated"]]
      : [["leaves-dusty-cell", "uncapped-score"], ["first-found-target", "diffusion-in-place"], [
        "starts-not-marked",
        "last-total-only",
      ]];
    for (const pair of pairs) {
      const verdict = await check(module, programWith(...pair.map(faultOf)));
      assert.deepEqual(verdict.mistakes, pair);
      assert.ok(module.parse(verdict.input).size <= 7);
    }
  });

  Deno.test(`${module.name}: every case that check can make is within the judge's limits`, () => {
    const randoms = Array.from({ length: 300 }, (_, i) => problem.randomCase(i, i, i % 3 > 0));
    const simpler = randoms.slice(0, 20).flatMap(problem.simpler);
    for (
      const scenario of [
        ...randoms,
        ...randoms.map(problem.variation),
        ...[...problem.extremes(1), ...simpler].map((make) => make()).filter(Boolean),
      ]
    ) {
      assert.deepEqual(module.beyondJudge(module.parse(module.format(scenario))), []);
    }
  });

  Deno.test(`${module.name}: each mistake's example goes wrong, and shows in both languages`, async () => {
    for (const { id, hint } of module.mistakes) {
      const shown = demonstrate(module, id, { lang: "ko" });
      assert.notEqual(shown.actual, shown.expected, id);
      assert.ok(Deno.inspect(shown).includes(hint.ko));
      assert.equal((await htmlOf(shown)).includes("<img"), id !== "last-total-only", id);
    }
    refuses(() => demonstrate(module, "typo"), /one of .*found "typo"/);
  });
}
