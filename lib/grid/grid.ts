import {
  expectPosition,
  formatPosition,
  indexOf,
  isInside,
  type Position,
  type PositionLike,
  positionOf,
} from "./geometry.ts";

export type Cells = Int32Array | Float64Array;

/** A square board of whole numbers, to read. A negative cell is an obstacle. */
export class Grid {
  /** The number of rows, and of columns. */
  readonly size: number;
  /** The cells row by row, for code that needs speed. */
  readonly cells: Int32Array | Float64Array;

  /** Wraps `cells` without copying them. */
  constructor(size: number, cells: Int32Array | Float64Array) {
    this.size = size;
    this.cells = cells;
  }

  /** The amount in one cell. Throws a `RangeError` if the cell is off the grid. */
  at(position: PositionLike): number {
    // Positions come in many shapes, so each read of a property is slow, and there are only these two.
    const row = (position as Position | undefined)?.row;
    const column = (position as Position | undefined)?.column;
    if (typeof row !== "number" || typeof column !== "number") {
      return this.at(expectPosition(position, "the cell"));
    }
    const { size } = this;
    const isOnGrid = row >= 1 && row <= size && column >= 1 && column <= size;
    const amount = isOnGrid ? this.cells[(row - 1) * size + column - 1] : undefined;
    if (amount !== undefined) return amount;
    throw new RangeError(
      `cannot read ${formatPosition({ row, column })}: rows and columns go from 1 to ${size}`,
    );
  }

  /** The sum of all cells but the obstacles. */
  get total(): number {
    const { cells } = this;
    let sum = 0;
    for (let i = 0; i < cells.length; i++) if (cells[i] > 0) sum += cells[i];
    return sum;
  }

  /** The largest amount in a cell; at least 0. */
  get max(): number {
    const { cells } = this;
    let most = 0;
    for (let i = 0; i < cells.length; i++) if (cells[i] > most) most = cells[i];
    return most;
  }

  /** A grid with the same amounts, in cells of its own. */
  copy(): Grid {
    return new Grid(this.size, this.cells.slice());
  }

  /** The rows as plain arrays. */
  toArray(): number[][] {
    const { size, cells } = this;
    return Array.from({ length: size }, (_, i) => [...cells.subarray(i * size, (i + 1) * size)]);
  }
}

/** The textbooks' working board. Doubles hold every amount that our limits allow. */
export class Board extends Grid {
  constructor(start: Grid) {
    super(start.size, new Float64Array(start.cells));
  }

  contains(cell: Position): boolean {
    return isInside(cell, this.size);
  }

  set(cell: Position, amount: number): void {
    this.cells[indexOf(cell, this.size)] = amount;
  }

  /** Every cell, in reading order. */
  *positions(): Generator<Position> {
    for (let i = 0; i < this.cells.length; i++) yield positionOf(i, this.size);
  }
}

export function differingCells(a: Grid, b: Grid): Position[] {
  const cells: Position[] = [];
  for (let i = 0; i < a.cells.length; i++) {
    if (a.cells[i] !== b.cells[i]) cells.push(positionOf(i, a.size));
  }
  return cells;
}

/** The judges' layout: a line a row, with spaces between the cells. */
export function formatGrid({ size, cells }: Grid): string {
  const row = (_: unknown, i: number): string => cells.subarray(i * size, (i + 1) * size).join(" ");
  return Array.from({ length: size }, row).join("\n") + "\n";
}
