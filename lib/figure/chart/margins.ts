import type * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { group, max } from "d3-array";
import { MARGIN_OF, type Side, type Space } from "../description.ts";
import { fontSizeOf, type Plotted } from "../marks/draw_plot.ts";
import type { LabelRoom, Room } from "../marks/labels.ts";
import { AXES_MARGINS } from "../marks/trial.ts";
import { listOf } from "../marks/user_marks.ts";
import type { Chart } from "./chart.ts";
import { anchorOf, labelWidth } from "./collisions.ts";

interface TickLabels {
  readonly widths: readonly number[];
  readonly widest: number;
  readonly anchor?: string;
}

/** A chart grows wider, if its margins would leave less than this between them. */
export const LEAST_FRAME = 160;

/** From the frame to the labels of Plot's ticks. */
const TICK_DISTANCE = 9;
/** Between a label and the ticks' labels. They do not move for less than this, either. */
const LEAST_GAP = 4;

/** Margins for the user's labels. An axis that they would touch moves its numbers out, if its margin can grow. */
export function changesForLabels(
  { room, beyond }: LabelRoom,
  options: Plot.PlotOptions,
  chart: Chart,
  space: Space,
): Plot.PlotOptions {
  let [needed, moved] = [room, {}];
  for (const [name, side] of [["y", "left"], ["x", "bottom"]] as const) {
    const distance = beyond[side] + LEAST_GAP;
    const growth = distance - (options[name]?.tickPadding ?? TICK_DISTANCE);
    if (growth < LEAST_GAP || !canMove(name, side, options, chart)) continue;
    const margin = (options[MARGIN_OF[side]] ?? AXES_MARGINS[MARGIN_OF[side]]) + growth;
    const wider = { ...needed, [side]: Math.max(needed[side], margin) };
    if (!(marginsWith(wider, options, chart, space)[MARGIN_OF[side]]! >= margin)) continue;
    [needed, moved] = [wider, { ...moved, [name]: { tickSize: 0, tickPadding: distance } }];
  }
  return { ...moved, ...marginsWith(needed, options, chart, space) };
}

/** Whether Plot's own axis is on that side, with none of its parts at a fixed distance. */
function canMove(name: "x" | "y", side: Side, options: Plot.PlotOptions, chart: Chart): boolean {
  const { axis = options.axis, tickSize, tickPadding } = chart[name].options;
  const hasAxisMark = listOf(options.marks).some((mark) =>
    mark.ariaLabel?.startsWith(`${name}-axis`)
  );
  return [undefined, true, side].includes(axis as never) && !hasAxisMark && !options.projection &&
    (tickSize ?? tickPadding ?? options[name]?.labelOffset) === undefined;
}

/** The changes that give each margin its room. In a given size, a margin takes at most two fifths of it. */
function marginsWith(
  room: Room,
  options: Plot.PlotOptions,
  { sizes }: Chart,
  space: Space,
): Plot.PlotOptions {
  const changes: Plot.PlotOptions = {};
  for (const side of Object.keys(room) as Side[]) {
    const name = MARGIN_OF[side];
    const length = (side === "top" || side === "bottom" ? space.height : space.width) ?? Infinity;
    const margin = Math.min(Math.floor(0.4 * length), room[side]);
    const growth = margin - (options[name] ?? AXES_MARGINS[name]);
    if (name in sizes || growth <= 0) continue;
    changes[name] = margin;
    const canGrow = side === "bottom" && !sizes.height && !space.height;
    if (canGrow && options.height) changes.height = options.height + growth;
  }
  const { marginLeft = 0, marginRight = 0, width } = { ...options, ...changes };
  const sides = marginLeft + marginRight;
  if (width! - sides < LEAST_FRAME && !sizes.width && !space.width) changes.width = sides + 200;
  return changes;
}

/** The changes after which the labels of a drawn chart's ticks fit. */
export function changesForTicks(
  { plot, svg, body }: Plotted,
  options: Plot.PlotOptions,
  chart: Chart,
  space: Space,
): Plot.PlotOptions {
  const size = fontSizeOf(options.style);
  // Each axis is a child of the SVG. A search of the whole chart would visit every shape of its marks.
  const parts = group(svg.children, (part) => part.getAttribute("aria-label"));
  const [x, y, fy] = ["x", "y", "fy"].map((axis) =>
    tickLabels(parts.get(`${axis}-axis tick label`), size)
  );
  // The axis title of a band scale needs room beside the ticks.
  const title = plot.scale("y")?.bandwidth === undefined ? 0 : size + 6;
  const distanceOn = (axis: "x" | "y"): number =>
    Math.max(TICK_DISTANCE, options[axis]?.tickPadding ?? 0);
  const roomAt = (anchor: string): number =>
    Math.max(
      y.anchor === anchor ? y.widest + distanceOn("y") + 3 + title : 0,
      fy.anchor === anchor ? fy.widest + size + 14 : 0,
    );
  const right = Math.max(roomAt("start"), Math.ceil(x.widest / 2) - 14);
  const needed = { left: roomAt("end"), top: 0, right, bottom: 0 };
  const changes: Plot.PlotOptions = {};
  const { type, range: [start, end] = [], step } = plot.scale("x") ?? {};
  const count = plot.scale("fx") ? 0 : x.widths.length;
  const pitch = step ?? Math.abs(end - start) / (count - 1);
  const canTurn = options.x?.tickRotate === undefined && options.x?.axis !== "top" &&
    !("marginBottom" in chart.sizes);
  // Numbers can be thinned out, and names must all be shown.
  if (type === "linear" && !chart.x.hasOwnTicks && count > 3 && x.widest * 1.5 + 4 > pitch) {
    changes.x = { ticks: Math.floor(count / 2) };
  } else if (canTurn && count > 1 && x.widest * 0.92 > pitch) {
    changes.x = { tickRotate: -35 };
    needed.bottom = Math.ceil(x.widest * 0.58) + 3 * size + distanceOn("x") - 1;
    needed.left = Math.max(needed.left, Math.ceil(x.widths[0] * 0.82 - (step ?? 0) / 2));
    needed.right = roomAt("start");
  }
  const { marginRight = fy.widest ? 60 : undefined } = options;
  const drawn = { ...options, marginRight, height: body.height };
  return { ...changes, ...marginsWith(needed, drawn, chart, space) };
}

function tickLabels(axes: readonly Element[] = [], size: number): TickLabels {
  const labels = axes.flatMap((axis) => [...axis.getElementsByTagName("text")]);
  const widths = labels.map((label) => labelWidth(label, size));
  return { widths, widest: max(widths) ?? 0, anchor: labels[0] && anchorOf(labels[0]) };
}
