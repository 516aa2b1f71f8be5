import { expectSeconds, expectSeed, expectWhole, withDefaults } from "../base/expect.ts";
import { expectLang, type Lang } from "../base/language.ts";
import { SeededRandom } from "../base/seeded_random.ts";
import { stoppable } from "../display/stop_button.ts";
import { nameMistake } from "./diagnose/name.ts";
import { reduceByProgram } from "./diagnose/reduce.ts";
import type { Problem, Sized } from "./problem.ts";
import { programOf, type Solver } from "./run/program.ts";
import { Tester } from "./run/tester.ts";
import { type Findings, type Verdict, verdictOf } from "./verdict.ts";

/** How hard to look. */
export interface CheckOptions {
  /** Picks the random cases; 1 by default. */
  readonly seed?: number;
  /** Multiplies the number of random cases, from 1 to 1,000; 1 by default. */
  readonly effort?: number;
  /** The seconds that one case may take; 15 by default. */
  readonly timeLimit?: number;
  /** The seconds to spend on making a failing input smaller; 5 by default. */
  readonly reduceTime?: number;
  /** The language of the report; `en` by default. */
  readonly lang?: Lang;
}

const DEFAULTS: Required<CheckOptions> = {
  seed: 1,
  effort: 1,
  timeLimit: 15,
  reduceTime: 5,
  lang: "en",
};

/** Random cases for each unit of effort. */
const SMALL_CASES = 105;
const LARGER_CASES = 28;
/** Small cases that are run even after a failure, so that a name rests on more than one output. */
const EVIDENCE = 7;
/** Larger cases that a name must predict too: they hold many more decisions. */
const CONFIRMING_CASES = 7;
/** Cases that are searched, without running the program, for one that tells two mistakes apart. */
const SPARE_CASES = 700;

export async function checkProblem<Scenario extends Sized>(
  problem: Problem<Scenario>,
  solver: Solver,
  given: CheckOptions,
): Promise<Verdict> {
  const options = withDefaults(DEFAULTS, given, "options");
  const lang = expectLang(options.lang);
  const stop = new AbortController();
  expectSeed(options.seed);
  expectWhole(options.effort, { name: "effort", least: 1, most: 1000 });
  expectSeconds(options.timeLimit, "the time limit");
  expectSeconds(options.reduceTime, "the time for reducing");
  const tester = new Tester(problem, programOf(solver, options.timeLimit), stop.signal);
  const findings = await stoppable(() => investigate(tester, options), () => {
    stop.abort();
    return new Error("the check was stopped");
  });
  return verdictOf(problem, findings, options.timeLimit, lang);
}

async function investigate<Scenario extends Sized>(
  tester: Tester<Scenario>,
  options: Required<CheckOptions>,
): Promise<Findings<Scenario>> {
  const { problem } = tester;
  const rng = new SeededRandom(options.seed);
  const randomCases = (count: number, isSmall: boolean): (() => Scenario)[] =>
    Array.from({ length: count }, (_, i) => {
      const seed = rng.between(0, 2 ** 31);
      return () => problem.randomCase(seed, i, isSmall);
    });
  const trials = await tester.trials([
    ...problem.mistakes.map(({ example }) => () => example),
    ...randomCases(SMALL_CASES * options.effort, true),
    ...randomCases(LARGER_CASES * options.effort, false),
    ...problem.extremes(options.seed),
  ], problem.mistakes.length + EVIDENCE);
  const failed = trials.find(({ verdict }) => verdict !== "ok");
  if (!failed) return { trials };

  if (failed.end === "finished") {
    const spares = randomCases(SPARE_CASES, true).map((make) => make());
    const confirming = randomCases(CONFIRMING_CASES, false).map((make) => make());
    const named = await nameMistake(tester, trials, { spares, confirming }, options.reduceTime);
    if (named) return { trials, ...named };
  }
  // Each time-out costs the whole limit, which may be more than the budget.
  const isAffordable = failed.end !== "timeout" || options.timeLimit < options.reduceTime;
  return {
    trials,
    failure: isAffordable ? await reduceByProgram(tester, failed, options.reduceTime) : failed,
  };
}
