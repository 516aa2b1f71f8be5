// The colours of a chart's series and of the user's marks, and how panels agree on them.
import * as Plot from "@observablehq/plot";
import { SERIES_COLOURS } from "../../display/theme.ts";
import { asInputError } from "../marks/draw_plot.ts";
import { colourLabelOf } from "../marks/user_marks.ts";
import {
  amountScale,
  peersOf,
  type Scale,
  seriesScale,
  sharedExtent,
  sharedStyles,
  styleAt,
} from "../scales.ts";
import type { Settings } from "../settings.ts";
import { type ColourKey, fillKey } from "../svg/legend.ts";
import type { Chart } from "./chart.ts";

/** A value in the user's marks that is one of our names gets its colour. The others get keys of their own. */
export function keysForUsersMarks(
  values: readonly unknown[],
  keys: readonly ColourKey[],
  color: Settings["color"],
): ColourKey[] {
  const [ours, taken] = [keys.map(({ label }) => label), keys.map(({ colour }) => colour)];
  const names = values.map(String).filter((name) => !ours.includes(name));
  if (names.length === 0) return [];
  const spare = SERIES_COLOURS.filter((colour) => !taken.includes(colour));
  const colours = coloursFor([...ours, ...names], [...taken, ...spare], color);
  return names.map((name, i) => fillKey(name, colours[ours.length + i]));
}

/** A colour for each name: our own, unless the user's colour options choose others. */
export function coloursFor(
  names: readonly string[],
  own: readonly string[],
  color: Settings["color"],
): string[] {
  if (!color) return names.map((_, i) => styleAt(i, own).colour);
  const { scheme, range, reverse } = color;
  const domain = Array.from(color.domain ?? [], String);
  const hasNames = names.every((name) => domain.includes(name));
  const ordinal = {
    type: "ordinal",
    domain: hasNames ? domain : names,
    scheme,
    range: scheme ? range : range ?? own,
    reverse,
  } as const;
  const scale = asInputError(() => Plot.scale({ color: ordinal }));
  return names.map((name) => scale.apply(name));
}

/** Whether the user's options choose the colours, which then stay. */
export function choosesColours(color: Settings["color"]): boolean {
  return Boolean(color?.scheme ?? color?.range ?? color?.interpolate);
}

/** The colour scale of the user's marks, as other panels see it. Beside our own marks, their names are among the series. */
export function colourScale({ color, marks, series }: Chart, plot: Plot.Plot): Scale | undefined {
  const { domain = [], apply } = plot.scale("color") ?? {};
  const type = plot.scale("color")?.type ?? "";
  const values = [...domain];
  if (type === "ordinal" && !series) {
    const isChosen = choosesColours(color) || color?.type === "ordinal";
    const colours = isChosen ? values.map((value) => apply!(value)) : undefined;
    const hasSolidLines = marks.some((mark) => Object(mark).ariaLabel === "line");
    return { ...seriesScale(values.map(String), colours), hasSolidLines };
  }
  if (!/linear|pow|sqrt|log|diverging/.test(type)) return undefined;
  const label = color?.label ?? colourLabelOf(marks) ?? "";
  const scale = amountScale(label, Math.min(...values), Math.max(...values));
  // A log scale cannot take in another panel's 0.
  return /(?<!sym)log/.test(type) ? { ...scale, quantity: `log ${scale.quantity}` } : scale;
}

/** Plot's colour options for one drawing. `first` is the chart as it was drawn alone. */
export function sharedColours(
  chart: Chart,
  keys: readonly ColourKey[],
  all: readonly Scale[] | undefined,
  first: Plot.Plot | undefined,
): Settings["color"] {
  const { color, namesInMarks: domain = [] } = chart;
  if (domain.length > 0) {
    const colourOf = (value: unknown): string =>
      keys.find(({ label }) => label === String(value))!.colour;
    const byKeys = { domain, range: domain.map(colourOf), scheme: undefined, reverse: false };
    return { ...color, ...byKeys, type: "ordinal", legend: false };
  }
  const scale = first && colourScale(chart, first);
  if (!scale || scale.colours || peersOf(scale, all).length === 0) return color;
  if (scale.quantity !== "series") return { domain: sharedExtent(scale, all), ...color };
  const styles = sharedStyles(scale, all)!;
  const range = scale.domain.map((name) => styles.get(name)!.colour);
  return { ...color, domain: first!.scale("color")!.domain, range, reverse: false };
}
