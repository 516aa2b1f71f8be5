/// <reference lib="dom" />
// Keeps marks inside the frame of a chart or a board. A mark at a point is drawn whole if its point is
// inside, and otherwise left out. Any other mark is cut at the frame.
import type * as Plot from "@observablehq/plot";
import { shownText } from "../../table/shown.ts";
import type { Side } from "../description.ts";
import { drawPlot, fontSizeOf, pixelsOf, type Plotted } from "../svg/draw_plot.ts";
import { textWidth } from "../svg/drawing.ts";
import { drawCallouts } from "./callouts.ts";
import { isGuide, type MarkInsides } from "./user_marks.ts";

/** How far the labels that were drawn reach past each side of the frame, in pixels. */
export type Overhang = Record<Side, number>;
export type Framed = Plotted & { readonly overhang: Overhang };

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
}

type Values = Record<string, ArrayLike<number> | undefined>;
type Span = readonly [near: number, far: number];
type Frame = Record<"x" | "y", Span>;

const AXES = ["x", "y"] as const;
const ENDS = { x: ["x", "x1", "x2"], y: ["y", "y1", "y2"] };

const AT_A_POINT = ["dot", "text", "tip", "image", "vector"];
/** Each of their shapes lies between its own position channels. Those of other marks can reach anywhere. */
const BETWEEN_THEIR_ENDS = ["rule", "tick", "bar", "rect", "cell", "frame"];
/** A point on the frame itself is inside, whatever its rounding. */
const SLACK = 0.5;

interface Framing {
  /** Otherwise the scales hold all values, and only the labels are measured. */
  readonly isZoomed: boolean;
  readonly fontSize: number;
  readonly overhang: Overhang;
}

export function framed(
  { marks, style }: Plot.PlotOptions,
  isZoomed: boolean,
): { marks: Plot.Markish[]; overhang: Overhang } {
  const overhang = { left: 0, top: 0, right: 0, bottom: 0 };
  const framing = { isZoomed, fontSize: fontSizeOf(style), overhang };
  const all = ([marks].flat(Infinity as 1) as MarkInsides[]).map((mark) => {
    if (!mark || typeof mark === "function" || isGuide(mark)) return mark;
    const isNeeded = isZoomed || mark.ariaLabel === "text" || mark.ariaLabel === "tip";
    return isNeeded ? inFrame(mark, framing) : mark;
  });
  return { marks: all, overhang };
}

export function drawFramed(
  options: Plot.PlotOptions,
  isZoomed: boolean,
  mend?: (svg: Element) => void,
): Framed {
  const { marks, overhang } = framed(options, isZoomed);
  return { ...drawPlot({ ...options, marks }, mend), overhang };
}

function inFrame(mark: MarkInsides, framing: Framing): MarkInsides {
  const { ariaLabel: kind = "" } = mark;
  const [isPoint, isBetween] = [AT_A_POINT, BETWEEN_THEIR_ENDS].map((kinds) =>
    kinds.includes(kind)
  );
  const standIn = Object.create(mark);
  standIn.render = (
    ...[index, scales, given, dimensions, context]: Parameters<Plot.RenderFunction>
  ) => {
    if (!index) return mark.render.call(standIn, index, scales, given, dimensions, context);
    const values = given as Values;
    const { marginLeft, marginTop, marginRight, marginBottom, width, height } = dimensions;
    const frame: Frame = {
      x: [marginLeft, width - marginRight],
      y: [marginTop, height - marginBottom],
    };
    const axes = AXES.map((axis) => ({
      ends: ENDS[axis].map((name) => values[name]).filter((end) => end !== undefined),
      span: frame[axis],
    })).filter(({ ends }) => ends.length > 0);
    const isInReach = (i: number): boolean =>
      axes.every(({ ends, span }) => {
        const sideAt = (end: ArrayLike<number>): number => sideOf(end[i], span);
        return ends.some((end) => sideAt(end) === 0 || sideAt(end) !== sideAt(ends[0]));
      });
    const crosses = (i: number): boolean =>
      axes.some(({ ends, span }) => ends.some((end) => sideOf(end[i], span)));

    // With `clip: false`, the user wants the mark outside too.
    const clip = mark.clip === undefined ? context.clip : mark.clip;
    const isKeptIn = framing.isZoomed && clip !== null;
    const inReach = isPoint || isBetween ? index.filter(isInReach) : index;
    if (kind === "text" && !clip) {
      measureLabels(mark as TextInsides, inReach, values, frame, framing);
    }
    const isCut = isBetween ? inReach.some(crosses) : !isPoint || kind === "vector";
    standIn.clip = isKeptIn && isCut ? clip ?? "frame" : mark.clip;
    const { fx, fy, fi } = Object(index);
    const shown = isKeptIn ? Object.assign(inReach, { fx, fy, fi }) : index;
    const drawn = mark.render.call(standIn, shown, scales, given, dimensions, context);
    return kind === "tip" && drawn ? drawCallouts(drawn, standIn.anchor, dimensions) : drawn;
  };
  return standIn;
}

/** -1 before the span, 1 after it, and 0 inside it or for no place at all. */
function sideOf(place: number | undefined, [near, far]: Span): number {
  return place! < near - SLACK ? -1 : place! > far + SLACK ? 1 : 0;
}

/** The part of a label that lies before its anchor. */
const BEFORE = { start: 0, top: 0, middle: 0.5, end: 1, bottom: 1 };

function measureLabels(
  mark: TextInsides,
  index: readonly number[],
  values: Values,
  { x: [left, right], y: [top, bottom] }: Frame,
  { fontSize, overhang }: Framing,
): void {
  // A label with no x or no y is placed by the frame.
  const { frameAnchor: anchor } = mark;
  const usualX = /left/.test(anchor) ? left : /right/.test(anchor) ? right : (left + right) / 2;
  const usualY = /top/.test(anchor) ? top : /bottom/.test(anchor) ? bottom : (top + bottom) / 2;
  for (const i of index) {
    const size = pixelsOf(values.fontSize?.[i] ?? mark.fontSize, fontSize);
    const lines = mark.splitLines(shownText(values.text?.[i]));
    const width = Math.max(...lines.map((line) => textWidth(line, size)));
    const height = lines.length * size * mark.lineHeight;
    const angle = (values.rotate?.[i] ?? mark.rotate ?? 0) * Math.PI / 180;
    const start = -width * BEFORE[mark.textAnchor ?? "middle"];
    const head = -height * BEFORE[mark.lineAnchor];
    for (const across of [start, start + width]) {
      for (const down of [head, head + height]) {
        const x = (values.x?.[i] ?? usualX) + mark.dx + across * Math.cos(angle) -
          down * Math.sin(angle);
        const y = (values.y?.[i] ?? usualY) + mark.dy + across * Math.sin(angle) +
          down * Math.cos(angle);
        overhang.left = Math.max(overhang.left, left - x);
        overhang.right = Math.max(overhang.right, x - right);
        overhang.top = Math.max(overhang.top, top - y);
        overhang.bottom = Math.max(overhang.bottom, y - bottom);
      }
    }
  }
}
