import * as ObservablePlot from "@observablehq/plot";
import { refuse } from "../base/expect.ts";
import type { Lang } from "../base/language.ts";
import { type Figure, figure, type Parts } from "./figure.ts";
import { drawPlot, overridden } from "./svg/draw_plot.ts";

// Re-exporting Plot's own declarations would put all of them under deno doc's lint.

/** Observable Plot, for the marks and transforms of your own charts. */
export const Plot: typeof import("@observablehq/plot") = ObservablePlot;

/** The options of Observable Plot's `plot`. */
export type PlotOptions = NonNullable<Parameters<typeof Plot.plot>[0]>;

/** Any Plot options, which override a named chart's own; marks are added to its marks. */
export interface ChartOptions extends PlotOptions {
  /** The language of the labels; `en` by default. */
  readonly lang?: Lang;
}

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
 */
export function plot(options: PlotOptions = {}): Figure {
  // The margins allow for a font that is larger than Plot's.
  const margins = options.margin === undefined
    ? { marginTop: 38, marginBottom: 42, marginLeft: 60 }
    : {};
  const { chart, legends } = drawPlot(overridden({ width: 680, ...margins }, options));
  return figure({ ...titlesOf(options), legend: legends, body: chart });
}

export function titlesOf(options: PlotOptions): Pick<Parts, "title" | "subtitle" | "caption"> {
  const [title, subtitle, caption] = (["title", "subtitle", "caption"] as const).map((name) => {
    const value: unknown = options[name] ?? undefined;
    return value === undefined || typeof value === "string"
      ? value
      : refuse(`${name} to be a string`, value);
  });
  return { title, subtitle, caption };
}
