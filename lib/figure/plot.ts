import * as ObservablePlot from "@observablehq/plot";
import { expectUnused } from "../base/arguments.ts";
import { refuse } from "../base/expect.ts";
import { frameOf } from "./chart/chart.ts";
import { chartFigure } from "./chart/draw.ts";
import type { Draw } from "./description.ts";
import { type Figure, figure } from "./figure.ts";
import { asInputError, legendParts } from "./marks/draw_plot.ts";
import { MENDED_MARKS } from "./marks/mended_marks.ts";
import { type ChartOptions, figureOptions, type TextOptions } from "./options.ts";
import { PLOT_KEYS, type PlotOptions, SCALE_KEYS } from "./plot_options.ts";
import { expectScales, readOptions } from "./settings.ts";
import { plotDocument } from "./svg/document.ts";
import { PAGE_WIDTH } from "./svg/drawing.ts";
import { drawLegend } from "./svg/legend.ts";
import { withPlainLogTicks } from "./svg/tick_text.ts";

/** The margins allow for a font that is larger than Plot's. */
const FRAME = { width: 680, marginTop: 38, marginBottom: 42, marginLeft: 60 };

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
export function plot(options: ChartOptions = {}): Figure {
  if (Array.isArray(options) || options instanceof ObservablePlot.Mark) {
    refuse("the options, as in plot({ marks: [mark] })", options);
  }
  const { settings } = readOptions(options);
  return chartFigure({ ...settings, frame: frameOf(FRAME, settings) });
}

/** A legend alone, as a figure, unless it is given a `document` to draw in. */
function legend(options: PlotOptions & TextOptions = {}): unknown {
  if (options.document) return ObservablePlot.legend(options as object);
  const { titles } = figureOptions(options, [...PLOT_KEYS, ...SCALE_KEYS]);
  expectUnused(options, ["marks", "figure"], "a legend stands alone");
  expectScales(options);
  const element = asInputError(() =>
    ObservablePlot.legend({ ...withPlainLogTicks(options), document: plotDocument() } as object)
  );
  const keys = legendParts(element as Element);
  const draw: Draw = ({ width = PAGE_WIDTH }) => ({ body: drawLegend(keys, width), keys: [] });
  return figure({ draw }, titles);
}

/** Plot's `plot`, which gives a `Figure` unless it is given a `document` to draw in. */
export type PlotFunction =
  & ((options?: PlotOptions & TextOptions & { document?: undefined }) => Figure)
  & typeof import("@observablehq/plot")["plot"];

const plotOrDraw =
  ((options?: PlotOptions) =>
    options?.document ? ObservablePlot.plot(options) : plot(options)) as PlotFunction;

/** Observable Plot, for your own marks and transforms. `Plot.plot`, `Plot.legend` and `mark.plot` give a `Figure`. */
export const Plot:
  & { readonly plot: PlotFunction; readonly legend: PlotFunction }
  & typeof import("@observablehq/plot") = {
    ...ObservablePlot,
    ...MENDED_MARKS,
    plot: plotOrDraw,
    legend: legend as PlotFunction & typeof ObservablePlot.legend,
  };

// In a browser, a mark can draw itself.
if (!("document" in globalThis)) {
  ObservablePlot.Mark.prototype.plot = function ({ marks = [], ...options } = {}) {
    return plotOrDraw({ ...options, marks: [...marks, this as ObservablePlot.RenderableMark] });
  };
}
