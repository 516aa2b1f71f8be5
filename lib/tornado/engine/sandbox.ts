// The general path: any pattern, any amounts, a leg at a time.
import { FORWARD, indexOf, rotate } from "../../grid/geometry.ts";
import type { Share } from "../rules.ts";
import type { Leg } from "../spiral.ts";

export type Cells = Int32Array | Float64Array;

/**
 * Only sand that flies straight ahead can change a later pile of the same leg. So `weigh` finds
 * all of a leg's piles first, and `scatter` then lays down one share at a time along the whole leg,
 * with one bounds check a share where a step-by-step loop needs one a cell.
 */
export class Sandbox {
  readonly #size: number;
  readonly #cells: Cells;
  readonly #pattern: readonly Share[];
  readonly #straightAhead: readonly Share[];
  readonly #percents: Int32Array;
  /** Scratch, a place for each step of a leg. */
  readonly #carried: Cells;

  constructor(size: number, cells: Cells, pattern: readonly Share[]) {
    this.#size = size;
    this.#cells = cells;
    this.#pattern = pattern;
    this.#straightAhead = pattern.filter(({ row, column }) => row === 0 && column < 0);
    this.#percents = Int32Array.from(pattern, ({ percent }) => percent);
    this.#carried = cells.slice(0, size);
  }

  /** Writes the piles that `leg` lifts to `piles`, from index `at`. The board does not change. */
  weigh({ first, heading, length }: Leg, piles: Cells, at: number): void {
    const cells = this.#cells, percents = this.#percents, straightAhead = this.#straightAhead;
    const stride = FORWARD[heading].row * this.#size + FORWARD[heading].column;
    const arriving = this.#carried.fill(0, 0, length);
    for (let i = 0, cell = indexOf(first, this.#size), alpha = 0; i < length; i++, cell += stride) {
      const pile = piles[at + i] = cells[cell] + arriving[i] + alpha;
      alpha = pile;
      for (let s = 0; s < percents.length; s++) alpha -= shareOf(pile, percents[s]);
      for (let s = 0; s < straightAhead.length; s++) {
        const { column, percent } = straightAhead[s];
        if (i - column < length) arriving[i - column] += shareOf(pile, percent);
      }
    }
  }

  /**
   * Moves the leg's piles, and returns the sand lost. It only adds and subtracts, so legs can be
   * applied in any order, and a `sign` of -1 undoes one exactly.
   */
  scatter(leg: Leg, piles: Cells, at: number, sign: 1 | -1): number {
    const remains = this.#carried;
    const { row, column } = FORWARD[leg.heading];
    this.#lay(leg, 0, 0, 100, piles, at, -sign);
    for (let i = 0; i < leg.length; i++) remains[i] = piles[at + i];
    let lost = 0;
    for (const share of this.#pattern) {
      const to = rotate(share, leg.heading);
      lost += this.#lay(leg, to.row, to.column, share.percent, piles, at, sign);
    }
    return lost + this.#lay(leg, row, column, 100, remains, 0, sign);
  }

  /** Lays `percent` of each pile at an offset, takes it off the remains, and returns what missed. */
  #lay(
    leg: Leg,
    down: number,
    right: number,
    percent: number,
    piles: Cells,
    at: number,
    sign: number,
  ): number {
    const size = this.#size, cells = this.#cells, remains = this.#carried, { length } = leg;
    const forward = FORWARD[leg.heading];
    const row = leg.first.row + down, column = leg.first.column + right;
    const across = forward.row === 0 ? row : column, along = forward.row === 0 ? column : row;
    // Steps from `enter` up to `leave` land on the grid.
    const enter = forward.row + forward.column > 0 ? 1 - along : along - size;
    const leave = across >= 1 && across <= size ? enter + size : enter;
    const stride = forward.row * size + forward.column;
    let lost = 0;
    for (let i = 0, cell = (row - 1) * size + column - 1; i < length; i++, cell += stride) {
      const sand = shareOf(piles[at + i], percent);
      remains[i] -= sand;
      if (i >= enter && i < leave) cells[cell] += sign * sand;
      else lost += sand;
    }
    return lost;
  }
}

/** Below this, a pile times a percentage fits 32 bits. */
const SMALL_PILE = 2 ** 24;

/** Integer division by a constant compiles to a multiplication; Math.floor is far slower. */
export function shareOf(pile: number, percent: number): number {
  return pile < SMALL_PILE ? Math.imul(pile, percent) / 100 | 0 : Math.floor(pile * percent / 100);
}
