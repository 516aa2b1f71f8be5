// Steps for any pattern, any amounts, any cell.
import { type Heading, indexOf } from "../../grid/geometry.ts";
import type { Cells } from "../../grid/grid.ts";
import type { Share } from "../rules.ts";
import { type Leg, safeSteps } from "../spiral.ts";
import { InnerLegStepper } from "./inner_leg.ts";
import { type RotatedPattern, rotatedPatterns, scatter } from "./rotated_pattern.ts";

/**
 * Moves sand a leg at a time: with `InnerLegStepper` where it can, and step by step from there. A step
 * only adds and subtracts, so a leg with known piles can be replayed on any board.
 */
export class Stepper {
  readonly #size: number;
  readonly #cells: Cells;
  readonly #patterns: Readonly<Record<Heading, RotatedPattern>>;
  readonly #safeSteps: number;
  readonly #innerLeg: InnerLegStepper;

  constructor(size: number, cells: Cells, pattern: readonly Share[]) {
    this.#size = size;
    this.#cells = cells;
    this.#patterns = rotatedPatterns(pattern, size);
    this.#safeSteps = safeSteps(size, pattern);
    this.#innerLeg = new InnerLegStepper(cells, size);
  }

  /** Makes the leg's steps but the first `done`, notes their piles in `piles`, and returns the loss. */
  advance(leg: Leg, done: number, piles: Cells | undefined): number {
    const rotated = this.#patterns[leg.heading];
    const { offset } = rotated.ahead;
    const first = indexOf(leg.first, this.#size);
    done += this.#innerLeg.advance(
      first + Math.imul(done, offset),
      this.#safeIn(leg) - done,
      rotated,
      piles,
      leg.before + done,
    );
    let lost = 0;
    for (let i = done; i < leg.length; i++) {
      const cell = first + Math.imul(i, offset);
      const pile = this.#cells[cell];
      if (piles) piles[leg.before + i] = pile;
      lost += scatter(this.#cells, this.#size, cell, rotated, pile);
    }
    return lost;
  }

  /** Makes the leg's steps again with the piles in `piles`. */
  replay(leg: Leg, piles: Cells): void {
    const rotated = this.#patterns[leg.heading];
    const first = indexOf(leg.first, this.#size);
    const done = this.#innerLeg.replay(first, this.#safeIn(leg), rotated, piles, leg.before);
    for (let i = done; i < leg.length; i++) {
      scatter(
        this.#cells,
        this.#size,
        first + Math.imul(i, rotated.ahead.offset),
        rotated,
        piles[leg.before + i],
      );
    }
  }

  #safeIn({ before, length }: Leg): number {
    return Math.min(length, this.#safeSteps - before);
  }
}
