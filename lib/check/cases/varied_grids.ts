import { SeededRandom } from "../../base/seeded_random.ts";
import { indexOf, type Position, positionOf } from "../../grid/geometry.ts";
import { Grid } from "../../grid/grid.ts";

/** This many consecutive seeds give every rotation and mirror image of a square. */
export const SYMMETRIES = 8;

/** The grid turned or mirrored, with some amounts redrawn up to `most`; and where its cells went. */
export function varied(
  { size, cells }: Grid,
  seed: number,
  most: number,
): { grid: Grid; moved(cell: Position): Position } {
  const rng = new SeededRandom(seed);
  const [swaps, flipsRows, flipsColumns] = [seed & 1, seed & 2, seed & 4];
  const moved = (cell: Position): Position => {
    const [row, column] = swaps ? [cell.column, cell.row] : [cell.row, cell.column];
    return {
      row: flipsRows ? size + 1 - row : row,
      column: flipsColumns ? size + 1 - column : column,
    };
  };
  const copy = new Int32Array(cells.length);
  for (const [i, amount] of cells.entries()) {
    copy[indexOf(moved(positionOf(i, size)), size)] = amount > 0 && rng.chance(0.4)
      ? rng.between(1, most)
      : amount;
  }
  return { grid: new Grid(size, copy), moved };
}
