import type { Mutation, Problem, Sized } from "../problem.ts";
import type { Tester, Trial } from "../run/tester.ts";

/** Takes simpler scenarios for as long as one still fails, or until the deadline. */
async function reduce<Scenario, Failure>(
  problem: Problem<Scenario>,
  start: Scenario,
  failureOf: (scenario: Scenario) => Failure | undefined | Promise<Failure | undefined>,
  { workers, deadline }: { workers: number; deadline: number },
): Promise<Failure | undefined> {
  let smallest: Failure | undefined;
  let candidates = problem.simpler(start);
  const tried = new Set<string>();
  // After a success the search goes on from the same place in the new list, and wraps around.
  for (let at = 0, misses = 0; misses < candidates.length && performance.now() < deadline;) {
    const batch: { scenario: Scenario; at: number; key: string }[] = [];
    for (
      ;
      batch.length < workers && misses < candidates.length;
      misses++, at = (at + 1) % candidates.length
    ) {
      const scenario = candidates[at]();
      const key = scenario && problem.format(scenario);
      if (scenario && key && !tried.has(key)) batch.push({ scenario, at, key });
    }
    const failures = await Promise.all(batch.map(({ scenario }) => failureOf(scenario)));
    const first = failures.findIndex((failure) => failure !== undefined);
    for (const { key } of first < 0 ? batch : batch.slice(0, first)) {
      if (key.length < 10_000) tried.add(key);
    }
    if (first < 0) continue;
    const next = problem.simpler(batch[first].scenario);
    // If the number of candidates has changed, so has the grid's size. Start again from the first,
    // which cuts the most.
    at = next.length === candidates.length ? batch[first].at : 0;
    [smallest, candidates, misses] = [failures[first], next, 0];
  }
  return smallest;
}

/** Reduces by running the program itself. A crash must stay the same kind of crash. */
export async function reduceByProgram<Scenario>(
  tester: Tester<Scenario>,
  failed: Trial<Scenario>,
  seconds: number,
  keeps: (trial: Trial<Scenario>) => boolean = () => true,
): Promise<Trial<Scenario>> {
  const kindOf = ({ verdict, end, log, cause = "" }: Trial<Scenario>): string =>
    [
      verdict,
      end,
      cause.split("\n")[0].replace(/:.*/, ""),
      (end === "crash" ? `${cause}\n${log}` : "").match(/\w*(?:Error|Exception)\b/g)?.at(-1),
    ].join();
  const sameFailure = async (scenario: Scenario): Promise<Trial<Scenario> | undefined> => {
    const trial = await tester.trial(scenario);
    return kindOf(trial) === kindOf(failed) && keeps(trial) ? trial : undefined;
  };
  const limits = { workers: tester.program.workers, deadline: performance.now() + seconds * 1000 };
  return await reduce(tester.problem, failed.scenario, sameFailure, limits) ?? failed;
}

/**
 * Reduces with the explanation standing in for the program, which needs no process. It starts from
 * the smallest of `starts` that fails; for a pair, from one that needs both mistakes, if any does.
 */
export async function reduceByModel<Scenario extends Sized>(
  tester: Tester<Scenario>,
  mutations: Mutation[],
  starts: readonly Scenario[],
  seconds: number,
): Promise<Scenario> {
  const { problem } = tester;
  const ordered = starts.toSorted((a, b) => a.size - b.size);
  const differsFrom =
    (others: readonly Mutation[][]) => (scenario: Scenario): Scenario | undefined => {
      const printed = problem.solveWith(scenario, mutations).join(" ");
      return others.some((other) => tester.prints(problem.solveWith(scenario, other), printed))
        ? undefined
        : scenario;
    };
  const isWrong = differsFrom([[]]);
  const needsAll = differsFrom([[], ...mutations.map((mutation) => [mutation])]);
  const distinguishing = mutations.length > 1
    ? ordered.find((scenario) => scenario.size <= 7 && needsAll(scenario))
    : undefined;
  const start = distinguishing ?? ordered.find(isWrong)!;
  const limits = { workers: 1, deadline: performance.now() + seconds * 1000 };
  return await reduce(problem, start, distinguishing ? needsAll : isWrong, limits) ?? start;
}
