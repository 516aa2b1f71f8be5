// The general path: any pattern, any amounts, any cell.
import { type Heading, indexOf } from "../../grid/geometry.ts";
import type { Cells } from "../../grid/grid.ts";
import type { Share } from "../rules.ts";
import { type Leg, safeSteps } from "../spiral.ts";
import { Convoy } from "./inner_leg.ts";
import { type Aim, aimsFor } from "./rotated_pattern.ts";

/**
 * Moves sand a leg at a time: by convoy as far as that goes, and step by step from there. A step
 * only adds and subtracts, so a leg with known piles can be replayed on any board.
 */
export class Sandbox {
  readonly #size: number;
  readonly #cells: Cells;
  readonly #aims: Readonly<Record<Heading, Aim>>;
  readonly #safeSteps: number;
  readonly #convoy: Convoy;

  constructor(size: number, cells: Cells, pattern: readonly Share[]) {
    this.#size = size;
    this.#cells = cells;
    this.#aims = aimsFor(pattern, size);
    this.#safeSteps = safeSteps(size, pattern);
    this.#convoy = new Convoy(cells);
  }

  /** Makes the leg's steps but the first `done`, notes their piles in `log`, and returns the loss. */
  advance(leg: Leg, done: number, log: Cells | undefined): number {
    const aim = this.#aims[leg.heading];
    const { jump } = aim.ahead;
    const first = indexOf(leg.first, this.#size);
    done += this.#convoy.advance(
      first + Math.imul(done, jump),
      this.#safeIn(leg) - done,
      aim,
      log,
      leg.before + done,
    );
    let lost = 0;
    for (let i = done; i < leg.length; i++) {
      const cell = first + Math.imul(i, jump);
      const pile = this.#cells[cell];
      if (log) log[leg.before + i] = pile;
      lost += this.#scatter(cell, aim, pile);
    }
    return lost;
  }

  /** Makes the leg's steps again with the piles in `log`. */
  replay(leg: Leg, log: Cells): void {
    const aim = this.#aims[leg.heading];
    const first = indexOf(leg.first, this.#size);
    const done = this.#convoy.replay(first, this.#safeIn(leg), aim, log, leg.before);
    for (let i = done; i < leg.length; i++) {
      this.#scatter(first + Math.imul(i, aim.ahead.jump), aim, log[leg.before + i]);
    }
  }

  #safeIn({ before, length }: Leg): number {
    return Math.min(length, this.#safeSteps - before);
  }

  /** Returns the sand lost. */
  #scatter(cell: number, { shares, ahead }: Aim, pile: number): number {
    const size = this.#size;
    const cells = this.#cells;
    const row = cell / size | 0;
    const column = cell - row * size;
    let alpha = pile;
    let lost = 0;
    cells[cell] -= pile;
    for (let i = 0; i <= shares.length; i++) {
      const to = i < shares.length ? shares[i] : ahead;
      const sand = to === ahead ? alpha : Math.floor(pile * to.percent / 100);
      alpha -= sand;
      // As unsigned numbers, the negative ones are too large as well.
      if ((row + to.row) >>> 0 < size && (column + to.column) >>> 0 < size) {
        cells[cell + to.jump] += sand;
      } else lost += sand;
    }
    return lost;
  }
}
