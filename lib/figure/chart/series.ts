// @ts-types="@types/d3-array"
import { bisector } from "d3-array";
import { refuse } from "../../base/expect.ts";
import { isPlainObject, summaryOf } from "../../base/phrases.ts";
import type { Extent } from "./chart.ts";

/** A band's point has its two ends too. A `y` of NaN is a gap in the line, and ends of NaN one in the band. */
export type Point = readonly [x: number, y: number, low?: number, high?: number];

/** Keeps both ends, and the lowest and the highest point of each stretch, so that peaks and gaps survive. */
export function thin(points: readonly Point[], most: number): readonly Point[] {
  if (points.length <= most) return points;
  const kept = new Set([0, points.length - 1]);
  const extremes = points[0].length > 2 ? [[1, -1], [1, 1], [2, -1], [3, 1]] : [[1, -1], [1, 1]];
  const stretch = Math.ceil(extremes.length * points.length / (most - 2));
  for (let start = 0; start < points.length; start += stretch) {
    const end = Math.min(start + stretch, points.length);
    for (const [part, sign] of extremes) {
      let best = start;
      for (let i = start; i < end; i++) {
        const [value, record] = [points[i][part]!, points[best][part]!];
        // Where a stretch has gaps and values, the lowest point is a gap and the highest a value.
        if (sign * value > sign * record || Number.isNaN(sign < 0 ? value : record)) best = i;
      }
      kept.add(best);
    }
  }
  return [...kept].sort((a, b) => a - b).map((i) => points[i]);
}

const byX = bisector(([x]: Point) => x);

/** The points within `shown` and the next on each side, to which the line goes on, thinned to `most`. */
export function pointsIn(points: readonly Point[], shown: Extent, most: number): readonly Point[] {
  const start = Math.max(0, byX.left(points, shown[0]) - 1);
  return thin(points.slice(start, byX.right(points, shown[1]) + 1), most);
}

/** The last point at or before `x`. */
export function pointUpTo(points: readonly Point[], x: number): Point | undefined {
  return points[byX.right(points, x) - 1];
}

export interface NamedRuns<Run> {
  /** A name has one run, or the list of runs that was given for it. */
  readonly groups: readonly { readonly name: string; readonly runs: readonly Run[] }[];
  /** Whether the names are the user's, or places in the user's list. */
  readonly areNamed: boolean;
  /** Whether any name has a list, which makes the chart one of bands. */
  readonly hasLists: boolean;
}

export function namedRuns<Run>(
  runs: unknown,
  soleName: string,
  expectRun: (run: unknown) => Run,
): NamedRuns<Run> {
  const areNamed = (Array.isArray(runs) || isPlainObject(runs)) &&
    summaryOf(runs) === undefined;
  if (!areNamed) {
    return { groups: [{ name: soleName, runs: [expectRun(runs)] }], areNamed, hasLists: false };
  }
  const entries = Object.entries(runs);
  if (entries.length === 0) refuse("at least one run", runs);
  const isList = (value: unknown): value is unknown[] => Array.isArray(value) && !summaryOf(value);
  const groups = entries.map(([key, value]) => {
    const name = Array.isArray(runs) ? String(Number(key) + 1) : key;
    const list = isList(value) ? value : [value];
    if (list.length === 0) refuse(`at least one run for ${name}`, value);
    return { name, runs: Array.from(list, expectRun) };
  });
  return { groups, areNamed, hasLists: entries.some(([, value]) => isList(value)) };
}
