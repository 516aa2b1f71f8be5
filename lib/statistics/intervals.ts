// Means and their differences, each with a confidence interval. docs/tables.md names the methods.
// @ts-types="@types/d3-array"
import { fsum, max, min, sum } from "d3-array";
import { InputError } from "../base/error.ts";
import { describe } from "../base/phrases.ts";
import { meanOf, quantileOf } from "./describe.ts";
import { leastShare, normalQuantile, studentQuantile } from "./quantiles.ts";

/** Independent values. */
export interface Sample {
  readonly values: readonly number[];
  /** Whether each value is a share from 0 to 1, or in a sample of differences, one share minus another. */
  readonly areShares: boolean;
}

/** A value and the ends of its interval. NaN stands for what cannot be given. */
export interface Estimated {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** Whether it has no interval because its numbers, two or more, are all equal. */
  readonly isFlat?: boolean;
}

export const WITHHELD: Estimated = { value: NaN, low: NaN, high: NaN };

export function expectLevel(level: unknown = 0.95): number {
  if (typeof level === "number" && level > 0 && level < 1) return level;
  const isPercent = typeof level === "number" && level > 1 && level < 100;
  const hint = isPercent ? `; for ${level}%, write ${Number((level / 100).toFixed(10))}` : "";
  throw new InputError(`expected level to be above 0 and below 1, found ${describe(level)}${hint}`);
}

export function estimateMean({ values, areShares }: Sample, level: number): Estimated {
  if (!areShares) return meanOfNumbers(values, level);
  const method = values.every(Number.isInteger) ? wilson : meanOfNumbers;
  return clamped(method(values, level), 0, 1);
}

/** `magnitude` is that of the largest number that was subtracted. */
export function estimatePaired(
  { values, areShares }: Sample,
  level: number,
  magnitude: number,
): Estimated {
  if (!areShares) return meanOfNumbers(values, level, magnitude);
  const method = values.every(Number.isInteger) ? bonettPrice : meanOfNumbers;
  return clamped(method(values, level), -1, 1);
}

/** One mean minus another, by squaring and adding their own margins (MOVER). For two shares, that is Newcombe's. */
export function estimateDifference(one: Estimated, other: Estimated): Estimated {
  const value = one.value - other.value;
  if (one.isFlat && other.isFlat) return { ...WITHHELD, value };
  const below = (side: Estimated): number => side.isFlat ? 0 : side.value - side.low;
  const above = (side: Estimated): number => side.isFlat ? 0 : side.high - side.value;
  return {
    value,
    low: value - Math.hypot(below(one), above(other)),
    high: value + Math.hypot(above(one), below(other)),
  };
}

export function clamped(estimated: Estimated, least: number, most: number): Estimated {
  const { low, high } = estimated;
  return { ...estimated, low: Math.max(least, low), high: Math.min(most, high) };
}

/**
 * Where most values are one number, as the dust left is 0, the rest are a rare outcome, and the few
 * that were seen say little of its size. The interval then also covers the same sample with its
 * farthest value seen once more.
 */
function meanOfNumbers(values: readonly number[], level: number, magnitude = 0): Estimated {
  const seen = studentOrHall(values, level, magnitude);
  const usual = quantileOf(new Float64Array(values).sort(), 0.5);
  const rare = values.filter((value) => value !== usual);
  if (Number.isNaN(seen.low) || 2 * rare.length >= values.length) return seen;
  const distance = max(rare, (value) => Math.abs(value - usual));
  const farthest = new Set(rare.filter((value) => Math.abs(value - usual) === distance));
  const all = [seen, ...[...farthest].map((value) => studentOrHall([...values, value], level, 0))];
  return { ...seen, low: min(all, ({ low }) => low)!, high: max(all, ({ high }) => high)! };
}

/** Numbers that differ by less than this part of their size differ only by rounding. */
const ROUNDING = 4 * Number.EPSILON;

/**
 * Each end is the farther of Student's and that of Hall's transformation for skewness (1992).
 * Student's alone misses too often on skewed data, and Hall's alone on symmetric data with long tails.
 */
function studentOrHall(values: readonly number[], level: number, magnitude: number): Estimated {
  const count = values.length;
  const value = meanOf(values);
  if (count < 2 || !Number.isFinite(value)) return { ...WITHHELD, value };
  const farthest = values.reduce((most, one) => Math.max(most, Math.abs(one - value)), 0);
  if (farthest <= ROUNDING * Math.max(magnitude, Math.abs(value))) {
    return { ...WITHHELD, value, isFlat: true };
  }
  // In units of the farthest deviation, the powers can neither overflow nor vanish.
  const moment = (power: number): number =>
    fsum(values, (one) => ((one - value) / farthest) ** power) / count;
  const variance = moment(2);
  const skewness = moment(3) / variance ** 1.5;
  const standardError = farthest * Math.sqrt(variance / (count - 1));
  const t = studentQuantile(level, count - 1);
  const shift = skewness / (6 * Math.sqrt(count));
  // This form of Hall's inverse is stable where the skewness is 0.
  const hall = (quantile: number): number => {
    const root = Math.cbrt(1 + 6 * shift * (quantile - shift));
    return 3 * (quantile - shift) / (root * root + root + 1);
  };
  return {
    value,
    low: value - Math.max(t, hall(t)) * standardError,
    high: value - Math.min(-t, hall(-t)) * standardError,
  };
}

/** Where an outcome was seen at most this often, Wilson's end alone misses up to 16% of the time. */
const FEW = 3;

/** For the share of ones among values that are 0 or 1. */
function wilson(values: readonly number[], level: number): Estimated {
  const share = meanOf(values);
  const weight = normalQuantile(level) ** 2 / values.length;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  const least = (seen: number): number => seen > FEW ? 1 : leastShare(seen, values.length, level);
  const ones = sum(values);
  return {
    value: share,
    low: Math.min(centre - margin, least(ones)),
    high: Math.max(centre + margin, 1 - least(values.length - ones)),
  };
}

/** For paired differences that are -1, 0 or 1. It adds one pair that rises and one that falls (2012). */
function bonettPrice(differences: readonly number[], level: number): Estimated {
  const value = meanOf(differences);
  const pairs = differences.length + 2;
  const shareOf = (sign: number): number =>
    (differences.filter((difference) => difference === sign).length + 1) / pairs;
  const [rises, falls] = [shareOf(1), shareOf(-1)];
  const centre = rises - falls;
  const margin = normalQuantile(level) * Math.sqrt((rises + falls - centre ** 2) / pairs);
  return { value, low: Math.min(value, centre - margin), high: Math.max(value, centre + margin) };
}
