// Fits a chart into a space, with room for its labels.
import type * as Plot from "@observablehq/plot";
import { type Drawn, refuseSize, type Space } from "../description.ts";
import { drawPlot, type Plotted } from "../marks/draw_plot.ts";
import { framed } from "../marks/framing.ts";
import { roomForLabels } from "../marks/labels.ts";
import { withoutShapes } from "../marks/trial.ts";
import { dependsOnSize } from "../marks/user_marks.ts";
import type { Chart } from "./chart.ts";
import { removeCollisions } from "./collisions.ts";
import { changesForLabels, changesForTicks, LEAST_FRAME } from "./margins.ts";

export type Fitted = Drawn & { readonly plot: Plot.Plot };
type Try = (options: Plot.PlotOptions) => Plotted;

/** Below this height, our own margins would leave the marks no room. */
const SHORT = 150;
/** Below this width, the x axis has at most four ticks. */
const NARROW = 450;
const SMALLEST_AREA = 20;
/** Plot's own bottom margin is too low for the axis's name in our larger font, so the name hangs below the chart. */
const HANGING_LABEL = { offset: 38, height: 10 };

/** The space's size goes before that of `start`. */
export function fitChart(chart: Chart, start: Plot.PlotOptions, space: Space): Fitted {
  const { sizes, zoom, x, y, marks } = chart;
  const isBounded = space.width !== undefined && !space.isPhone;
  const isZoomed = Boolean(x.domain ?? y.domain);
  const mend = isBounded || [x.type, y.type].includes("symlog") ? removeCollisions : undefined;
  const bounds = isBounded ? space : {};
  const draw: Try = (options) =>
    drawPlot({ ...options, marks: framed(options.marks, isZoomed) }, mend);
  const tryAxes: Try = (options) => drawPlot(withoutShapes(options));
  let options = start;
  // Wider margins can crowd other labels, so they may grow twice.
  const fitBy = (trial: Try, rounds = 2): Plotted => {
    const labels = roomForLabels(options, LEAST_FRAME);
    options = changed(options, changesForLabels(labels, options, chart, bounds));
    const tried = trial(options);
    const changes = rounds > 0 ? changesForTicks(tried, options, chart, bounds) : {};
    if (Object.keys(changes).length === 0) return tried;
    options = changed(options, changes);
    return fitBy(trial, rounds - 1);
  };

  if (!isBounded && sizes.height! < SHORT) options = withPlotsMargins(start, sizes);
  if (zoom !== 1 && !options.height && !options.aspectRatio && !options.projection) {
    const tried = tryAxes(options);
    if (!hasRows(tried) && tried.body.height > 2 * SHORT) {
      options = { ...options, height: Math.round(tried.body.height / Math.sqrt(zoom)) };
    }
  }
  const hasFixedShape = Boolean(options.aspectRatio && !options.height);
  if (space.width) options = changed(options, resized(options, space, tryAxes));
  // At its own size, a chart's axes mostly fit, so they are tried in the full drawing.
  const needsTrial = isBounded || dependsOnSize(marks);
  if (needsTrial) fitBy(tryAxes);
  let plotted = needsTrial ? draw(options) : fitBy(draw);
  // The height follows from the width, so a chart that is too tall is made narrower.
  while (
    hasFixedShape && plotted.body.height > (space.height ?? Infinity) && plotted.body.width > 100
  ) {
    const width = Math.floor(plotted.body.width * space.height! / plotted.body.height);
    plotted = draw({ ...options, width });
  }
  const { body: { width, height }, margins: { left, top, right, bottom } } = plotted;
  if (isBounded && Math.min(width - left - right, height - top - bottom) < SMALLEST_AREA) {
    refuseSize("a chart's axes");
  }
  const hanging = options.x?.labelOffset === HANGING_LABEL.offset ? HANGING_LABEL.height : 0;
  const body = { ...plotted.body, height: height + hanging };
  const margins = { left, top, right, bottom: bottom + hanging };
  const { keys, plot } = plotted;
  return { body, margins, keys, plot, shape: hasFixedShape ? "fixed" : "chart" };
}

function changed(options: Plot.PlotOptions, changes: Plot.PlotOptions): Plot.PlotOptions {
  const [x, y, color] = (["x", "y", "color"] as const).map((name) =>
    changes[name] ? { ...options[name], ...changes[name] } : options[name]
  );
  return { ...options, ...changes, x, y, color };
}

function withPlotsMargins(options: Plot.PlotOptions, sizes: Chart["sizes"]): Plot.PlotOptions {
  const { marginTop, marginBottom } = sizes;
  const x = {
    ...marginBottom === undefined && { labelOffset: HANGING_LABEL.offset },
    ...options.x,
  };
  return { ...options, marginTop, marginBottom, x };
}

/** Plot's own height gives each name on a y axis its row, which has to stay. */
function hasRows({ plot }: Plotted): boolean {
  return Boolean(plot.scale("fy")) || plot.scale("y")?.bandwidth !== undefined;
}

/** The changes that fit a chart into a space: its size, and fewer ticks. */
function resized(
  options: Plot.PlotOptions,
  { width = 0, height, isPhone }: Space,
  trial: Try,
): Plot.PlotOptions {
  const changes: Plot.PlotOptions = { width };
  const { ticks } = options.x ?? {};
  if (typeof ticks === "number" && width < NARROW) changes.x = { ticks: Math.min(4, ticks) };
  if (isPhone) return changes;
  for (
    const [name, part] of [["marginLeft", 0.4], ["marginRight", options.fy ? 0.35 : 0.12]] as const
  ) {
    if (options[name]) changes[name] = Math.min(options[name], Math.floor(part * width));
  }
  if (options.aspectRatio && !options.height) return changes;
  const tried = height === undefined ? trial({ ...options, width }) : undefined;
  const most = tried && !hasRows(tried) ? Math.max(190, Math.round(0.85 * width)) : Infinity;
  changes.height = height ?? Math.min(most, Math.max(SHORT, tried!.body.height));
  if (typeof options.y?.ticks === "number") {
    changes.y = {
      ticks: Math.min(options.y.ticks, Math.max(1, Math.floor((changes.height - 66) / 30))),
    };
  }
  // Plot's colour ramp is 240 pixels wide, unless it is told otherwise.
  if (width < 250 && options.color) changes.color = { width: width - 10 } as Plot.ScaleOptions;
  return changes;
}
