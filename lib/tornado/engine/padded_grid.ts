import type { Cells } from "../../grid/grid.ts";
import { type Scenario, totalSand } from "../scenario.ts";

/**
 * Sand is never made, so no cell can hold more than the total. At our limits, 100 times the total
 * is still exact in a double.
 */
export function cellsTypeFor(scenario: Scenario): Int32ArrayConstructor | Float64ArrayConstructor {
  return totalSand(scenario) < 2 ** 31 ? Int32Array : Float64Array;
}

/** Getting new memory takes a fifth of a run's time, so the next grid takes over this one's. */
let lastCells: WeakRef<Cells> | undefined;

/**
 * The grid with a margin that collects lost sand, so that the outer rings need no bounds checks.
 * It is valid until the next one is made.
 */
export class PaddedGrid {
  readonly size: number;
  readonly cells: Cells;
  readonly #margin: number;

  constructor(scenario: Scenario, margin: number) {
    this.size = scenario.size + 2 * margin;
    const type = cellsTypeFor(scenario);
    const last = lastCells?.deref();
    const isReused = last instanceof type && last.length === this.size * this.size;
    this.cells = isReused ? last : new type(this.size * this.size);
    if (!isReused) lastCells = new WeakRef(this.cells);
    this.cells.fill(0, 0, margin * (this.size + 1)).fill(0, (this.size - margin) * this.size);
    this.#margin = margin;
    for (let row = 0; row < scenario.size; row++) {
      const sand = scenario.sand.cells.subarray(row * scenario.size, (row + 1) * scenario.size);
      const start = (row + margin) * this.size + margin;
      this.cells.set(sand, start);
      for (let i = 0; i < 2 * margin; i++) this.cells[start + scenario.size + i] = 0;
    }
  }

  get sandInMargin(): number {
    const { size, cells } = this;
    const margin = this.#margin;
    let sand = 0;
    let cell = 0;
    // In the array, one row's right margin is followed directly by the next row's left margin.
    for (let row = margin; row < size - margin; row++) {
      for (; cell < row * size + margin; cell++) sand += cells[cell];
      cell = (row + 1) * size - margin;
    }
    for (; cell < cells.length; cell++) sand += cells[cell];
    return sand;
  }
}
