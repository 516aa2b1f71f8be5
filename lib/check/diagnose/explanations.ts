import { SYMMETRIES } from "../cases/varied_grids.ts";
import type { Mutation, Problem } from "../problem.ts";
import type { Tester, Trial } from "../run/tester.ts";
import { predict } from "./predict.ts";

/** Every explanation, likeliest first: single mistakes, then their further forms, then pairs. */
function explanationsOf({ mutations }: Problem<unknown>): Mutation[][] {
  const pairs = mutations.flatMap((first, i) =>
    mutations.slice(i + 1).filter(({ swap }) =>
      Object.keys(swap).every((method) => !(method in first.swap))
    ).map((second) => [first, second])
  );
  return [...mutations.map((mutation) => [mutation]), ...pairs].sort((a, b) =>
    rankOf(a) - rankOf(b)
  );
}

function rankOf(explanation: Mutation[]): number {
  return 2 * explanation.length + (explanation.some(({ form }) => form) ? 1 : 0);
}

/**
 * The most rival explanations for which one round seeks a deciding case. A case that rules out one
 * rival usually rules out many, so the rest can wait for the next round.
 */
const ALTERNATIVES_PER_ROUND = 24;
const VARIATIONS_SEARCHED = 400;
const VARIATIONS_RUN = SYMMETRIES + 6;

/** Keeps the explanations that predict the program's output on every case that it has finished. */
export class Diagnosis<Scenario> {
  readonly #tester: Tester<Scenario>;
  #candidates: Mutation[][];
  /** Pairs of explanations that no spare case tells apart. */
  readonly #indistinguishable = new Map<Mutation[], Set<Mutation[]>>();

  constructor(tester: Tester<Scenario>) {
    this.#tester = tester;
    this.#candidates = explanationsOf(tester.problem);
  }

  get best(): Mutation[] | undefined {
    return this.#candidates[0];
  }

  /** The others that are as simple as the best. */
  get equals(): Mutation[][] {
    return this.#candidates.slice(1).filter((other) => rankOf(other) === rankOf(this.best!));
  }

  observe(trials: readonly Trial<Scenario>[]): void {
    // Test the explanations on short inputs first, which are quick, and on wrong answers first,
    // which rule out the most.
    const cost = ({ input, verdict }: Trial<Scenario>): number =>
      input.length * (verdict === "ok" ? 4 : 1);
    const evidence = trials.filter(({ end }) => end === "finished").sort((a, b) =>
      cost(a) - cost(b)
    );
    this.#candidates = this.#candidates.filter((mutations) =>
      evidence.every(({ scenario, printed }) =>
        this.#tester.prints(predict(this.#tester.problem, scenario, mutations), printed)
      )
    );
  }

  /**
   * Variations of the best explanation's examples: one for each symmetry, and a few more on which it
   * goes wrong. A rare mistake may show in only one case tried, and a program with a similar mistake
   * would otherwise get its name.
   */
  variations(): Scenario[] {
    const { best = [] } = this;
    const { problem } = this.#tester;
    return problem.mistakes.filter(({ id }) => best.some((mutation) => mutation.id === id)).flatMap(
      ({ example }) => {
        const cases: Scenario[] = [];
        for (let seed = 0; seed < VARIATIONS_SEARCHED && cases.length < VARIATIONS_RUN; seed++) {
          const scenario = problem.variation(example, seed);
          const isWanted = seed < SYMMETRIES ||
            !this.#tester.prints(
              problem.solve(scenario),
              predict(problem, scenario, best).join(" "),
            );
          if (isWanted) cases.push(scenario);
        }
        return cases;
      },
    );
  }

  /** Spare cases on which the best explanation and an alternative predict different outputs. */
  distinguishingCases(spares: readonly Scenario[]): Scenario[] {
    const { best } = this;
    const { problem } = this.#tester;
    if (!best) return [];
    const indistinguishable = this.#indistinguishable.get(best) ?? new Set();
    this.#indistinguishable.set(best, indistinguishable);
    let alternatives = this.#candidates.slice(1).filter((alternative) =>
      !indistinguishable.has(alternative)
    ).slice(0, ALTERNATIVES_PER_ROUND);
    const printedBy = (scenario: Scenario, mutations: Mutation[]): string =>
      problem.otherReading(predict(problem, scenario, mutations)).join(" ");
    const distinguishing = spares.filter((scenario) => {
      const before = alternatives.length;
      const predicted = before > 0 && printedBy(scenario, best);
      alternatives = alternatives.filter((alternative) =>
        printedBy(scenario, alternative) === predicted
      );
      return alternatives.length < before;
    });
    for (const alternative of alternatives) indistinguishable.add(alternative);
    return distinguishing;
  }
}
