import { expectList, expectWhole, type Limit, refuse } from "../base/expect.ts";
import {
  expectPosition,
  formatPosition,
  type Offset,
  type PositionLike,
  positionOf,
} from "./geometry.ts";
import { Grid } from "./grid.ts";

export function expectOffset(given: PositionLike, name: string): Offset {
  const value = Array.isArray(given) ? expectPosition(given, name) : given as Offset;
  const far = { least: -1_000_000, most: 1_000_000 };
  return {
    row: expectWhole(value?.row, { name: `the row of ${name}`, ...far }),
    column: expectWhole(value?.column, { name: `the column of ${name}`, ...far }),
  };
}

/** Checks a run of cells that starts at index `first` of a grid. */
export function expectCells(
  cells: ArrayLike<number>,
  first: number,
  size: number,
  limit: Limit,
): void {
  const { least, most } = limit;
  for (let i = 0; i < cells.length; i++) {
    const amount = cells[i];
    if (
      typeof amount === "number" && (amount | 0) === amount && amount >= least && amount <= most
    ) continue;
    const where = formatPosition(positionOf(first + i, size));
    expectWhole(amount, { ...limit, name: `${limit.name} at ${where}` });
  }
}

/** A grid from plain rows, or a checked copy of another grid. */
export function expectGrid(
  rows: Grid | readonly ArrayLike<number>[],
  expectSize: (size: number) => number,
  limit: Limit,
): Grid {
  const list = rows instanceof Grid ? rows.toArray() : expectList(rows, limit.name);
  const size = expectSize(list.length);
  const cells = new Int32Array(size * size);
  for (const [i, row] of list.entries()) {
    if (typeof row !== "object" || row?.length !== size) {
      refuse(`row ${i + 1} to be a list of ${size}`, row);
    }
    expectCells(row, i * size, size, limit);
    cells.set(row, i * size);
  }
  return new Grid(size, cells);
}

/** The sum of a grid's positive cells, or NaN if any cell is outside the limit. */
export function totalWithin({ cells }: Grid, { least, most }: Limit): number {
  let total = 0;
  for (let i = 0; i < cells.length; i++) {
    const amount = cells[i];
    if (amount < least || amount > most) return NaN;
    if (amount > 0) total += amount;
  }
  return total;
}
