// Trial drawings, which give the same scales as the real one and are much quicker.
import * as Plot from "@observablehq/plot";
import { runPlot } from "./draw_plot.ts";
import { isGuide, listOf, type MarkInsides, standIn } from "./user_marks.ts";

/** Plot's own margins beside two axes. */
export const AXES_MARGINS = { marginLeft: 40, marginRight: 20, marginTop: 20, marginBottom: 30 };

const UNDRAWN = {
  initializer: null,
  tip: false,
  scale: () => ({}),
  filter: () => [],
  render: () => null,
};
const IN_PLACE_OF_AXES = Plot.frame(AXES_MARGINS);

/** Only the axes are drawn, or the marks that `isKept`. */
export function withoutShapes(options: Plot.PlotOptions, isKept = isGuide): Plot.PlotOptions {
  const marks = listOf(options.marks).filter((mark) => typeof mark !== "function")
    .map((mark) => isKept(mark) ? mark : standIn(mark, UNDRAWN));
  return { ...options, marks };
}

/** The axes are left out too, as they take most of a small chart's time. */
export function scalesOf(options: Plot.PlotOptions, isKept = (_: MarkInsides) => false): Plot.Plot {
  const [x, y] = [options.x, options.y].map((scale) => ({ ...scale, axis: null, grid: false }));
  const color = { ...options.color, legend: false };
  const marks = [options.marks, IN_PLACE_OF_AXES];
  return runPlot(withoutShapes({ ...options, x, y, color, marks, legend: false }, isKept));
}
