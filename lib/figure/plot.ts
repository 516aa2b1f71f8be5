import * as ObservablePlot from "@observablehq/plot";
import { usedOptions } from "../base/arguments.ts";
import { refuse } from "../base/expect.ts";
import { drawChart } from "./chart/chart.ts";
import { type Figure, figure } from "./figure.ts";
import { titlesOf } from "./options.ts";
import { expectPlotValues, PLOT_KEYS, type PlotOptions } from "./plot_options.ts";

/**
 * Draws any Observable Plot options as a stand-alone figure, titles and legends included.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Plot, plot, tornado } from "../mod.ts";
 *
 * const { rows } = tornado.simulate(tornado.examples.dunes);
 * const marks = [Plot.dot(rows, { x: "step", y: "lifted", fill: "ring" })];
 * assert.match(plot({ title: "Piles", color: { legend: true }, marks }).svg, /Piles/);
 * ```
 * @throws {InputError} for a missing column, or options that Plot cannot use.
 */
export function plot(options: PlotOptions = {}): Figure {
  if (Array.isArray(options) || options instanceof ObservablePlot.Mark) {
    refuse("the options, as in plot({ marks: [mark] })", options);
  }
  // `lang` has no effect here, but lets one object of options serve `plot` and the named charts.
  options = expectPlotValues(usedOptions(options, [...PLOT_KEYS, "lang"]));
  // The margins allow for a font that is larger than Plot's.
  const margins = options.margin === undefined
    ? { marginTop: 38, marginBottom: 42, marginLeft: 60 }
    : {};
  const { legends, ...layouts } = drawChart({ width: 680, ...margins }, options);
  return figure({ ...titlesOf(options), legend: legends, ...layouts });
}

/** Plot's `plot`, which gives a `Figure` unless it is given a `document` to draw in. */
export type PlotFunction =
  & ((options?: PlotOptions & { document?: undefined }) => Figure)
  & typeof import("@observablehq/plot")["plot"];

const plotOrDraw =
  ((options?: PlotOptions) =>
    options?.document ? ObservablePlot.plot(options) : plot(options)) as PlotFunction;

/** Observable Plot, for your own marks and transforms. `Plot.plot` and `mark.plot` give a `Figure`. */
export const Plot: { readonly plot: PlotFunction } & typeof import("@observablehq/plot") = {
  ...ObservablePlot,
  plot: plotOrDraw,
};

// In a browser, a mark can draw itself.
if (!("document" in globalThis)) {
  ObservablePlot.Mark.prototype.plot = function ({ marks = [], ...options } = {}) {
    return plotOrDraw({ ...options, marks: [...marks, this as ObservablePlot.RenderableMark] });
  };
}
