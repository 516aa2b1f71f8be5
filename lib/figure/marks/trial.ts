// Trial drawings, which give the same scales as the real one and are much quicker.
import * as Plot from "@observablehq/plot";
import { isGuide, type MarkInsides } from "./user_marks.ts";

/** Plot's own margins beside two axes. */
export const AXES_MARGINS = { marginLeft: 40, marginRight: 20, marginTop: 20, marginBottom: 30 };

const UNDRAWN = { tip: false, render: () => null };
const UNPLACED = { ...UNDRAWN, initializer: null, scale: () => ({}), filter: () => [] };

/** Only the axes are drawn. Labels still get their places, so that they can be measured. */
export function axesOnly(options: Plot.PlotOptions, isKept = isGuide): Plot.PlotOptions {
  const all = [options.marks].flat(Infinity as 1) as MarkInsides[];
  const marks = all.filter((mark) => mark && typeof mark !== "function").map((mark) =>
    isKept(mark) ? mark : Object.assign(Object.create(mark), isLabel(mark) ? UNDRAWN : UNPLACED)
  );
  return { ...options, marks };
}

/** Nothing is drawn. The axes take most of a small chart's time. */
export function scalesOnly(options: Plot.PlotOptions): Plot.PlotOptions {
  const [x, y] = [options.x, options.y].map((scale) => ({ ...scale, axis: null, grid: false }));
  const color = { ...options.color, legend: false };
  const marks = [options.marks, Plot.frame(AXES_MARGINS)];
  return axesOnly({ ...options, x, y, color, marks, legend: false }, () => false);
}

export function isLabel(mark: Plot.Markish): boolean {
  return Object(mark).ariaLabel === "text";
}
