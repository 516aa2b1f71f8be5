import type { Position } from "../../grid/geometry.ts";
import { Grid } from "../../grid/grid.ts";
import { OBSTACLE } from "../scenario.ts";

/** The bits of a cell's state. DUSTY is 1, so that it can be counted and multiplied by. */
export const DUSTY = 1;
export const WALL = 2;
export const ROBOT = 4;
/** The cell is in the frontier. */
const LISTED = 8;
/** The cell's walled region has no dust, and so never will. */
export const SPOTLESS = 16;

/**
 * The room, with a border of walls so that every floor cell has four neighbours.
 *
 * - A dusty cell holds `levels[cell] + base`, so accumulation only has to raise `base`.
 * - Every clean cell next to dust is in the frontier, so diffusion looks nowhere else. The frontier
 *   may also hold clean cells whose dusty neighbours have since been cleaned.
 */
export class Floor {
  readonly width: number;
  base = 0;
  total = 0;
  /** The number of dusty cells. */
  dusty = 0;
  frontier: number[] = [];
  effort = 0;

  private constructor(
    readonly size: number,
    readonly states: Uint8Array,
    readonly levels: Float64Array,
  ) {
    this.width = size + 2;
  }

  static from({ size, cells }: Grid): Floor {
    const area = (size + 2) ** 2;
    const floor = new Floor(size, new Uint8Array(area).fill(WALL), new Float64Array(area));
    const { states, levels, frontier } = floor;
    let total = 0, dusty = 0;
    for (let row = 1, i = 0; row <= size; row++) {
      for (let cell = row * floor.width + 1, end = cell + size; cell < end; cell++) {
        const dust = cells[i++];
        if (dust > 0) {
          states[cell] = DUSTY;
          total += levels[cell] = dust;
          dusty++;
        } else if (dust === 0) {
          states[cell] = LISTED;
          frontier.push(cell);
        }
      }
    }
    return Object.assign(floor, { total, dusty });
  }

  clone(): Floor {
    const { base, total, dusty } = this;
    const copy = new Floor(this.size, this.states.slice(), this.levels.slice());
    return Object.assign(copy, { base, total, dusty, frontier: this.frontier.slice() });
  }

  cellAt({ row, column }: Position): number {
    return row * this.width + column;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.width), column: cell % this.width };
  }

  /** 0 for a clean cell or a wall. */
  dustAt(cell: number): number {
    return (this.levels[cell] + this.base) * (this.states[cell] & DUSTY);
  }

  /** Removes up to `power` from a cell. */
  wipe(cell: number, power: number): void {
    if (!(this.states[cell] & DUSTY)) return;
    const dust = this.levels[cell] + this.base;
    if (dust > power) {
      this.levels[cell] -= power;
      this.total -= power;
      return;
    }
    this.total -= dust;
    this.dusty--;
    this.states[cell] ^= DUSTY | LISTED;
    this.frontier.push(cell);
  }

  /** Returns the dust added. */
  accumulate(amount: number): number {
    this.base += amount;
    this.total += amount * this.dusty;
    return amount * this.dusty;
  }

  /** Returns the dust added. */
  diffuse(divisor: number): number {
    const { states, levels, width, base, frontier } = this;
    const next: number[] = [];
    let added = 0, gainers = 0;
    // A cell's new level counts for nothing until the second loop marks it dusty: all sums come first.
    for (let i = 0; i < frontier.length; i++) {
      const cell = frontier[i];
      const sum = this.dustAt(cell - 1) + this.dustAt(cell + 1) + this.dustAt(cell - width) +
        this.dustAt(cell + width);
      if (sum >= divisor) {
        const gained = Math.floor(sum / divisor);
        levels[cell] = gained - base;
        added += gained;
        frontier[gainers++] = cell;
      } else if (sum > 0) next.push(cell);
      else states[cell] ^= LISTED;
    }
    for (let i = 0; i < gainers; i++) {
      const cell = frontier[i];
      states[cell] ^= DUSTY | LISTED;
      this.#list(cell - 1, next);
      this.#list(cell + 1, next);
      this.#list(cell - width, next);
      this.#list(cell + width, next);
    }
    this.effort += 4 * frontier.length;
    this.frontier = next;
    this.dusty += gainers;
    this.total += added;
    return added;
  }

  #list(cell: number, frontier: number[]): void {
    if (this.states[cell] & (DUSTY | WALL | LISTED)) return;
    this.states[cell] |= LISTED;
    frontier.push(cell);
  }

  toGrid(): Grid {
    const { size, width, states, levels, base } = this;
    const cells = this.total < 2 ** 31
      ? new Int32Array(size * size)
      : new Float64Array(size * size);
    for (let row = 1, i = 0; row <= size; row++) {
      for (let cell = row * width + 1, end = cell + size; cell < end; cell++) {
        const state = states[cell];
        cells[i++] = state & DUSTY ? levels[cell] + base : state & WALL ? OBSTACLE : 0;
      }
    }
    return new Grid(size, cells);
  }
}
