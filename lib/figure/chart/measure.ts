import type * as Plot from "@observablehq/plot";
import { warn } from "../../base/warn.ts";
import { scalesOf } from "../marks/trial.ts";
import type { Chart } from "./chart.ts";

/** The scales that a chart's marks span if nothing sets or rounds their domains. */
export function measureMarks(chart: Chart, changes: Plot.PlotOptions = {}): Plot.Plot {
  const { frame, series } = chart;
  const [x, y] = (["x", "y"] as const)
    .map((axis) => ({ ...chart[axis].options, domain: undefined, nice: false, ...changes[axis] }));
  const color = { ...changes.color, ...chart.color };
  const marks = [series?.marks(series.keys, chart.x.extent!), ...chart.marks];
  return scalesOf({ ...frame, x, y, color, marks, nice: false });
}

export function warnOfLogAxes(chart: Chart): void {
  for (const axis of (["x", "y"] as const).filter((axis) => chart[axis].type === "log")) {
    const linear = measureMarks(chart, { [axis]: { type: "linear", zero: false } });
    const [first, last] = linear.scale(axis)?.domain ?? [];
    if (!(first * last <= 0)) continue;
    return warn(
      `a log ${axis} axis cannot show 0, negative values or bars that start at 0, so they are left out. ` +
        `To keep them, use ${axis}: { type: "symlog" }`,
    );
  }
}
