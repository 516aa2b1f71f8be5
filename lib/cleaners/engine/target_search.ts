import { DistanceField, UNREACHABLE } from "./distance_field.ts";
import { type Floor, STATE } from "./floor.ts";

const { DUSTY, ROBOT, SPOTLESS, WALL } = STATE;

/** Larger than any cell, so that the smallest target wins: by row, and then by column. */
export const NOWHERE = 2 ** 29;
/** A search was ended, because building a distance field is now cheaper. */
const TOO_COSTLY = -1;

/**
 * Finds each robot's target. Most searches end within a few cells, so it starts with plain
 * searches, and builds a distance field only after searches have cost about as much as one.
 */
export class TargetSearch {
  /** The length of the path to the last target found. */
  distance = 0;
  effort = 0;
  readonly #floor: Floor;
  /** A cell was seen by the current search if its stamp is the current one. */
  #stamps = new Int32Array(0);
  #stamp = 0;
  #queue = new Int32Array(0);
  #field: DistanceField | undefined;
  #fieldIsValid = false;
  /** The effort at which the next field is due. */
  #fieldDue = 0;
  #fieldsBuilt = 0;
  #spotlessDue = 0;
  /** Whether the last bounded search left out a cell that a larger limit would take. */
  #pruned = false;

  constructor(floor: Floor) {
    this.#floor = floor;
  }

  startTurn(): void {
    this.#fieldIsValid = false;
    this.#postponeField();
  }

  nearestDust(from: number): number {
    const { states, sides } = this.#floor;
    if (states[from] & SPOTLESS) return NOWHERE;
    this.#open(from);
    // The sides come in reading order, so the first with unclaimed dust is the target.
    this.distance = 1;
    for (let side = 0; side < 4; side++) {
      const next = from + sides[side];
      if ((states[next] & (DUSTY | ROBOT)) === DUSTY) return next;
    }
    const target = this.#searchUntil(from, this.#fieldDue);
    if (target !== TOO_COSTLY) return target;
    this.#buildField(from);
    this.#open(from);
    return this.#searchUntil(from, Infinity);
  }

  /** The robot may leave its cell, so paths may come to cross it. */
  #open(from: number): void {
    if (this.#fieldIsValid) this.effort += this.#field!.open(from);
  }

  #postponeField(): void {
    this.#fieldDue = this.effort + (this.#floor.states.length >> 2);
  }

  #buildField(from: number): void {
    this.#field ??= new DistanceField(this.#floor);
    this.effort = Math.max(this.effort, this.#fieldDue) + this.#field.build();
    this.#fieldIsValid = true;
    // A region that still had dust at the last look usually has some now, so the looks get rarer.
    if (++this.#fieldsBuilt >= this.#spotlessDue && !this.#markIfSpotless(from)) {
      this.#spotlessDue = 2 * this.#fieldsBuilt;
    }
    this.#postponeField();
  }

  /** The bound may be stale, so the limit on the path's length is raised until no cell is skipped. */
  #searchUntil(from: number, due: number): number {
    if (!this.#fieldIsValid) return this.#search(from, undefined, 0, due);
    const { bounds } = this.#field!;
    if (bounds[from] === UNREACHABLE) return NOWHERE;
    for (let slack = 0;; slack = 4 * slack + 2) {
      const target = this.#search(from, bounds, bounds[from] + slack, due);
      if (target !== NOWHERE || !this.#pruned) return target;
    }
  }

  /**
   * Searches ring by ring, up to the first ring with dust. With `bounds`, it skips cells that lie on
   * no path within `limit`; if a nearest target is within it, all paths to all of them remain.
   */
  #search(from: number, bounds: Int32Array | undefined, limit: number, due: number): number {
    const stamp = this.#begin(from);
    const { states, sides } = this.#floor;
    const stamps = this.#stamps;
    const queue = this.#queue;
    const affordable = Math.min(due - this.effort, states.length) | 0;
    let head = 0;
    let queued = 1;
    let distance = 0;
    let target = NOWHERE;
    let pruned = false;
    while (head < queued && target === NOWHERE) {
      if (queued > affordable) return TOO_COSTLY;
      distance++;
      for (const ringEnd = queued; head < ringEnd; head++) {
        for (let side = 0; side < 4; side++) {
          const cell = queue[head] + sides[side];
          const state = states[cell];
          if (stamps[cell] === stamp || state & (WALL | ROBOT)) continue;
          stamps[cell] = stamp;
          if (state & DUSTY) target = Math.min(target, cell);
          else if (bounds === undefined || distance + bounds[cell] <= limit) queue[queued++] = cell;
          else pruned ||= bounds[cell] < UNREACHABLE;
        }
      }
    }
    this.effort += queued;
    this.distance = distance;
    this.#pruned = pruned;
    return target;
  }

  /** Dust never crosses a wall, so robots in a region without any need never search again. */
  #markIfSpotless(from: number): boolean {
    const stamp = this.#begin(from);
    const { states, sides } = this.#floor;
    const stamps = this.#stamps;
    const queue = this.#queue;
    let queued = 1;
    for (let head = 0; head < queued; head++) {
      for (let side = 0; side < 4; side++) {
        const cell = queue[head] + sides[side];
        if (states[cell] & DUSTY) return false;
        if (stamps[cell] === stamp || states[cell] & WALL) continue;
        stamps[cell] = stamp;
        queue[queued++] = cell;
      }
    }
    for (let i = 0; i < queued; i++) states[queue[i]] |= SPOTLESS;
    return true;
  }

  /** Starts a search, and returns its stamp. The buffers are made here, since checkpoints never search. */
  #begin(from: number): number {
    if (this.#stamp === 0) {
      this.#stamps = new Int32Array(this.#floor.states.length);
      this.#queue = new Int32Array(this.#floor.states.length);
    }
    this.#queue[0] = from;
    return this.#stamps[from] = ++this.#stamp;
  }
}
