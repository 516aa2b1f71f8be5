import assert from "node:assert/strict";
import { check } from "../../lib/mod.ts";

export async function expectNamed(module, problem, mutation) {
  const program = (input) => problem.solveWith(module.parse(input), [mutation]);
  const verdict = await check(module, program);
  const scenario = module.parse(verdict.input);
  const label = `${mutation.id} ${mutation.form?.en}`;
  assert.deepEqual([verdict.verdict, verdict.mistakes], ["wrong", [mutation.id]], label);
  assert.deepEqual([scenario.size <= 7, module.beyondJudge(scenario)], [true, []], label);
  assert.equal(verdict.actual, program(verdict.input).join("\n") + "\n");
  assert.equal(verdict.expected, problem.solve(scenario).join("\n") + "\n");
  assert.notEqual(verdict.actual, verdict.expected);
  if (mutation.form) assert.ok(verdict.notes[0].includes(mutation.form.en));
}
