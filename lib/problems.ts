// The verbs that serve both problems. This is the one place that knows both.
import { InputError } from "./base/error.ts";
import { expectKeys, refuse } from "./base/expect.ts";
import { expectLang, type Lang } from "./base/language.ts";
import { type CheckOptions, checkProblem } from "./check/check.ts";
import { type Demonstration, demonstration } from "./check/demonstrate.ts";
import type { Problem, Sized } from "./check/problem.ts";
import type { Solver } from "./check/run/program.ts";
import type { Verdict } from "./check/verdict.ts";
import { problem as cleanersProblem } from "./cleaners/check/problem.ts";
import { divergenceOfRuns as cleanersDivergence } from "./cleaners/figures/divergence.ts";
import { CleanersRun } from "./cleaners/run.ts";
import { type CompareOptions, type Comparison, comparison } from "./explore/compare.ts";
import { problem as tornadoProblem } from "./tornado/check/problem.ts";
import { divergenceOfRuns as tornadoDivergence } from "./tornado/figures/divergence.ts";
import { TornadoRun } from "./tornado/run.ts";

/** `tornado` or `cleaners`, as imported from this library. */
export interface ProblemModule {
  /** Which of the two it is. */
  readonly name: "tornado" | "cleaners";
}

function problemOf(module: ProblemModule): Problem<Sized> {
  if (module?.name === "tornado") return tornadoProblem;
  return module?.name === "cleaners"
    ? cleanersProblem
    : refuse("tornado or cleaners, as imported", module);
}

/**
 * Tests a solver's program: finds a failing input, names the mistake, and reduces the input.
 * It is not a sandbox: the program runs with all of your rights.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { check, cleaners } from "./mod.ts";
 *
 * const verdict = await check(cleaners, (input) => cleaners.solve(cleaners.parse(input)).slice(-1));
 * assert.deepEqual(verdict.mistakes, ["last-total-only"]);
 * ```
 */
export async function check(
  problem: ProblemModule,
  solver: Solver,
  options: CheckOptions = {},
): Promise<Verdict> {
  return await checkProblem(problemOf(problem), solver, options);
}

/** One of a problem's `mistakes`, at work on its example. */
export function demonstrate(
  problem: ProblemModule,
  id: string,
  options: { readonly lang?: Lang } = {},
): Demonstration {
  expectKeys(options, "options", ["lang"]);
  return demonstration(problemOf(problem), id, expectLang(options.lang));
}

/**
 * Finds the first step, phase and cells where two runs of one size part, and draws both boards.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cleaners, compare } from "./mod.ts";
 *
 * const { studio } = cleaners.examples;
 * const { step, phase } = compare(cleaners.simulate(studio), cleaners.simulate(studio, { accumulation: 6 }));
 * assert.deepEqual([step, phase], [1, "accumulate"]);
 * ```
 */
export function compare<Run extends { readonly problem: ProblemModule["name"] }>(
  a: Run,
  b: Run,
  options: CompareOptions = {},
): Comparison {
  if (a instanceof TornadoRun && b instanceof TornadoRun) {
    return comparison(a, b, tornadoDivergence, options);
  }
  if (a instanceof CleanersRun && b instanceof CleanersRun) {
    return comparison(a, b, cleanersDivergence, options);
  }
  throw new InputError("expected two runs of one problem, from simulate");
}
