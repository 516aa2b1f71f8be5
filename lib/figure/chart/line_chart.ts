// Lines over one x, each with or without a band.
import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { extent, min, sort, union } from "d3-array";
import { range } from "../../base/numbers.ts";
import { warn } from "../../base/warn.ts";
import { COLOURS, SERIES_COLOURS } from "../../display/theme.ts";
import { distinctTexts } from "../../table/shown.ts";
import type { Figure } from "../figure.ts";
import { styleAt } from "../scales.ts";
import type { Settings } from "../settings.ts";
import { type ColourKey, lineKey } from "../svg/legend.ts";
import { labelled, type Readings } from "../tips/readings.ts";
import type { Extent } from "./chart.ts";
import { coloursFor } from "./colours.ts";
import { type NamedChart, namedChart, type OwnAxis } from "./named_chart.ts";
import { type Point, pointsIn, pointUpTo } from "./series.ts";

export interface Series {
  readonly name: string;
  /** By rising x. */
  readonly points: readonly Point[];
}

export interface LineChart
  extends Pick<NamedChart, "title" | "subtitle" | "areSeries" | "legendTitle"> {
  readonly series: readonly Series[];
  readonly x: Omit<OwnAxis, "extent"> & { textOf?(x: number): string };
  readonly y: Omit<OwnAxis, "extent">;
  /** Whether each value holds until the next point. Otherwise the points are joined by straight lines. */
  readonly isStepped?: boolean;
  /** The colour of a line that is alone. */
  readonly soleColour: string;
}

const MOST_POINTS = 1500;

export function lineChart(chart: LineChart, settings: Settings): Figure {
  const { series, isStepped, x: { textOf, ...x } } = chart;
  const names = series.map(({ name }) => name);
  const colours = coloursFor(
    names,
    names.length === 1 ? [chart.soleColour] : SERIES_COLOURS,
    settings.color,
  );
  const all = series.flatMap(({ points }) => points);
  const hasBands = all[0]?.length > 2;
  const isLog = settings.y.type === "log";
  // A log scale has no 0 to start from.
  const startsAtZero = !isLog && settings.y.startsAtZero !== false;
  const ys = all.flatMap(([, ...ys]) => ys as number[]).filter(Number.isFinite);
  const [least = 0, most = 0] = extent(ys);
  const ends: Extent = startsAtZero ? [Math.min(least, 0), Math.max(most, 0)] : [least, most];
  const budget = Math.max(200, Math.min(MOST_POINTS, 4 * MOST_POINTS / series.length));
  const drawnIn = (shown: Extent): (readonly Point[])[] =>
    series.map(({ points }) => pointsIn(points, shown, budget));
  // A log axis has no place for a lower end at or below 0, and Plot would drop the whole band there.
  const isCutAtFoot = isLog && all.some(([, y, low = y]) => low <= 0 && y > 0);
  const foot = isCutAtFoot
    ? min([...ys, ...settings.y.domain ?? []].filter((y) => y > 0))
    : undefined;
  const cutAtFoot = (point: Point): Point =>
    foot && point[2]! <= 0 ? [point[0], point[1], foot, point[3]] : point;
  // A line that reaches 0 gets the warning for all log axes.
  if (isCutAtFoot && !all.some(([, y]) => y <= 0)) {
    warn(
      'a band reaches 0, so it is cut at the foot of the log axis. y: { type: "symlog" } shows it whole',
    );
  }
  const curve = isStepped ? "step-after" : "linear";

  const marks: NamedChart["marks"] = (keys, shown) => {
    const drawn = drawnIn(shown);
    const isFilled = series.length === 1 && !hasBands && startsAtZero;
    return [
      startsAtZero ? Plot.ruleY([0], { stroke: COLOURS.faint }) : null,
      // All bands lie under all lines.
      hasBands
        ? drawn.map((points, i) => bandMarks(points.map(cutAtFoot), keys[i], series.length))
        : null,
      drawn.map((points, i) => {
        const { colour, dash } = keys[i];
        return [
          isFilled
            ? Plot.areaY(points, { x: "0", y1: 0, y2: "1", fill: colour, fillOpacity: 0.08, curve })
            : null,
          Plot.line(points, { stroke: colour, curve, strokeWidth: 2.2, strokeDasharray: dash }),
          Plot.dot(
            points.filter((point, j) => point === series[i].points.at(-1) || isAlone(points, j, 1)),
            {
              fill: colour,
              r: 3.5,
            },
          ),
        ];
      }),
    ];
  };
  const readings = (keys: readonly ColourKey[], shown: Extent): Readings => {
    const [from, to] = [Math.ceil(shown[0]), Math.floor(shown[1])];
    const hasEveryStep = isStepped && !x.hasFractions && to - from <= MOST_POINTS;
    const xs = hasEveryStep ? range(from, to) : sort(union(drawnIn(shown).flat().map(([x]) => x)));
    const yText = valueTexts(
      drawnIn(shown).flat().flatMap(([, ...ys]) => ys as number[]),
      settings,
    );
    const xText = textOf ?? distinctTexts(xs);
    const textAt = (points: readonly Point[], at: number): string | undefined => {
      const [x, y = NaN, low = NaN, high = NaN] = pointUpTo(points, at) ?? [];
      if (Number.isNaN(y) || (x !== at && !(isStepped && at < points.at(-1)![0]))) return undefined;
      return yText(y, low, high);
    };
    return {
      xs: xs.filter((at) => series.some(({ points }) => textAt(points, at) !== undefined)),
      heading: (at) => labelled(settings.x.options.label ?? x.label, xText(at)),
      series: series.map(({ name, points }, i) => (
        { name, colour: keys[i].colour, textAt: (at) => textAt(points, at) }
      )),
    };
  };
  return namedChart({
    ...chart,
    x: {
      ...x,
      isEmpty: all.length === 0,
      extent: all.length > 0 ? extent(all, ([x]) => x) as Extent : [0, 1],
    },
    y: {
      ...chart.y,
      isEmpty: ys.length === 0,
      extent: ends[0] === ends[1] ? [ends[0], ends[0] + 1] : ends,
    },
    keys: names.map((name, i) => lineKey(name, colours[i], styleAt(i).dash)),
    marks,
    readings,
  }, settings);
}

