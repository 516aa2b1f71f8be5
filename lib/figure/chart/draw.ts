// Draws a chart in any space, on the scales that it shares with other panels.
import type * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { extent } from "d3-array";
import { typeset } from "../../base/phrases.ts";
import type { Drawn, Space } from "../description.ts";
import { type Figure, figure } from "../figure.ts";
import { dependsOnSize } from "../marks/user_marks.ts";
import { peersOf, type Scale, sharedExtent, sharedStyles, unionOf } from "../scales.ts";
import { textWidth } from "../svg/drawing.ts";
import type { Key } from "../svg/legend.ts";
import type { Region } from "../svg/region.ts";
import { readingsRegion } from "../tips/readings.ts";
import type { Axis, Chart, Extent } from "./chart.ts";
import { colourScale, sharedColours } from "./colours.ts";
import { fitChart, type Fitted } from "./fit.ts";
import { warnOfLogAxes } from "./measure.ts";
import { CONTINUOUS, symlogTicks, ticksFor } from "./ticks.ts";

/** The first drawing is at the chart's own size, and finds out which scales it has. */
export function chartFigure(chart: Chart): Figure {
  const first = drawChart(chart, {});
  warnOfLogAxes(chart);
  const scales = [
    axisScale("x", chart, first.plot),
    axisScale("y", chart, first.plot),
    colourScale(chart, first.plot),
    chart.names?.domain.length ? chart.names : undefined,
    chart.series?.shading?.scale,
  ].filter((scale) => scale !== undefined);
  const draw = (space: Space): Drawn => {
    const isPlain = !space.width && !space.scales;
    return { ...isPlain ? first : drawChart(chart, space, first.plot), scales };
  };
  return figure({ ...chart.words, draw }, chart.titles);
}

/** An axis's scale, as other panels see it. */
function axisScale(channel: "x" | "y", chart: Chart, plot: Plot.Plot): Scale | undefined {
  const { type, domain } = plot.scale(channel) ?? {};
  const { options, unit = "", isEmpty } = chart[channel];
  const values = isEmpty ? [] : [...domain ?? []];
  if (options.reverse) values.reverse();
  return domain && { channel, quantity: `${type} ${unit}`, domain: values };
}

function drawChart(chart: Chart, space: Space, first?: Plot.Plot): Fitted {
  const { series, frame, names } = chart;
  const [x, y] = (["x", "y"] as const).map((name) =>
    placeAxis(name, chart[name], first && axisScale(name, chart, first), space.scales)
  );
  const styles = names && sharedStyles(names, space.scales);
  const keys = (series?.keys ?? []).map((key) => ({ ...key, ...styles?.get(key.label) }));
  const shown = chart.x.transform ? chart.x.extent : x.shown;
  const widest = y.shown && typeset(Math.round(Math.max(...y.shown.map(Math.abs))));
  const { body, plot, ...drawn } = fitChart(chart, {
    ...widest && { marginLeft: textWidth(widest, 12) + 24 },
    ...frame,
    x: { ...x.options, ...space.unlabelled?.x && { label: null } },
    y: { ...y.options, ...space.unlabelled?.y && { label: null } },
    color: sharedColours(chart, keys, space.scales, first),
    marks: [series?.marks(keys, shown!, space.scales), ...chart.marks],
  }, space);
  // Facets side by side need all of their width.
  const keepsWidth = Boolean(chart.sizes.width ?? plot.scale("fx")) || dependsOnSize(chart.marks);
  const tips = (): Region[] => [
    ...series?.readings
      ? readingsRegion(series.readings(keys, shown!), plot, chart.x.transform)
      : [],
    ...body.tips?.() ?? [],
  ];
  const ramp = series?.shading ? [series.shading.on(space.scales).key] : [];
  const legend = series ? legendOf(chart, [...keys, ...ramp, ...drawn.keys]) : drawn.keys;
  return { ...drawn, body: { ...body, tips }, keys: legend, keepsWidth, plot };
}

/** Plot's options for an axis, on the user's domain or else the shared one, and the values that it then shows. */
function placeAxis(
  name: "x" | "y",
  { options, domain: given, extent: own, span, type, hasFractions, transform }: Axis,
  scale: Scale | undefined,
  all: readonly Scale[] | undefined,
): { options: Plot.ScaleOptions; shown?: Extent } {
  const peers = scale && !given ? peersOf(scale, all) : [];
  const shared = peers.every(({ domain }) => domain.length === 0) ? undefined : {
    domain: /^(?:band|point)/.test(scale!.quantity) ? unionOf(peers) : sharedExtent(scale!, all),
    nice: false,
  };
  if (!own) return { options: { ...options, ...shared } };
  if (!CONTINUOUS.test(type)) {
    const ticks = name === "x" && { ticks: ticksFor(name, own, true), tickFormat: typeset };
    return { options: { ...ticks, ...options, ...shared }, shown: own };
  }
  const domain = given ?? shared?.domain;
  const shown = domain ? extent(domain as number[], Number) as Extent : span!;
  const ticks = type !== "log" && {
    ticks: (type === "symlog" ? symlogTicks(shown) : undefined) ??
      ticksFor(name, shown, !hasFractions && !transform),
    tickFormat: typeset,
  };
  const nice = name === "y" && !domain && type !== "log" ? 6 : undefined;
  return { options: { domain: span, nice, ...ticks, ...options, ...shared }, shown };
}

/** An only key that is not a series says what the axis says, so it is shown only on request. */
function legendOf({ legend, names, series }: Chart, keys: Key[]): Key[] {
  if (!(legend ?? (keys.length > 1 || names!.domain.length > 0 || series!.shading))) return [];
  return series!.legendTitle ? [{ kind: "title", label: series!.legendTitle }, ...keys] : keys;
}
