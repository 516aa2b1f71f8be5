/// <reference lib="dom" />
// Keeps marks inside the frame of a chart or a board. A mark at a point is drawn whole if its point is
// inside, and otherwise left out. Any other mark is cut at the frame.
import type * as Plot from "@observablehq/plot";
import { drawCallouts } from "./callouts.ts";
import { isGuide, listOf, type MarkInsides, standIn } from "./user_marks.ts";

export type Values = Record<string, ArrayLike<number> | undefined>;
export type Span = readonly [near: number, far: number];

export const AXES = ["x", "y"] as const;
const ENDS = { x: ["x", "x1", "x2"], y: ["y", "y1", "y2"] };

const AT_A_POINT = ["dot", "text", "tip", "image", "vector"];
/** Each of their shapes lies between its own position channels. Those of other marks can reach anywhere. */
const BETWEEN_THEIR_ENDS = ["rule", "tick", "bar", "rect", "cell", "frame"];
/** A point on the frame itself is inside, whatever its rounding. */
const SLACK = 0.5;

/** Without a zoom the scales hold all values, and only tips need work. */
export function framed(marks: Plot.Markish, isZoomed: boolean): Plot.Markish[] {
  return listOf(marks).map((mark) => {
    if (typeof mark === "function" || isGuide(mark)) return mark;
    return isZoomed || mark.ariaLabel === "tip" ? inFrame(mark, isZoomed) : mark;
  });
}

export function frameIn(dimensions: Plot.Dimensions): Record<"x" | "y", Span> {
  const { marginLeft, marginTop, marginRight, marginBottom, width, height } = dimensions;
  return { x: [marginLeft, width - marginRight], y: [marginTop, height - marginBottom] };
}

function inFrame(mark: MarkInsides, isZoomed: boolean): MarkInsides {
  const { ariaLabel: kind = "" } = mark;
  const [isPoint, isBetween] = [AT_A_POINT, BETWEEN_THEIR_ENDS].map((kinds) =>
    kinds.includes(kind)
  );
  const render: Plot.RenderFunction = (index, scales, given, dimensions, context) => {
    // Plot finds a mark's state by `this`.
    const draw = mark.render.bind(copy);
    if (!index) return draw(index, scales, given, dimensions, context);
    const [values, frame] = [given as Values, frameIn(dimensions)];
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
    const isKeptIn = isZoomed && clip !== null;
    const inReach = isPoint || isBetween ? index.filter(isInReach) : index;
    const isCut = isBetween ? inReach.some(crosses) : !isPoint || kind === "vector";
    Object.assign(copy, { clip: isKeptIn && isCut ? clip ?? "frame" : mark.clip });
    const { fx, fy, fi } = Object(index);
    const shown = isKeptIn ? Object.assign(inReach, { fx, fy, fi }) : index;
    const drawn = draw(shown, scales, given, dimensions, context);
    return kind === "tip" && drawn ? drawCallouts(drawn, Object(mark).anchor, dimensions) : drawn;
  };
  const copy = standIn(mark, { render });
  return copy;
}

/** -1 before the span, 1 after it, and 0 inside it or for no place at all. */
export function sideOf(place: number | undefined, [near, far]: Span): number {
  return place! < near - SLACK ? -1 : place! > far + SLACK ? 1 : 0;
}