/** Words a value for a tip, with its interval or band if it has one. `values` are all those of the chart. */
export function valueTexts(
  values: readonly number[],
  settings: Settings,
): (value: number, low: number, high: number) => string {
  const [factor, sign] = settings.y.options.percent ? [100, "%"] : [1, ""];
  const distinct = distinctTexts(values.map((value) => factor * value));
  const textOf = (value: number): string => distinct(factor * value).replace(/^-/, "−") + sign;
  return (value, low, high) => {
    if (Number.isNaN(low)) return textOf(value);
    // Beside minus signs, a dash would be hard to read.
    return `${textOf(value)} (${[low, high].map(textOf).join(low < 0 ? " … " : " – ")})`;
  };
}

function bandMarks(points: readonly Point[], { colour }: ColourKey, count: number): Plot.Markish {
  const ends = { x: "0", y1: "2", y2: "3" };
  const alone = points.filter((_, i) => isAlone(points, i, 2));
  return [
    Plot.areaY(points, { ...ends, fill: colour, fillOpacity: count > 6 ? 0.1 : 0.17 }),
    // An area over one x has no width.
    alone.length > 0
      ? Plot.ruleX(alone, { ...ends, stroke: colour, strokeOpacity: 0.3, strokeWidth: 7 })
      : null,
  ];
}

/** Whether a point has one of its parts, while neither of its neighbours has. */
function isAlone(points: readonly Point[], index: number, part: number): boolean {
  const has = (i: number): boolean => Number.isFinite(points[i]?.[part]);
  return has(index) && !has(index - 1) && !has(index + 1);
}
