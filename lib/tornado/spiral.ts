// The spiral in closed form, so that a step can be found without walking to it.
import {
  FORWARD,
  type Heading,
  HEADINGS,
  type Offset,
  type Position,
  reachOf,
  shift,
} from "../grid/geometry.ts";

/** A straight stretch of steps. */
export interface Leg {
  readonly heading: Heading;
  /** The cell that its first step enters. */
  readonly first: Position;
  readonly length: number;
  /** How many steps come before it. */
  readonly before: number;
}

export function centreOf(size: number): Position {
  return { row: (size + 1) / 2, column: (size + 1) / 2 };
}

/** 0 at the centre, (N - 1) / 2 on the border. */
export function ringOf({ row, column }: Position, size: number): number {
  const centre = (size + 1) / 2;
  return Math.max(Math.abs(row - centre), Math.abs(column - centre));
}

/** The steps made before the tornado first enters `ring`, which is 1 or more. */
export function stepsBeforeRing(ring: number): number {
  return (2 * ring - 1) ** 2 - 1;
}

/** The number of first steps that are too far from the edge to lose sand. */
export function safeSteps(size: number, pattern: readonly Offset[]): number {
  return stepsBeforeRing(Math.max(1, (size + 1) / 2 - reachOf(pattern)));
}

/** The legs that make up the steps after `from`, up to and including `to`, cut to fit. */
export function legsBetween(size: number, from: number, to: number): Leg[] {
  const legs: Leg[] = [];
  let corner = centreOf(size);
  for (let i = 0, before = 0; before < to; i++) {
    const heading = HEADINGS[i % 4];
    const length = (i >> 1) + 1;
    const start = Math.max(0, from - before);
    const end = Math.min(length, to - before);
    if (start < end) {
      const first = shift(corner, FORWARD[heading], start + 1);
      legs.push({ heading, first, length: end - start, before: before + start });
    }
    corner = shift(corner, FORWARD[heading], length);
    before += length;
  }
  return legs;
}
