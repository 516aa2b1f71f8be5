import { range } from "../../base/numbers.ts";
import type { Position } from "../../grid/geometry.ts";

/** The cells that a picture shows, edges included. It may reach beyond the grid. */
export interface Window {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function wholeGrid(size: number): Window {
  return { top: 1, left: 1, bottom: size, right: size };
}

export function around({ row, column }: Position, radius: number): Window {
  return { top: row - radius, left: column - radius, bottom: row + radius, right: column + radius };
}

/** A square of `span` cells, as nearly centred on a cell as the grid allows; or all of a smaller grid. */
export function focusOn({ row, column }: Position, span: number, size: number): Window {
  if (size <= span) return wholeGrid(size);
  const start = (centre: number): number =>
    Math.max(1, Math.min(size - span + 1, centre - (span >> 1)));
  const top = start(row);
  const left = start(column);
  return { top, left, bottom: top + span - 1, right: left + span - 1 };
}

/** The smallest square of at least `span` cells that shows all of `cells`, with a margin. */
export function framing(cells: readonly Position[], span: number, size: number): Window {
  const extent = (axis: keyof Position): [number, number] =>
    cells.reduce<[number, number]>(
      ([low, high], cell) => [Math.min(low, cell[axis]), Math.max(high, cell[axis])],
      [size, 1],
    );
  const [top, bottom] = extent("row");
  const [left, right] = extent("column");
  const centre = { row: (top + bottom + 1) >> 1, column: (left + right + 1) >> 1 };
  return focusOn(centre, Math.max(span, bottom - top + 3, right - left + 3), size);
}

export function spanOf({ top, left, bottom, right }: Window): number {
  return Math.max(bottom - top, right - left) + 1;
}

export function shows({ top, left, bottom, right }: Window, { row, column }: Position): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

export function cellsOf({ top, left, bottom, right }: Window): Position[] {
  return range(top, bottom).flatMap((row) => range(left, right).map((column) => ({ row, column })));
}
