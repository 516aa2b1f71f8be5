import { SYMMETRIES } from "../cases/varied_grids.ts";
import type { Fault, Problem } from "../problem.ts";
import type { Bench, Trial } from "../run/tester.ts";

/** One fault, or two that swap different methods. */
export type Explanation = readonly Fault[];

/** Every explanation, likeliest first: single mistakes, then their further forms, then pairs. */
function explanationsOf({ faults }: Problem<unknown>): Explanation[] {
  const pairs = faults.flatMap((first, i) =>
    faults.slice(i + 1).filter(({ swap }) =>
      Object.keys(swap).every((method) => !(method in first.swap))
    ).map((second) => [first, second])
  );
  return [...faults.map((fault) => [fault]), ...pairs].sort((a, b) => rankOf(a) - rankOf(b));
}

function rankOf(explanation: Explanation): number {
  return 2 * explanation.length + (explanation.some(({ form }) => form) ? 1 : 0);
}

/** Beyond these, rivals wait for the next round: most fall to the cases chosen for the first. */
const RIVALS_A_ROUND = 24;
const RELATIVES_SEARCHED = 400;
const RELATIVES_RUN = SYMMETRIES + 6;

/** Keeps the explanations that predict the program's output on every case that it has finished. */
export class Diagnosis<Scenario> {
  readonly #bench: Bench<Scenario>;
  #candidates: Explanation[];
  /** Pairs of explanations that no spare case tells apart. */
  readonly #twins = new Map<Explanation, Set<Explanation>>();

  constructor(bench: Bench<Scenario>) {
    this.#bench = bench;
    this.#candidates = explanationsOf(bench.problem);
  }

  get best(): Explanation | undefined {
    return this.#candidates[0];
  }

  /** The others that are as simple as the best. */
  get equals(): Explanation[] {
    return this.#candidates.slice(1).filter((other) => rankOf(other) === rankOf(this.best!));
  }

  observe(trials: readonly Trial<Scenario>[]): void {
    // Short inputs are quick, and a wrong answer rules out the most.
    const cost = ({ input, verdict }: Trial<Scenario>): number =>
      input.length * (verdict === "ok" ? 4 : 1);
    const evidence = trials.filter(({ end }) => end === "finished").sort((a, b) =>
      cost(a) - cost(b)
    );
    this.#candidates = this.#candidates.filter((faults) =>
      evidence.every(({ scenario, words }) =>
        this.#bench.prints(this.#bench.problem.misSolve(scenario, faults), words)
      )
    );
  }

  /**
   * Relatives of the best explanation's examples: one for each symmetry, and a few more on which it
   * goes wrong. A rare mistake may show in only one case tried, and a program that is merely like it
   * would otherwise get its name.
   */
  relatives(): Scenario[] {
    const { best = [] } = this;
    const { problem } = this.#bench;
    return problem.mistakes.filter(({ id }) => best.some((fault) => fault.id === id)).flatMap(
      ({ example }) => {
        const cases: Scenario[] = [];
        for (let seed = 0; seed < RELATIVES_SEARCHED && cases.length < RELATIVES_RUN; seed++) {
          const scenario = problem.variation(example, seed);
          const isWanted = seed < SYMMETRIES ||
            !this.#bench.prints(
              problem.solve(scenario),
              problem.misSolve(scenario, best).join(" "),
            );
          if (isWanted) cases.push(scenario);
        }
        return cases;
      },
    );
  }

  /** Spare cases on which the best explanation and a rival predict different outputs. */
  tellingCases(spares: readonly Scenario[]): Scenario[] {
    const { best } = this;
    const { problem } = this.#bench;
    if (!best) return [];
    const twins = this.#twins.get(best) ?? new Set();
    this.#twins.set(best, twins);
    let rivals = this.#candidates.slice(1).filter((rival) => !twins.has(rival)).slice(
      0,
      RIVALS_A_ROUND,
    );
    const predict = (scenario: Scenario, faults: Explanation): string =>
      problem.otherReading(problem.misSolve(scenario, faults)).join(" ");
    const telling = spares.filter((scenario) => {
      const before = rivals.length;
      const predicted = before > 0 && predict(scenario, best);
      rivals = rivals.filter((rival) => predict(scenario, rival) === predicted);
      return rivals.length < before;
    });
    for (const rival of rivals) twins.add(rival);
    return telling;
  }
}
