// Simpler grids, the largest change first, for reducing a failing input. Each is made only if it is asked for.
import { indexOf, type Position } from "../../grid/geometry.ts";
import { Grid } from "../../grid/grid.ts";

/** A value that is made only when it is needed. */
export type Lazy<T> = () => T;

/** The rows and columns to keep. */
export interface Crop {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Halves, then quarters, and so on down to 1. */
export function halvings(length: number): number[] {
  return length <= 1 ? [] : [Math.ceil(length / 2), ...halvings(Math.ceil(length / 2))];
}

/** Ways to take out `count` neighbouring rows and as many columns: at the edges, or on a small grid anywhere. */
export function crops(size: number, count: number): Crop[] {
  const all = Array.from({ length: size }, (_, i) => i + 1);
  const spare = size - count;
  const starts = size <= 9 && count <= 2
    ? all.slice(0, spare + 1).map((line) => line - 1)
    : [spare, 0, spare >> 1];
  const choices = [
    ...starts.map((start) => all.toSpliced(start, count)),
    ...count > 1 ? [all.slice(count >> 1, (count >> 1) + spare)] : [],
  ];
  return choices.flatMap((rows) => choices.map((columns) => ({ rows, columns })));
}

export function cropped(grid: Grid, { rows, columns }: Crop): Grid {
  const cells = rows.flatMap((row) => columns.map((column) => grid.at({ row, column })));
  return new Grid(rows.length, Int32Array.from(cells));
}

/** Beyond this, trying cell by cell could not finish in any budget. */
const MOST_BLOCKS = 1024;

/** The grid with a block emptied, or with rounder numbers. Undefined where that changes nothing. */
export function plainerGrids(grid: Grid): Lazy<Grid | undefined>[] {
  const { size } = grid;
  const blocks = (side: number): Position[][] => {
    const starts = Array.from({ length: Math.ceil(size / side) }, (_, i) => i * side + 1);
    if (starts.length ** 2 > MOST_BLOCKS) return [];
    return starts.flatMap((row) =>
      starts.map((column) => {
        const last = {
          row: Math.min(size, row + side - 1),
          column: Math.min(size, column + side - 1),
        };
        return [{ row, column }, last];
      })
    );
  };
  const change =
    ([from, to]: Position[], simplify: (amount: number) => number): Lazy<Grid | undefined> =>
    () => {
      const cells = grid.cells.slice();
      for (let row = from.row; row <= to.row; row++) {
        for (let column = from.column; column <= to.column; column++) {
          const i = indexOf({ row, column }, size);
          cells[i] = simplify(cells[i]);
        }
      }
      return cells.some((amount, i) => amount !== grid.cells[i])
        ? new Grid(size, cells)
        : undefined;
    };
  // Each rounding lowers an amount or leaves it, so reducing comes to an end.
  const roundings = [100, 10, 5].map((unit) => (amount: number): number =>
    amount > unit ? amount - amount % unit : amount
  );
  const lowerings = [100, 10].map((unit) => (amount: number): number =>
    amount > unit && amount % unit === 0 ? amount - unit : amount
  );
  return [
    ...[size, ...halvings(size)].flatMap(blocks).map((block) => change(block, () => 0)),
    ...[size, 1].flatMap(blocks).flatMap((block) =>
      [...roundings, ...lowerings].map((simplify) => change(block, simplify))
    ),
  ];
}
