import * as Plot from "@observablehq/plot";
import { refuse } from "../base/expect.ts";
import { escapeMarkup } from "../base/markup.ts";
import { commas } from "../base/phrases.ts";
import { COLOURS, SERIES_COLOURS, SERIES_DASHES } from "../display/theme.ts";
import { type Figure, figure } from "./figure.ts";
import { titlesOf } from "./plot.ts";
import { drawPlot, overridden } from "./svg/draw_plot.ts";
import { textWidth } from "./svg/drawing.ts";
import { lineKey } from "./svg/legend.ts";

export type Point = readonly [x: number, y: number];

export interface Series {
  readonly name: string;
  readonly points: readonly Point[];
}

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
    (Array.isArray(runs) || Object.getPrototypeOf(runs) === Object.prototype);
  if (!isSeveral) return [[soleName, expectRun(runs)]];
  const entries = Object.entries(runs);
  if (entries.length === 0) refuse("at least one run", runs);
  const nameOf = (key: string): string => Array.isArray(runs) ? String(Number(key) + 1) : key;
  return entries.map(([key, run]) => [nameOf(key), expectRun(run)]);
}

/** Ticks for an axis that counts things, and so has no fractions. */
export function wholeTicks(from: number, to: number): Plot.ScaleOptions {
  const tickFormat = (tick: number): string => commas(tick).replace("-", "−");
  return { ticks: Math.max(1, Math.min(to - from, to >= 100_000 ? 6 : 8)), tickFormat };
}

/** What the named charts share. `least` and `most` are the extremes on the y axis. */
export function chartFrame(least: number, most: number): Plot.PlotOptions {
  return {
    width: 680,
    height: 320,
    marginTop: 26,
    marginBottom: 40,
    marginRight: 30,
    marginLeft: textWidth(commas(Math.max(most, -least)), 12) + 24,
    x: { labelAnchor: "center", labelArrow: "none" },
    y: {
      grid: true,
      labelArrow: "none",
      domain: [least, Math.max(most, 1)],
      nice: 6,
      ...wholeTicks(least, Math.min(most, least + 6)),
    },
  };
}

/** A line for each series. `own` is the chart's options, and `overrides` the user's. */
export function lineChart(
  series: readonly Series[],
  { curve, soleColour }: { curve: Plot.Curve; soleColour: string },
  own: Plot.PlotOptions,
  overrides: Plot.PlotOptions,
): Figure {
  const shown = series.map(({ name, points }, i) => ({
    name,
    points: thin(points, Math.max(200, Math.min(1500, 6000 / series.length))),
    dash: SERIES_DASHES[i % SERIES_DASHES.length],
  }));
  const most = Math.max(...shown.map(({ points }) => Math.max(...points.map(([, y]) => y))));
  const isFilled = series.length === 1 && !overrides.y?.type && !overrides.y?.domain;
  const marks = shown.map(({ name, points, dash }) => {
    const line = { z: null, stroke: (): string => name, curve };
    return [
      isFilled
        ? Plot.areaY(points, { x: "0", y: "1", fill: () => name, fillOpacity: 0.08, curve })
        : null,
      Plot.line(points, { ...line, strokeWidth: 2.2, strokeDasharray: dash }),
      Plot.dot(points.slice(-1), { fill: () => name, r: 3.5 }),
    ];
  });
  const colours = {
    type: "ordinal",
    domain: series.map(({ name }) => name),
    range: overrides.color?.scheme
      ? undefined
      : series.length === 1
      ? [soleColour]
      : SERIES_COLOURS,
  } as const;
  const frame = chartFrame(0, most);
  // A log scale cannot start at 0.
  if (overrides.y?.type) frame.y = { grid: true, labelArrow: "none" };
  const base = overridden(frame, {
    ...own,
    color: colours,
    marks: [Plot.ruleY([0], { stroke: COLOURS.faint }), marks],
  });
  const options = overridden(base, overrides);
  const { chart, colourOf } = drawPlot({ ...options, color: { ...options.color, legend: false } });
  const legend = shown.map(({ name, dash }) =>
    lineKey(name, escapeMarkup(colourOf(name) ?? COLOURS.ink), dash)
  );
  return figure({ ...titlesOf(options), legend, body: chart });
}
