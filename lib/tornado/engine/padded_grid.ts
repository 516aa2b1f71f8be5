import type { Cells } from "../../grid/grid.ts";
import { type Scenario, totalSand } from "../scenario.ts";

/**
 * Sand is never made, so no cell can hold more than the total. At our limits, 100 times the total
 * is still exact in a double.
 */
export function cellsTypeFor(scenario: Scenario): Int32ArrayConstructor | Float64ArrayConstructor {
  return totalSand(scenario) < 2 ** 31 ? Int32Array : Float64Array;
}

/** Yards share this memory while they fit: fresh pages would cost a quarter of a large run. */
let spare = new ArrayBuffer(0);
const MOST_SPARE_BYTES = 16_000_000;

/** The grid with a margin that catches lost sand, so that the outer rings need no bounds checks. */
export class Yard {
  readonly size: number;
  /** Valid until the next yard is made. */
  readonly cells: Cells;
  readonly #margin: number;

  constructor(scenario: Scenario, margin: number) {
    const size = this.size = scenario.size + 2 * margin;
    const Type = cellsTypeFor(scenario);
    const bytes = size * size * Type.BYTES_PER_ELEMENT;
    const buffer = bytes <= spare.byteLength ? spare : new ArrayBuffer(bytes);
    if (bytes <= MOST_SPARE_BYTES) spare = buffer;
    this.cells = new Type(buffer, 0, size * size);
    this.#margin = margin;
    this.#eachStretchOfMargin((start, end) => this.cells.fill(0, start, end));
    for (let row = 0; row < scenario.size; row++) {
      const sand = scenario.sand.cells.subarray(row * scenario.size, (row + 1) * scenario.size);
      this.cells.set(sand, (row + margin) * size + margin);
    }
  }

  get caught(): number {
    let sand = 0;
    this.#eachStretchOfMargin((start, end) => {
      for (let i = start; i < end; i++) sand += this.cells[i];
    });
    return sand;
  }

  /** In the array, one row's right margin runs on into the next row's left. */
  #eachStretchOfMargin(visit: (start: number, end: number) => void): void {
    const { size } = this;
    const margin = this.#margin;
    let start = 0;
    for (let row = margin; row < size - margin; row++) {
      visit(start, row * size + margin);
      start = (row + 1) * size - margin;
    }
    visit(start, size * size);
  }
}
