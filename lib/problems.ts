// The public functions that take either problem, and what the commands use of each.
import { expectOptions } from "./base/arguments.ts";
import { InputError } from "./base/error.ts";
import { expectOneOf } from "./base/expect.ts";
import { expectLang, type Lang } from "./base/language.ts";
import { describe } from "./base/phrases.ts";
import { PROBLEM_NAMES, type ProblemName } from "./base/problem_names.ts";
import { type CheckOptions, checkProblem } from "./check/check.ts";
import { type Demonstration, demonstration } from "./check/demonstrate.ts";
import type { Problem, Sized } from "./check/problem.ts";
import type { Solver } from "./check/solver/program.ts";
import type { Verdict } from "./check/verdict.ts";
import { problem as cleanersProblem } from "./cleaners/check/problem.ts";
import { comparer as cleanersComparer } from "./cleaners/figures/divergence.ts";
import * as cleaners from "./cleaners/mod.ts";
import { CleanersRun } from "./cleaners/run.ts";
import { trace as cleanersTrace } from "./cleaners/trace.ts";
import { type Explorer, type ExplorerOptions, makeExplorer } from "./explorer/explorer.ts";
import { type CompareOptions, type Comparison, comparison } from "./figure/compare.ts";
import type { Labelling } from "./figure/options.ts";
import type { Case } from "./input/cases.ts";
import type { ExplainOptions } from "./post/options.ts";
import type { Post } from "./post/post.ts";
import { problem as tornadoProblem } from "./tornado/check/problem.ts";
import { comparer as tornadoComparer } from "./tornado/figures/divergence.ts";
import * as tornado from "./tornado/mod.ts";
import { TornadoRun } from "./tornado/run.ts";
import { trace as tornadoTrace } from "./tornado/trace.ts";

// deno doc's lint takes a type inside `tornado` or `cleaners` for private, so these are derived.
/** A scenario of either problem. */
export type AnyScenario = ReturnType<
  (typeof import("./tornado/mod.ts") | typeof import("./cleaners/mod.ts"))["parse"]
>;

/** Some of either problem's rules. */
export type AnyRules = Parameters<
  (typeof import("./tornado/mod.ts") | typeof import("./cleaners/mod.ts"))["solve"]
>[1];

/** `tornado` or `cleaners`, as imported from this library. */
export interface ProblemModule {
  /** Which of the two it is. */
  readonly name: "tornado" | "cleaners";
}

/** What the commands use of a problem. Each function takes only its own problem's scenarios and runs. */
interface Verbs {
  readonly checked: Problem<Sized>;
  readonly example: AnyScenario;
  parseAll(input: Uint8Array): Case<AnyScenario, unknown>[];
  simulate(scenario: AnyScenario): object;
  explain(run: object, options: ExplainOptions): Post;
  trace(scenario: AnyScenario, steps: number[] | undefined, labelling: Labelling): Iterable<string>;
}

export const PROBLEMS: Readonly<Record<ProblemName, Verbs>> = {
  tornado: {
    ...tornado,
    checked: tornadoProblem,
    trace: tornadoTrace,
    example: tornado.examples.dunes,
  },
  cleaners: {
    ...cleaners,
    checked: cleanersProblem,
    trace: cleanersTrace,
    example: cleaners.examples.office,
  },
};

function problemOf(given: ProblemModule | ProblemName): Problem<Sized> {
  const name = (given as ProblemModule)?.name ?? given;
  return PROBLEMS[expectOneOf(name, "the problem", PROBLEM_NAMES)].checked;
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
 * @throws {InputError} if the program cannot be built or started.
 */
export async function check(
  problem: ProblemModule | ProblemModule["name"],
  solver: Solver,
  options: CheckOptions = {},
): Promise<Verdict> {
  return await checkProblem(problemOf(problem), solver, options);
}

/** One of a problem's `mistakes`, at work on its example.
 * @throws {InputError} for an id that is not in `mistakes`. */
export function demonstrate(
  problem: ProblemModule | ProblemModule["name"],
  id: string,
  options: { readonly lang?: Lang } = {},
): Demonstration {
  options = expectOptions(options, ["lang"]);
  return demonstration(problemOf(problem), id, expectLang(options.lang));
}

/**
 * Finds the first step, phase and cells where two runs of one size differ, and draws both boards.
 * With `step`, it maps their difference after that step instead.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cleaners, compare } from "./mod.ts";
 *
 * const { studio } = cleaners.examples;
 * const { step, phase } = compare(cleaners.simulate(studio), cleaners.simulate(studio, { accumulation: 6 }));
 * assert.deepEqual([step, phase], [1, "accumulate"]);
 * ```
 * @throws {InputError} for runs of two problems or sizes.
 */
export function compare<Run extends { readonly problem: ProblemModule["name"] }>(
  a: Run,
  b: Run,
  options: CompareOptions = {},
): Comparison {
  if (a instanceof TornadoRun && b instanceof TornadoRun) {
    return comparison(a.sealed, b.sealed, tornadoComparer, options);
  }
  if (a instanceof CleanersRun && b instanceof CleanersRun) {
    return comparison(a.sealed, b.sealed, cleanersComparer, options);
  }
  throw new InputError(
    `expected two runs of one problem, from simulate, found ${describe(a)} and ${describe(b)}`,
  );
}

/**
 * A live page for either problem's scenario: edit the board or the rules, and the charts follow.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cleaners, explorer } from "./mod.ts";
 *
 * assert.match(explorer(cleaners.examples.office, { rules: { power: 30 } }).html, /<script>/);
 * ```
 * @throws {InputError} for a scenario that is too large for a page.
 */
export function explorer(scenario: AnyScenario, options: ExplorerOptions<AnyRules> = {}): Explorer {
  const { rules, lang } = expectOptions(options, ["rules", "lang"]);
  return makeExplorer(scenario, rules, expectLang(lang));
}
