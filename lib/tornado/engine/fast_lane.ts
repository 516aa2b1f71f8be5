// The fast path: the long middle of a leg, for patterns with the judge's shape.
import { FORWARD, indexOf, type Offset, rotate, samePosition } from "../../grid/geometry.ts";
import type { Share } from "../rules.ts";
import type { Leg } from "../spiral.ts";
import { type Cells, shareOf } from "./sandbox.ts";

/** Within the judge's limits, piles stay near 5,000. */
const TABLED_PILES = 8192;
/** Near a leg's end, inward sand lands on the next leg. */
const END_STEPS = 2;
/** In the innermost rings, inward sand crosses the centre and lands on cells not yet lifted. */
const SHORTEST_LEG = 6;
/** On a smaller grid, the table costs more than it saves. */
const SMALLEST_GRID = 33;

// Heading left, the outside of the spiral is up.
const OUTWARD: Offset = { row: -1, column: 0 };
/** The places that the lane serves. The table has α first, and then a column for each. */
const SERVED: readonly Offset[] = [
  { row: 0, column: -2 },
  { row: -1, column: -1 },
  { row: -1, column: 0 },
  { row: -1, column: 1 },
  { row: -2, column: 0 },
];
const COLUMNS = 8;

const lanes = new WeakMap<readonly Share[], FastLane>();

export function fastLaneFor(pattern: readonly Share[], size: number): FastLane | undefined {
  if (size < SMALLEST_GRID) return undefined;
  const fits = ({ row, column }: Share): boolean =>
    SERVED.some((place) => samePosition(place, { row: -Math.abs(row), column }));
  if (!lanes.has(pattern) && pattern.every(fits)) lanes.set(pattern, new FastLane(pattern));
  return lanes.get(pattern);
}

/**
 * Sand blown inward lands on cells that were already lifted, so it cannot change the answer and
 * the lane never writes it. Afterwards only the cells still to be lifted hold true amounts.
 */
export class FastLane {
  /** For each pile, what α and each served place get. */
  readonly #shares = new Int16Array(TABLED_PILES * COLUMNS);

  constructor(pattern: readonly Share[]) {
    const shares = this.#shares;
    for (let pile = 0; pile < TABLED_PILES; pile++) shares[pile * COLUMNS] = pile;
    for (const share of pattern) {
      const column = 1 + SERVED.findIndex((place) => samePosition(place, share));
      for (let pile = 0; pile < TABLED_PILES; pile++) {
        const sand = shareOf(pile, share.percent);
        shares[pile * COLUMNS] -= sand;
        if (column > 0) shares[pile * COLUMNS + column] += sand;
      }
    }
  }

  /**
   * Makes as many of the leg's steps as it can, and returns how many. It stops short of the end,
   * and at a pile too large for the table. The leg must lie where no share can leave the grid.
   */
  rush(cells: Cells, size: number, leg: Leg, piles: Cells, at: number): number {
    if (leg.length < SHORTEST_LEG) return 0;
    const shares = this.#shares, steps = leg.length - END_STEPS;
    const forward = FORWARD[leg.heading], outward = rotate(OUTWARD, leg.heading);
    const ahead = forward.row * size + forward.column, out = outward.row * size + outward.column;
    // Sand in flight, not yet written: for this cell and the next, and for the cells on the
    // outer side of the last one and of this one. Each outer cell is then written once.
    let here = 0, next = 0, besideLast = 0, besideHere = 0;
    let cell = indexOf(leg.first, size), step = 0;
    for (; step < steps; step++, cell += ahead) {
      const pile = cells[cell] + here;
      if (pile >= TABLED_PILES) break;
      piles[at + step] = pile;
      const row = pile * COLUMNS;
      here = next + shares[row];
      next = shares[row + 1];
      cells[cell - ahead + out] += besideLast + shares[row + 4];
      besideLast = besideHere + shares[row + 3];
      besideHere = shares[row + 2];
      cells[cell + 2 * out] += shares[row + 5];
    }
    cells[cell] += here;
    cells[cell + ahead] += next;
    cells[cell - ahead + out] += besideLast;
    cells[cell + out] += besideHere;
    return step;
  }
}
