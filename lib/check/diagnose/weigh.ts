// Weighs all sets of causes against all results, by Bayes' rule.
// @ts-types="@types/d3-array"
import { group } from "d3-array";
import { sum } from "../../base/numbers.ts";
import type { Cause } from "../problem.ts";

/** A program passed or failed something that exercised these aspects. */
export interface Observation {
  readonly aspects: ReadonlySet<string>;
  readonly failed: boolean;
}

/**
 * How often a mistake gives a wrong answer in a case that exercises the faulty aspect. The true
 * rate is unknown, so each of these is tried.
 */
const RATES = [0.997, 0.9, 0.7, 0.35, 0.1];
/** The chance of a failure that none of the assumed causes explains. */
const UNEXPLAINED = 0.004;
/** Each further mistake makes a set of causes this much less likely beforehand. */
const FURTHER_CAUSE = 0.01;
const MOST_CAUSES = 3;
/** The likeliest sets of one size that are extended to the next. */
const SETS_KEPT = 60;

interface Hypothesis {
  readonly causes: readonly number[];
  /** The chance of passing, for each kind of observation. */
  readonly passes: Float64Array;
  readonly logPrior: number;
  readonly logPosterior: number;
  readonly key: string;
}

/** Gives a function: the probability that the program has a cause that passes a test. */
export function weigh(
  causes: readonly Cause[],
  observations: readonly Observation[],
): (test: (cause: Cause) => boolean) => number {
  const kinds = [...group(observations, ({ aspects }) => [...aspects].sort().join()).values()].map((
    alike,
  ) => ({
    aspects: alike[0].aspects,
    failed: alike.filter(({ failed }) => failed).length,
    passed: alike.filter(({ failed }) => !failed).length,
  }));
  const touched = causes.map(({ aspects }) =>
    [...kinds.keys()].filter((i) => aspects.some((aspect) => kinds[i].aspects.has(aspect)))
  );
  const extend = (base: Hypothesis, cause: number, rate: number): Hypothesis => {
    const passes = base.passes.slice();
    for (const i of touched[cause]) passes[i] *= 1 - rate;
    const logPrior = base.logPrior + Math.log(causes[cause].weight * FURTHER_CAUSE);
    let logPosterior = logPrior;
    for (let i = 0; i < kinds.length; i++) {
      const { failed, passed } = kinds[i];
      // Most kinds only pass or only fail, and a count of 0 skips its logarithm.
      logPosterior += (passed && passed * Math.log(passes[i])) +
        (failed && failed * Math.log(1 - passes[i]));
    }
    const key = [...base.key.split(" "), `${cause}:${rate}`].sort().join(" ");
    return { causes: [...base.causes, cause], passes, logPrior, logPosterior, key };
  };
  const passes = new Float64Array(kinds.length).fill(1 - UNEXPLAINED);
  let best: Hypothesis[] = [{ causes: [], passes, logPrior: 0, logPosterior: 0, key: "" }];
  const kept: Hypothesis[] = [];
  for (let size = 1; size <= MOST_CAUSES; size++) {
    const larger = best.flatMap((base) =>
      [...causes.keys()].filter((cause) =>
        base.causes.every((other) => canJoin(causes[cause], causes[other]))
      ).flatMap((cause) => RATES.map((rate) => extend(base, cause, rate)))
    );
    best = [...new Map(larger.map((set) => [set.key, set])).values()].sort((a, b) =>
      b.logPosterior - a.logPosterior
    ).slice(0, SETS_KEPT);
    kept.push(...best);
  }
  const top = Math.max(...kept.map(({ logPosterior }) => logPosterior));
  const massOf = (sets: readonly Hypothesis[]): number =>
    sum(sets.map(({ logPosterior }) => Math.exp(logPosterior - top)));
  return (test) =>
    massOf(kept.filter((set) => set.causes.some((cause) => test(causes[cause])))) / massOf(kept);
}

/**
 * Whether two causes can be in one set. Two that overlap cannot, because a cause that covers a
 * whole place already stands for any mistake in that place.
 */
function canJoin(a: Cause, b: Cause): boolean {
  if (a.aspects.length === 1 && b.aspects.length === 1) return a !== b;
  return ![a, b].some(({ places }) => places.includes("every heading")) &&
    !a.places.some((place) => b.places.includes(place));
}
