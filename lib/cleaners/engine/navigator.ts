import { DistanceField, sideStep, UNREACHABLE } from "./distance_field.ts";
import { type Floor, STATE } from "./floor.ts";

const { DUSTY, ROBOT, SPOTLESS, WALL } = STATE;

/** Larger than any cell, so that the smallest target wins: by row, and then by column. */
export const NOWHERE = 2 ** 30;

/**
 * Finds each robot's target. Most searches end within a few cells, so it starts plainly, and pays
 * for a distance field only after searches have cost about as much as one.
 */
export class Navigator {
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
    const { states, width } = this.#floor;
    if (states[from] & SPOTLESS) return NOWHERE;
    if (this.effort > this.#fieldDue) this.#survey(from);
    if (this.#fieldIsValid) return this.#searchWithField(from, this.#field!);
    // The sides come in reading order, so the first with unclaimed dust is the target.
    this.distance = 1;
    for (let side = 0; side < 4; side++) {
      const next = from + sideStep(side, width);
      if ((states[next] & (DUSTY | ROBOT)) === DUSTY) return next;
    }
    return this.#search(from, undefined, 0);
  }

  #postponeField(): void {
    this.#fieldDue = this.effort + (this.#floor.states.length >> 2);
  }

  #survey(from: number): void {
    if (!this.#fieldIsValid) this.#markIfSpotless(from);
    this.#field ??= new DistanceField(this.#floor);
    this.effort += this.#field.build();
    this.#fieldIsValid = true;
    this.#postponeField();
  }

  /** The bound may be stale, so the limit on the path's length is raised until it cuts nothing. */
  #searchWithField(from: number, field: DistanceField): number {
    this.effort += field.open(from);
    if (field.bounds[from] === UNREACHABLE) return NOWHERE;
    for (let slack = 0;; slack = 4 * slack + 2) {
      const target = this.#search(from, field.bounds, field.bounds[from] + slack);
      if (target !== NOWHERE || !this.#pruned) return target;
    }
  }

  /**
   * Searches ring by ring, up to the first ring with dust. With `bounds`, it skips cells that lie on
   * no path within `limit`; if a nearest target is within it, all paths to all of them remain.
   */
  #search(from: number, bounds: Int32Array | undefined, limit: number): number {
    const stamp = this.#begin(from);
    const { states, width } = this.#floor, stamps = this.#stamps, queue = this.#queue;
    let head = 0, queued = 1, distance = 0, target = NOWHERE, pruned = false;
    while (head < queued && target === NOWHERE) {
      distance++;
      for (const ringEnd = queued; head < ringEnd; head++) {
        for (let side = 0; side < 4; side++) {
          const cell = queue[head] + sideStep(side, width), state = states[cell];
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
  #markIfSpotless(from: number): void {
    const stamp = this.#begin(from);
    const { states, width } = this.#floor, stamps = this.#stamps, queue = this.#queue;
    let queued = 1;
    for (let head = 0; head < queued; head++) {
      for (let side = 0; side < 4; side++) {
        const cell = queue[head] + sideStep(side, width);
        if (states[cell] & DUSTY) return;
        if (stamps[cell] === stamp || states[cell] & WALL) continue;
        stamps[cell] = stamp;
        queue[queued++] = cell;
      }
    }
    for (let i = 0; i < queued; i++) states[queue[i]] |= SPOTLESS;
  }

  /** Starts a search, and returns its stamp. Checkpoints never search, so scratch comes late. */
  #begin(from: number): number {
    if (this.#stamp === 0) {
      this.#stamps = new Int32Array(this.#floor.states.length);
      this.#queue = new Int32Array(this.#floor.states.length);
    }
    this.#queue[0] = from;
    return this.#stamps[from] = ++this.#stamp;
  }
}
