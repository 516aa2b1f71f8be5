import { type Floor, STATE } from "./floor.ts";

const { DUSTY, ROBOT, WALL } = STATE;

export const UNREACHABLE = 2 ** 29;

/**
 * For each clean cell, a lower bound on the path from it to unclaimed dust. It is exact when built.
 * Robots that claim dust only lengthen paths, so it stays a bound for the rest of the move phase,
 * as long as each cell that a robot may leave is opened first.
 */
export class DistanceField {
  readonly bounds: Int32Array;
  readonly #floor: Floor;
  readonly #queue: Int32Array;

  constructor(floor: Floor) {
    this.#floor = floor;
    this.bounds = new Int32Array(floor.states.length);
    this.#queue = new Int32Array(floor.states.length);
  }

  /** Spreads outward from the frontier, and returns the number of cells reached. */
  build(): number {
    const { states, frontier, listed } = this.#floor;
    this.bounds.fill(UNREACHABLE);
    let queued = 0;
    for (const cell of frontier.subarray(0, listed)) {
      if (states[cell] & ROBOT || this.#throughNeighbours(cell) !== 1) continue;
      this.bounds[cell] = 1;
      this.#queue[queued++] = cell;
    }
    return this.#spread(queued);
  }

  /** Lets paths cross a robot's cell, and returns the number of cells whose bound fell. */
  open(cell: number): number {
    const bound = this.bounds[cell] = this.#throughNeighbours(cell);
    this.#queue[0] = cell;
    return bound < UNREACHABLE ? this.#spread(1) : 0;
  }

  #throughNeighbours(cell: number): number {
    const { width } = this.#floor;
    const across = Math.min(this.#boundAt(cell - 1), this.#boundAt(cell + 1));
    const along = Math.min(this.#boundAt(cell - width), this.#boundAt(cell + width));
    return Math.min(across + 1, along + 1, UNREACHABLE);
  }

  #boundAt(cell: number): number {
    const state = this.#floor.states[cell];
    return state & (WALL | ROBOT) ? UNREACHABLE : state & DUSTY ? 0 : this.bounds[cell];
  }

  /** The queued cells share one bound, so this is a breadth-first search: no cell is queued twice. */
  #spread(queued: number): number {
    const { states, sides } = this.#floor;
    const { bounds } = this;
    const queue = this.#queue;
    for (let head = 0; head < queued; head++) {
      const cell = queue[head];
      const bound = bounds[cell] + 1;
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (bounds[next] <= bound || states[next] & (DUSTY | WALL | ROBOT)) continue;
        bounds[next] = bound;
        queue[queued++] = next;
      }
    }
    return queued;
  }
}
