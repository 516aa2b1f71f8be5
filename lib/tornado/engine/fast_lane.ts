// The fast path: the judge's pattern, along the long middle of a leg.
import { FORWARD, indexOf, type Offset, rotate, samePosition } from "../../grid/geometry.ts";
import type { Cells } from "../../grid/grid.ts";
import { defaultRules } from "../rules.ts";
import type { Leg } from "../spiral.ts";

/** Within the judge's limits, piles stay near 5,000. */
const TABLED_PILES = 8192;
/** Near a leg's end, inward sand lands on the next leg. */
const END_STEPS = 2;
/** In the innermost rings, inward sand crosses the centre and lands on cells not yet lifted. */
const SHORTEST_LEG = 6;

/** Heading left, the outside of the spiral is up. */
const OUTWARD: Offset = { row: -1, column: 0 };

// What each place gets, by pile. Constant tables are read a third faster than ones passed in.
const ALPHA = new Int16Array(TABLED_PILES);
const FAR_AHEAD = new Int16Array(TABLED_PILES);
const OUT_AHEAD = new Int16Array(TABLED_PILES);
const OUT = new Int16Array(TABLED_PILES);
const OUT_BEHIND = new Int16Array(TABLED_PILES);
const FAR_OUT = new Int16Array(TABLED_PILES);
let isTabled = false;

function fillTables(): void {
  const places: [Offset, Int16Array][] = [
    [{ row: 0, column: -2 }, FAR_AHEAD],
    [{ row: -1, column: -1 }, OUT_AHEAD],
    [{ row: -1, column: 0 }, OUT],
    [{ row: -1, column: 1 }, OUT_BEHIND],
    [{ row: -2, column: 0 }, FAR_OUT],
  ];
  for (let pile = 0; pile < TABLED_PILES; pile++) ALPHA[pile] = pile;
  for (const share of defaultRules.pattern) {
    const table = places.find(([offset]) => samePosition(offset, share))?.[1];
    for (let pile = 0; pile < TABLED_PILES; pile++) {
      const sand = Math.floor(pile * share.percent / 100);
      ALPHA[pile] -= sand;
      if (table) table[pile] = sand;
    }
  }
  isTabled = true;
}

/**
 * Makes as many of the leg's steps as it can, and returns how many. It stops short of the end, and
 * at a pile too large for the table. The leg must lie where no share can leave the grid.
 *
 * Sand blown inward lands on cells that were already lifted, so it cannot change the answer and is
 * never written. Afterwards, only the cells still to be lifted hold true amounts.
 */
export function rush(cells: Cells, size: number, leg: Leg, log: Cells | undefined): number {
  if (leg.length < SHORTEST_LEG) return 0;
  if (!isTabled) fillTables();
  const steps = leg.length - END_STEPS, { before } = leg;
  const forward = FORWARD[leg.heading], outward = rotate(OUTWARD, leg.heading);
  const ahead = forward.row * size + forward.column | 0,
    out = outward.row * size + outward.column | 0;
  const outBehind = out - ahead | 0, farOut = 2 * out | 0;
  // Sand in flight, not yet written: for this cell and the next, and for the cells on the outer
  // side of the last one and of this one. Each outer cell is then written once. `| 0` spares
  // the checks for overflow.
  let here = 0, next = 0, besideLast = 0, besideHere = 0;
  let cell = indexOf(leg.first, size) | 0, step = 0;
  for (; step < steps; step++, cell = cell + ahead | 0) {
    const lying = cells[cell], pile = (lying | 0) + here | 0;
    if (lying >= TABLED_PILES || pile >= TABLED_PILES) break;
    if (log) log[before + step] = pile;
    here = next + ALPHA[pile] | 0;
    next = FAR_AHEAD[pile];
    cells[cell + outBehind | 0] += besideLast + OUT_BEHIND[pile];
    besideLast = besideHere + OUT[pile] | 0;
    besideHere = OUT_AHEAD[pile];
    cells[cell + farOut | 0] += FAR_OUT[pile];
  }
  cells[cell] += here;
  cells[cell + ahead] += next;
  cells[cell + outBehind] += besideLast;
  cells[cell + out] += besideHere;
  return step;
}
