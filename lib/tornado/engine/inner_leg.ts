// The middle path: any pattern, for steps too far from the edge to lose sand.
import type { Cells } from "../../grid/grid.ts";
import { LIMITS } from "../scenario.ts";
import type { Aim, Throw } from "./rotated_pattern.ts";

/** Below this, a pile times a percentage fits 32 bits. */
const SMALL_PILE = 2 ** 24;
/** The piles of the stretch in hand. */
const PILES = new Int32Array(LIMITS.size.most);

/**
 * Only sand that flies straight ahead can change a later pile of the same leg. So a convoy first
 * walks the leg with that sand alone, and then lays each other share along it in one tight loop.
 * Both methods stop at a pile that is not small, and return the number of steps made.
 */
export class Convoy {
  readonly #cells: Cells;
  /** α for the commonest piles, filled in on first need. */
  readonly #alphas: Int16Array;

  constructor(cells: Cells) {
    this.#cells = cells;
    this.#alphas = new Int16Array(Math.min(8192, cells.length >> 3));
  }

  /**
   * Lifts up to `steps` cells from `first` on, and notes their piles in `log` from `at` on. Only cells
   * still to be lifted are kept true, so sand for the finished rings is not laid; `replay` lays all.
   */
  advance(first: number, steps: number, aim: Aim, log: Cells | undefined, at: number): number {
    const cells = this.#cells;
    const { straight, ahead: { jump } } = aim;
    let step = 0;
    let cell = first;
    let alpha = 0;
    for (; step < steps && cells[cell] + alpha < SMALL_PILE; step++, cell += jump) {
      const pile = PILES[step] = cells[cell] + alpha;
      if (log) log[at + step] = pile;
      alpha = this.#alphaOf(pile, aim);
      for (let i = 0; i < straight.length; i++) {
        cells[cell + straight[i].jump] += shareOf(pile, straight[i].percent);
      }
    }
    if (step > 0) cells[cell] += alpha;
    for (const share of aim.outward) lay(cells, first, jump, 0, step, share);
    for (const share of aim.inward) {
      lay(cells, first, jump, 0, Math.min(step, aim.corner), share);
      lay(cells, first, jump, Math.max(aim.corner, step - aim.corner), step, share);
    }
    return step;
  }

  /** Makes steps again with the piles in `log`. */
  replay(first: number, steps: number, aim: Aim, log: Cells, at: number): number {
    const cells = this.#cells;
    const { jump } = aim.ahead;
    let step = 0;
    for (let cell = first; step < steps && log[at + step] < SMALL_PILE; step++, cell += jump) {
      const pile = PILES[step] = log[at + step];
      cells[cell] -= pile;
      cells[cell + jump] += this.#alphaOf(pile, aim);
    }
    for (const share of aim.shares) {
      lay(cells, first, jump, 0, step, share);
    }
    return step;
  }

  #alphaOf(pile: number, { shares }: Aim): number {
    const alphas = this.#alphas;
    if (pile < alphas.length && alphas[pile] > 0) return alphas[pile];
    let alpha = pile;
    for (let i = 0; i < shares.length; i++) alpha -= shareOf(pile, shares[i].percent);
    if (pile < alphas.length) alphas[pile] = alpha;
    return alpha;
  }
}

/** Unsigned division by a constant compiles to a multiplication; signed division does not. */
function shareOf(pile: number, percent: number): number {
  return (Math.imul(pile, percent) >>> 0) / 100 >>> 0;
}

/** Lays one share of the piles from `start` up to `end`. */
function lay(
  cells: Cells,
  first: number,
  jump: number,
  start: number,
  end: number,
  share: Throw,
): void {
  const { percent } = share;
  let cell = first + Math.imul(start, jump) + share.jump | 0;
  for (let step = start; step < end; step++, cell = cell + jump | 0) {
    cells[cell] += shareOf(PILES[step], percent);
  }
}
