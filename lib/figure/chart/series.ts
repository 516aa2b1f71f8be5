import { refuse } from "../../base/expect.ts";
import { summaryOf } from "../../base/phrases.ts";

export type Point = readonly [x: number, y: number];

/** Keeps both ends, and the lowest and the highest point of each stretch, so that peaks survive. */
export function thin(points: readonly Point[], most: number): readonly Point[] {
  if (points.length <= most) return points;
  const kept = new Set([0, points.length - 1]);
  const stretch = Math.ceil(2 * points.length / (most - 2));
  for (let start = 0; start < points.length; start += stretch) {
    let low = start;
    let high = start;
    for (let i = start; i < Math.min(start + stretch, points.length); i++) {
      if (points[i][1] < points[low][1]) low = i;
      if (points[i][1] > points[high][1]) high = i;
    }
    kept.add(low).add(high);
  }
  return [...kept].sort((a, b) => a - b).map((i) => points[i]);
}

/** One run, or several by name, as a list of named runs. */
export function namedRuns<Run>(
  runs: unknown,
  soleName: string,
  expectRun: (run: unknown) => Run,
): [string, Run][] {
  const isSeveral = typeof runs === "object" && runs !== null &&
    (Array.isArray(runs) || Object.getPrototypeOf(runs) === Object.prototype) &&
    summaryOf(runs) === undefined;
  if (!isSeveral) return [[soleName, expectRun(runs)]];
  const entries = Object.entries(runs);
  if (entries.length === 0) refuse("at least one run", runs);
  const nameOf = (key: string): string => Array.isArray(runs) ? String(Number(key) + 1) : key;
  return entries.map(([key, run]) => [nameOf(key), expectRun(run)]);
}
