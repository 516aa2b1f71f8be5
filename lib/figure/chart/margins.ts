import type * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { max } from "d3-array";
import { MARGIN_OF, type Side, type Space } from "../description.ts";
import type { Framed } from "../marks/framing.ts";
import { AXES_MARGINS } from "../marks/trial.ts";
import { fontSizeOf } from "../svg/draw_plot.ts";
import type { Chart } from "./chart.ts";
import { anchorOf, labelWidth } from "./collisions.ts";

interface TickLabels {
  readonly widths: readonly number[];
  readonly widest: number;
  readonly anchor?: string;
}

/** Margins in which the labels of a drawn chart's ticks and marks fit, or nothing if they already do. In a given size, a margin takes at most two fifths of it. */
export function marginsForLabels(
  { plot, svg, body, overhang }: Framed,
  options: Plot.PlotOptions,
  { sizes, x: { hasOwnTicks } }: Chart,
  space: Space,
): Plot.PlotOptions | undefined {
  const isFixed = (name: keyof Chart["sizes"]): boolean =>
    (sizes[name] ?? Reflect.get(space, name)) !== undefined;
  const size = fontSizeOf(options.style);
  const [x, y, fy] = ["x", "y", "fy"].map((axis) => tickLabels(svg, axis, size));
  // The axis title of a band scale needs room beside the ticks.
  const title = plot.scale("y")?.bandwidth === undefined ? 0 : size + 6;
  const roomAt = (anchor: string): number =>
    Math.max(
      y.anchor === anchor ? y.widest + 12 + title : 0,
      fy.anchor === anchor ? fy.widest + size + 14 : 0,
    );
  const right = Math.max(roomAt("start"), Math.ceil(x.widest / 2) - 14);
  const needed = { left: roomAt("end"), top: 0, right, bottom: 0 };
  const changes: Plot.PlotOptions = {};
  const { type, range: [start, end] = [], step } = plot.scale("x") ?? {};
  const count = plot.scale("fx") ? 0 : x.widths.length;
  const pitch = step ?? Math.abs(end - start) / (count - 1);
  const canTurn = options.x?.tickRotate === undefined && options.x?.axis !== "top" &&
    !isFixed("marginBottom");
  // Numbers can be thinned out, and names must all be shown.
  if (type === "linear" && !hasOwnTicks && count > 3 && x.widest * 1.5 + 4 > pitch) {
    changes.x = { ticks: Math.floor(count / 2) };
  } else if (canTurn && count > 1 && x.widest * 0.92 > pitch) {
    changes.x = { tickRotate: -35 };
    needed.bottom = Math.ceil(x.widest * 0.58) + 3 * size + 8;
    needed.left = Math.max(needed.left, Math.ceil(x.widths[0] * 0.82 - (step ?? 0) / 2));
    needed.right = roomAt("start");
  }
  for (const side of Object.keys(needed) as Side[]) {
    const name = MARGIN_OF[side];
    const length = (side === "top" || side === "bottom" ? space.height : space.width) ?? Infinity;
    const margin = Math.min(
      Math.floor(0.4 * length),
      Math.max(needed[side], Math.ceil(overhang[side])),
    );
    const current = options[name] ?? (side === "right" && fy.widest ? 60 : AXES_MARGINS[name]);
    if (isFixed(name) || margin <= current) continue;
    changes[name] = margin;
    if (side === "bottom" && !isFixed("height")) changes.height = body.height + margin - current;
  }
  const { marginLeft = 0, marginRight = 0 } = { ...options, ...changes };
  const sides = marginLeft + marginRight;
  if (sides > body.width - 160 && !isFixed("width")) changes.width = sides + 200;
  return Object.keys(changes).length > 0 ? changes : undefined;
}

function tickLabels(svg: Element, axis: string, size: number): TickLabels {
  // Each axis is a child of the SVG. A search of the whole chart would visit every shape of its marks.
  const labels = [...svg.children]
    .filter((group) => group.getAttribute("aria-label") === `${axis}-axis tick label`)
    .flatMap((group) => [...group.querySelectorAll("text")]);
  const widths = labels.map((label) => labelWidth(label, size));
  return { widths, widest: max(widths) ?? 0, anchor: labels[0] && anchorOf(labels[0]) };
}
