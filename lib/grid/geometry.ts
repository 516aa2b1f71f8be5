import { InputError } from "../base/error.ts";
import { spelledOut } from "../base/phrases.ts";

/** A cell, as the statements number them: 1-based, with row 1 at the top. */
export interface Position {
  /** Counts from 1, downward. */
  readonly row: number;
  /** Counts from 1, rightward. */
  readonly column: number;
}

/** A position, or the same as `[row, column]`. */
export type PositionLike = Position | readonly number[];

/** The way from one cell to another. */
export interface Offset {
  /** Rows down; negative is up. */
  readonly row: number;
  /** Columns to the right; negative is left. */
  readonly column: number;
}

/** The way that the tornado moves, or that a robot faces. */
export type Heading = "left" | "down" | "right" | "up";

/** Counter-clockwise, which is the order of the spiral's legs. */
export const HEADINGS: readonly Heading[] = ["left", "down", "right", "up"];

export const FORWARD: Readonly<Record<Heading, Offset>> = {
  left: { row: 0, column: -1 },
  down: { row: 1, column: 0 },
  right: { row: 0, column: 1 },
  up: { row: -1, column: 0 },
};

/** Turns an offset that is given for heading left, so that it serves for `heading`. */
export function rotate({ row, column }: Offset, heading: Heading): Offset {
  // Subtracting from 0, unlike negating, never gives -0.
  switch (heading) {
    case "left":
      return { row, column };
    case "down":
      return { row: 0 - column, column: row };
    case "right":
      return { row: 0 - row, column: 0 - column };
    case "up":
      return { row: column, column: 0 - row };
  }
}

export function shift(from: Position, by: Offset, times = 1): Position {
  return { row: from.row + by.row * times, column: from.column + by.column * times };
}

export function neighbours(cell: Position, order: readonly Heading[] = HEADINGS): Position[] {
  return order.map((heading) => shift(cell, FORWARD[heading]));
}

export function samePosition(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

export function manhattan(a: Position, b: Position): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** How many rows or columns the farthest offset spans; at least 1. */
export function reachOf(offsets: readonly Offset[]): number {
  return offsets.reduce((far, to) => Math.max(far, Math.abs(to.row), Math.abs(to.column)), 1);
}

export function isInside({ row, column }: Position, size: number): boolean {
  return row >= 1 && row <= size && column >= 1 && column <= size;
}

/** Where a cell stands in a row-by-row array. */
export function indexOf({ row, column }: Position, size: number): number {
  return (row - 1) * size + column - 1;
}

export function positionOf(index: number, size: number): Position {
  return { row: Math.floor(index / size) + 1, column: index % size + 1 };
}

/** The number that labels give to the first row and column. */
export type Origin = 0 | 1;

export function formatPosition({ row, column }: Position, origin: Origin = 1): string {
  return `(${row - 1 + origin}, ${column - 1 + origin})`;
}

/** Takes `[row, column]` or `{ row, column }`. */
export function expectPosition(value: unknown, name: string): Position {
  const { row, column } = (value ?? {}) as Position;
  const pair: unknown[] = Array.isArray(value) ? [...value] : [row, column];
  if (pair.length === 2 && pair.every((part) => typeof part === "number")) {
    return { row: pair[0], column: pair[1] };
  }
  throw new InputError(
    `expected ${name} as [row, column] or { row, column }, found ${spelledOut(value)}`,
  );
}

export const CORNER: Position = { row: 1, column: 1 };
