// Steps for any pattern, where they are too far from the edge to lose sand.
import type { Cells } from "../../grid/grid.ts";
import type { RotatedPattern, RotatedShare } from "./rotated_pattern.ts";

/** Below this, a pile times a percentage fits 32 bits. */
export const SMALL_PILE = 2 ** 24;

/**
 * Only sand that flies straight ahead can change a later pile of the same leg. So this first
 * walks the leg with that sand alone, and then adds each other share in one loop of its own.
 * Both methods stop at a pile that is not small, and return the number of steps made.
 */
export class InnerLegStepper {
  readonly #cells: Cells;
  /** α for the commonest piles, filled in on first need. */
  readonly #alphas: Int16Array;

  /** The piles of the current leg. */
  readonly #legPiles: Int32Array;

  constructor(cells: Cells, size: number) {
    this.#legPiles = new Int32Array(size);
    this.#cells = cells;
    this.#alphas = new Int16Array(Math.min(8192, cells.length >> 3));
  }

  /**
   * Lifts up to `steps` cells from `first` on, and notes their piles in `piles` from `at` on. Only cells
   * still to be lifted stay correct: sand that lands on finished rings is not added. `replay` adds all.
   */
  advance(
    first: number,
    steps: number,
    rotated: RotatedPattern,
    piles: Cells | undefined,
    at: number,
  ): number {
    const cells = this.#cells;
    const legPiles = this.#legPiles;
    const { straight, ahead: { offset } } = rotated;
    let step = 0;
    let cell = first;
    let alpha = 0;
    for (; step < steps && cells[cell] + alpha < SMALL_PILE; step++, cell += offset) {
      const pile = legPiles[step] = cells[cell] + alpha;
      if (piles) piles[at + step] = pile;
      alpha = this.#alphaOf(pile, rotated);
      for (let i = 0; i < straight.length; i++) {
        cells[cell + straight[i].offset] += shareOf(pile, straight[i].percent);
      }
    }
    if (step > 0) cells[cell] += alpha;
    for (const share of rotated.outward) addShare(legPiles, cells, first, offset, 0, step, share);
    const start = Math.min(step, rotated.corner);
    const end = Math.max(rotated.corner, step - rotated.corner);
    for (const share of rotated.inward) {
      addShare(legPiles, cells, first, offset, 0, start, share);
      addShare(legPiles, cells, first, offset, end, step, share);
    }
    return step;
  }

  /** Makes steps again with the piles in `piles`. */
  replay(first: number, steps: number, rotated: RotatedPattern, piles: Cells, at: number): number {
    const cells = this.#cells;
    const legPiles = this.#legPiles;
    const { offset } = rotated.ahead;
    let step = 0;
    for (let cell = first; step < steps && piles[at + step] < SMALL_PILE; step++, cell += offset) {
      const pile = legPiles[step] = piles[at + step];
      cells[cell] -= pile;
      cells[cell + offset] += this.#alphaOf(pile, rotated);
    }
    for (const share of rotated.shares) {
      addShare(legPiles, cells, first, offset, 0, step, share);
    }
    return step;
  }

  #alphaOf(pile: number, { shares }: RotatedPattern): number {
    const alphas = this.#alphas;
    if (pile < alphas.length && alphas[pile] > 0) return alphas[pile];
    let alpha = pile;
    for (let i = 0; i < shares.length; i++) alpha -= shareOf(pile, shares[i].percent);
    if (pile < alphas.length) alphas[pile] = alpha;
    return alpha;
  }
}

/** Unsigned division by a constant compiles to a multiplication; signed division does not. */
export function shareOf(pile: number, percent: number): number {
  return (Math.imul(pile, percent) >>> 0) / 100 >>> 0;
}

/** Adds one share of the piles from `start` up to `end`. */
function addShare(
  legPiles: Int32Array,
  cells: Cells,
  first: number,
  offset: number,
  start: number,
  end: number,
  share: RotatedShare,
): void {
  const { percent } = share;
  let cell = first + Math.imul(start, offset) + share.offset | 0;
  for (let step = start; step < end; step++, cell = cell + offset | 0) {
    cells[cell] += shareOf(legPiles[step], percent);
  }
}
