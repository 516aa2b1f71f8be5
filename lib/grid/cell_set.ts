import { indexOf, type Position } from "./geometry.ts";

/** A set of one grid's cells. A plain Set would compare positions by identity. */
export class CellSet {
  readonly #size: number;
  readonly #indices = new Set<number>();

  constructor(size: number, cells: Iterable<Position> = []) {
    this.#size = size;
    for (const cell of cells) this.add(cell);
  }

  has(cell: Position): boolean {
    return this.#indices.has(indexOf(cell, this.#size));
  }

  add(cell: Position): void {
    this.#indices.add(indexOf(cell, this.#size));
  }

  delete(cell: Position): void {
    this.#indices.delete(indexOf(cell, this.#size));
  }
}
