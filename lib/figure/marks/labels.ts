// The margins that the labels of text marks need.
import type * as Plot from "@observablehq/plot";
import { range } from "../../base/numbers.ts";
import { shownText } from "../../table/shown.ts";
import type { Side } from "../description.ts";
import { textWidth } from "../svg/drawing.ts";
import { fontSizeOf, pixelsOf } from "./draw_plot.ts";
import { AXES, frameIn, sideOf, type Span, type Values } from "./framing.ts";
import { scalesOf } from "./trial.ts";
import { listOf, type MarkInsides, standIn } from "./user_marks.ts";

export type Room = Record<Side, number>;

export interface LabelRoom {
  readonly room: Room;
  /** How far the labels of points reach past the frame, where an axis would have its numbers. */
  readonly beyond: Record<"left" | "bottom", number>;
}

/** What Plot's types leave out of a text mark. */
interface TextInsides extends MarkInsides {
  readonly dx: number;
  readonly dy: number;
  readonly rotate?: number;
  readonly fontSize?: number | string;
  readonly frameAnchor: string;
  readonly lineHeight: number;
  readonly lineAnchor: "top" | "middle" | "bottom";
  readonly textAnchor?: "start" | "middle" | "end";
  splitLines(text: string): string[];
  scale(channels: Channels, scales: Plot.ScaleFunctions, context: Plot.Context): Values;
  filter(index: number[], channels: Channels, values: Values): number[];
}

type Channels = Record<string, { readonly value: ArrayLike<unknown> }>;

/** Plot would scale every row, even if `selectLast` kept one. `measuring` scales and filters the kept rows. */
const UNSCALED = {
  tip: false,
  scale: (channels: Channels) => ({ channels }),
  filter: (index: number[]) => index,
};

/** A label that starts this far outside the frame was put there to clear an axis's numbers. */
const PAST_THE_NUMBERS = 20;

/** The part of a label that lies before its anchor. */
const BEFORE = { start: 0, top: 0, middle: 0.5, end: 1, bottom: 1 };

/** A growing margin takes its pixels from the frame, until that is only `leastFrame` long. */
export function roomForLabels(options: Plot.PlotOptions, leastFrame: number): LabelRoom {
  const room = { left: 0, top: 0, right: 0, bottom: 0 };
  const beyond = { left: 0, bottom: 0 };
  const isLabel = ({ ariaLabel, clip = options.clip }: MarkInsides): boolean =>
    ariaLabel === "text" && !clip;
  const all = listOf(options.marks);
  if (!all.some(isLabel)) return { room, beyond };
  const fontSize = fontSizeOf(options.style);
  /** The label reaches `length` towards a side, from a point that is `gap` inside the frame. */
  const fit = (side: Side, length: number, gap: number, span: Span, margin: number): void => {
    const [overhang, frame] = [length - gap, span[1] - span[0]];
    if (overhang <= margin) return;
    // As the frame shrinks, the point comes nearer to this side.
    const exact = margin + (overhang - margin) / Math.max(0, 1 - gap / frame);
    const most = overhang + gap * Math.max(0, 1 - leastFrame / frame);
    room[side] = Math.max(room[side], Math.ceil(Math.min(exact, most)));
  };
  const measuring =
    (mark: TextInsides): Plot.RenderFunction => (index, scales, given, sizes, context) => {
      const channels = atRows(Object(given).channels, index);
      const [values, frame] = [mark.scale(channels, scales, context), frameIn(sizes)];
      const [across, down] = AXES.map((axis) => acrossFacets(frame[axis], axis, scales, index));
      const [halfX, halfY] = AXES.map((axis) => (Object(scales[axis]).bandwidth?.() ?? 0) / 2);
      // A label with no x or no y is placed by the frame.
      const placeOn = ([near, far]: Span, first: Side, last: Side): number =>
        mark.frameAnchor.includes(first)
          ? near
          : mark.frameAnchor.includes(last)
          ? far
          : (near + far) / 2;
      for (const i of mark.filter(range(0, index.length - 1), channels, values)) {
        const x = values.x ? values.x[i] + halfX : placeOn(frame.x, "left", "right");
        const y = values.y ? values.y[i] + halfY : placeOn(frame.y, "top", "bottom");
        if (sideOf(x, frame.x) || sideOf(y, frame.y)) continue;
        const reach = reachOf(mark, values, i, fontSize);
        const [toLeft, toBottom] = [x - across[0], down[1] - y];
        fit("left", reach.left, toLeft, across, sizes.marginLeft);
        fit("right", reach.right, across[1] - x, across, sizes.marginRight);
        fit("top", reach.top, y - down[0], down, sizes.marginTop);
        fit("bottom", reach.bottom, toBottom, down, sizes.marginBottom);
        if (!values.x || !values.y) continue;
        if (-reach.right - toLeft < PAST_THE_NUMBERS) {
          beyond.left = Math.max(beyond.left, Math.ceil(reach.left - toLeft));
        }
        if (-reach.top - toBottom < PAST_THE_NUMBERS) {
          beyond.bottom = Math.max(beyond.bottom, Math.ceil(reach.bottom - toBottom));
        }
      }
      return null;
    };
  const marks = all.map((mark) =>
    isLabel(mark) ? standIn(mark, { ...UNSCALED, render: measuring(mark as TextInsides) }) : mark
  );
  scalesOf({ ...options, marks }, isLabel);
  return { room, beyond };
}

function atRows(channels: Channels, index: readonly number[]): Channels {
  return Object.fromEntries(
    Object.entries(channels).map(([name, channel]) => [
      name,
      { ...channel, value: Array.from(index, (i) => channel.value[i]) },
    ]),
  );
}

/** The span of all facets, in the pixels of the one that `index` belongs to. */
function acrossFacets(
  [near, far]: Span,
  axis: "x" | "y",
  scales: Plot.ScaleFunctions,
  index: readonly number[],
): Span {
  const scale = Object(scales)[`f${axis}`];
  // A mark with `facet: "super"` belongs to no facet, and its frame is already around them all.
  if (!scale || !("fi" in index)) return [near, far];
  const [own, all] = [scale(Object(index)[`f${axis}`]), scale.domain().map(scale)];
  return [near + Math.min(...all) - own, far + Math.max(...all) - own];
}

/** How far one label reaches from its point. */
function reachOf(mark: TextInsides, values: Values, i: number, fontSize: number): Room {
  const size = pixelsOf(values.fontSize?.[i] ?? mark.fontSize, fontSize);
  const lines = mark.splitLines(shownText(values.text?.[i]));
  const width = lines.reduce((most, line) => Math.max(most, textWidth(line, size)), 0);
  const height = lines.length * size * mark.lineHeight;
  const angle = (values.rotate?.[i] ?? mark.rotate ?? 0) * Math.PI / 180;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  // From the point to the label's middle, before it is turned.
  const along = width * (0.5 - BEFORE[mark.textAnchor ?? "middle"]);
  const below = height * (0.5 - BEFORE[mark.lineAnchor]);
  const x = mark.dx + along * cosine - below * sine;
  const y = mark.dy + along * sine + below * cosine;
  const halfWidth = (width * Math.abs(cosine) + height * Math.abs(sine)) / 2;
  const halfHeight = (width * Math.abs(sine) + height * Math.abs(cosine)) / 2;
  return { left: halfWidth - x, right: halfWidth + x, top: halfHeight - y, bottom: halfHeight + y };
}
