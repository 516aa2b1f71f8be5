// Describes one of our own charts: its look, its axes, and how the user's settings join them.
import type * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { extent } from "d3-array";
import { warn } from "../../base/warn.ts";
import type { Figure } from "../figure.ts";
import { colourLabelOf } from "../marks/user_marks.ts";
import { CELL_COLOUR_KEYS } from "../plot_options.ts";
import { seriesScale } from "../scales.ts";
import { type AxisSettings, expectUsedColours, type Settings } from "../settings.ts";
import {
  type Axis,
  type AxisValues,
  type Chart,
  type Extent,
  frameOf,
  type SeriesPart,
  type Words,
} from "./chart.ts";
import { choosesColours, keysForUsersMarks } from "./colours.ts";
import { chartFigure } from "./draw.ts";
import { measureMarks } from "./measure.ts";
import { CONTINUOUS } from "./ticks.ts";

export interface OwnAxis extends Omit<Plot.ScaleOptions, "label">, AxisValues {
  readonly label: string;
}

export interface NamedChart extends SeriesPart, Words {
  readonly x: OwnAxis;
  readonly y: OwnAxis;
  readonly frame?: Plot.PlotOptions;
  /** Series have the user's names, which keep their colours across panels. */
  readonly areSeries?: boolean;
}

const FRAME = { width: 680, height: 320, marginTop: 26, marginBottom: 40, marginRight: 30 };

export function namedChart(own: NamedChart, settings: Settings): Figure {
  const hasMarks = settings.marks.length > 0;
  const chart: Chart = {
    ...settings,
    words: own,
    x: axisOf({ labelAnchor: "center", labelArrow: "none", ...own.x }, settings.x),
    y: axisOf({ grid: true, labelArrow: "none", ...own.y }, settings.y),
    frame: frameOf({ ...FRAME, ...own.frame }, settings),
    color: hasMarks ? settings.color : undefined,
    series: own,
  };
  // Measuring is a drawing of its own, so it is skipped where the chart's extents say enough.
  const isKnown = !hasMarks && spansExtent(chart.x) && spansExtent(chart.y);
  const measured = isKnown ? undefined : measureMarks(chart);
  const [x, y] = (["x", "y"] as const).map((axis) => {
    warnOfStrays(axis, own[axis], measured?.scale(axis));
    return withSpan(chart[axis], measured?.scale(axis));
  });
  // Marks coloured by the column of numbers that names the lines get the lines' colours.
  const isByName = own.legendTitle && own.legendTitle === colourLabelOf(settings.marks);
  const coloured = isByName ? measureMarks(chart, { color: { type: "ordinal" } }) : measured;
  return chartFigure({ ...chart, x, y, ...colouring(own, settings, coloured?.scale("color")) });
}

/** An axis of evenly spaced places has nowhere to draw a mark between them. */
function warnOfStrays(name: string, { domain }: OwnAxis, measured: Plot.Scale | undefined): void {
  const places = new Set(domain);
  const stray = domain && [...measured?.domain ?? []].find((place) => !places.has(place));
  if (stray === undefined) return;
  warn(
    `a mark at ${name} = ${stray} is left out, since this axis has only ${[...places].join(", ")}`,
  );
}

/** Whether an axis shows the chart's own extent as it is. */
function spansExtent({ extent, type, transform }: Axis): boolean {
  return !extent || (!transform && (type === "log" ? extent[0] > 0 : CONTINUOUS.test(type)));
}

function axisOf(
  { extent, hasFractions, unit, isEmpty, ...own }: OwnAxis,
  given: AxisSettings,
): Axis {
  return { ...given, options: { ...own, ...given.options }, extent, hasFractions, unit, isEmpty };
}

function withSpan(axis: Axis, measured: Plot.Scale | undefined): Axis {
  if (!axis.extent) return axis;
  const ends = [...measured?.domain ?? [], ...spansExtent(axis) ? axis.extent : []];
  return { ...axis, type: measured?.type ?? axis.type, span: extent(ends, Number) as Extent };
}

/** `inMarks` is the colour scale of the user's marks, if they have one. */
function colouring(
  own: NamedChart,
  settings: Settings,
  inMarks: Plot.Scale | undefined,
): Pick<Chart, "color" | "series" | "names" | "namesInMarks"> {
  const { color } = settings;
  const named = Array.from(color?.domain ?? [], String);
  const hasNames = own.keys.some(({ label }) => named.includes(label));
  const used = ["scheme", "range", "reverse", "legend", ...hasNames ? ["domain"] : []];
  expectUsedColours(settings, own.shading ? CELL_COLOUR_KEYS : used);
  const namesInMarks = inMarks?.type === "ordinal" && !color?.domain ? [...inMarks.domain!] : [];
  const keys = [...own.keys, ...keysForUsersMarks(namesInMarks, own.keys, color)];
  const shared = own.areSeries ? keys : keys.slice(own.keys.length);
  const names = seriesScale(
    shared.map(({ label }) => label),
    choosesColours(color) ? shared.map(({ colour }) => colour) : undefined,
  );
  const hasScale = inMarks && inMarks.type !== "identity";
  const forMarks = hasScale ? { legend: true, ...color } : undefined;
  return { color: forMarks, series: { ...own, keys }, names, namesInMarks };
}
