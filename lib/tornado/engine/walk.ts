// Steps along any path. The spiral's engine leaves out sand that lands behind the tornado, and another
// path may come back for that.

import { HEADINGS, type Position, reachOf } from "../../grid/geometry.ts";
import type { Cells } from "../../grid/grid.ts";
import type { Route } from "../route.ts";
import type { Rules } from "../rules.ts";
import type { Scenario } from "../scenario.ts";
import { shareOf, SMALL_PILE } from "./inner_leg.ts";
import { cellsTypeFor } from "./padded_grid.ts";
import { type RotatedPattern, rotatedPatterns, scatter } from "./rotated_pattern.ts";

/** A board, and the tornado somewhere along its route. */
export class Walk {
  step = 0;
  lost = 0;
  readonly cells: Cells;
  readonly #route: Route;
  readonly #reach: number;
  /** By heading. */
  readonly #patterns: readonly RotatedPattern[];
  /** By heading: the same as plain numbers, for `scatterInside`. */
  readonly #plans: readonly Int32Array[];
  #position: Position;

  constructor(scenario: Scenario, { pattern }: Rules, route: Route) {
    const patterns = rotatedPatterns(pattern, scenario.size);
    this.cells = new (cellsTypeFor(scenario))(scenario.sand.cells);
    this.#route = route;
    this.#position = route.start;
    this.#reach = reachOf(pattern);
    this.#patterns = HEADINGS.map((heading) => patterns[heading]);
    this.#plans = this.#patterns.map(planOf);
  }

  /** Makes the steps up to and including `to`, and notes their piles in `piles`. */
  advance(to: number, piles?: Cells): this {
    const { cells } = this;
    const { size } = this.#route;
    const headings = this.#route.headings!;
    const plans = this.#plans;
    const reach = this.#reach;

    let { row, column } = this.#position;
    for (let step = this.step; step < to; step++) {
      // In HEADINGS, left and right are 0 and 2, and down and up are 1 and 3.
      const heading = headings[step];
      if (heading & 1) row += 2 - heading;
      else column += heading - 1;
      const cell = (row - 1) * size + column - 1;
      const pile = cells[cell];
      if (piles) piles[step] = pile;
      if (
        row <= reach || column <= reach || row > size - reach || column > size - reach ||
        pile >= SMALL_PILE
      ) {
        this.lost += scatter(cells, size, cell, this.#patterns[heading], pile);
        continue;
      }
      cells[cell] = 0;
      scatterInside(cells, cell, pile, plans[heading]);
    }
    this.step = to;
    this.#position = { row, column };
    return this;
  }
}

/**
 * α's offset, and then a percentage and two offsets for each pair of equal shares, which need only one
 * division. A share with no partner has its own offset twice.
 */
function planOf({ shares, ahead }: RotatedPattern): Int32Array {
  const plan = [ahead.offset];
  const left = shares.toSorted((a, b) => a.percent - b.percent);
  while (left.length > 0) {
    const share = left.pop()!;
    const isPair = left.at(-1)?.percent === share.percent && left.at(-1)?.offset !== share.offset;
    plan.push(share.percent, share.offset, (isPair ? left.pop()! : share).offset);
  }
  return Int32Array.from(plan);
}

/** A step that loses nothing, in 32-bit arithmetic. */
function scatterInside(cells: Cells, cell: number, pile: number, plan: Int32Array): void {
  let alpha = pile | 0;
  for (let i = 1; i < plan.length; i = i + 3 | 0) {
    const sand = shareOf(pile, plan[i]) | 0;
    const one = cell + plan[i + 1 | 0] | 0;
    const other = cell + plan[i + 2 | 0] | 0;
    cells[one] += sand;
    alpha = alpha - sand | 0;
    if (other === one) continue;
    cells[other] += sand;
    alpha = alpha - sand | 0;
  }
  cells[cell + plan[0] | 0] += alpha;
}
