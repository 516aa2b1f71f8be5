import * as Plot from "@observablehq/plot";
import { COLOURS, SERIES_COLOURS, SERIES_DASHES } from "../../display/theme.ts";
import type { Figure } from "../figure.ts";
import { overridden } from "../svg/draw_plot.ts";
import { lineKey } from "../svg/legend.ts";
import { chartFrame } from "./axes.ts";
import { coloursFor, namedChart } from "./chart.ts";
import { type Point, thin } from "./series.ts";

export interface Series {
  readonly name: string;
  readonly points: readonly Point[];
}

/** A line for each series. `own` is the chart's options, and `asked` the user's. */
export function lineChart(
  series: readonly Series[],
  { curve, soleColour }: { curve: Plot.Curve; soleColour: string },
  own: Plot.PlotOptions,
  asked: Plot.PlotOptions,
): Figure {
  const colours = coloursFor(
    series.map(({ name }) => name),
    series.length === 1 ? [soleColour] : SERIES_COLOURS,
    asked,
  );
  const lines = series.map(({ name, points }, i) => ({
    name,
    points: thin(points, Math.max(200, Math.min(1500, 6000 / series.length))),
    colour: colours[i],
    dash: SERIES_DASHES[i % SERIES_DASHES.length],
  }));
  const most = Math.max(...lines.map(({ points }) => Math.max(...points.map(([, y]) => y))));
  const isFilled = series.length === 1 && !asked.y?.type && !asked.y?.domain;
  const marks = lines.map(({ points, colour, dash }) => [
    isFilled
      ? Plot.areaY(points, { x: "0", y: "1", fill: colour, fillOpacity: 0.08, curve })
      : null,
    Plot.line(points, { stroke: colour, curve, strokeWidth: 2.2, strokeDasharray: dash }),
    Plot.dot(points.slice(-1), { fill: colour, r: 3.5 }),
  ]);
  const frame = chartFrame(0, most);
  // A log scale cannot start at 0.
  if (asked.y?.type) frame.y = { grid: true, labelArrow: "none" };
  const options = overridden(frame, {
    ...own,
    marks: [Plot.ruleY([0], { stroke: COLOURS.faint }), marks],
  });
  return namedChart(
    options,
    asked,
    lines.map(({ name, colour, dash }) => lineKey(name, colour, dash)),
  );
}
