// Steps for the judge's pattern, along the long middle of a leg.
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

// What each place gets, by pile. Three amounts share a word, since a shift is cheaper than a load,
// and the tables are constants, which V8 reads a third faster than arrays that are passed in.
/** From the low bits up: two cells ahead (9 bits), two cells out (9), and α (13). */
const FAR_SHARES = new Int32Array(TABLED_PILES);
/** The three cells on the outer side, 11 bits apart: behind, beside and ahead. */
const NEAR_SHARES = new Int32Array(TABLED_PILES);
let areTablesFilled = false;

function fillTables(): void {
  const { pattern } = defaultRules;
  const shareOf = (pile: number, percent: number): number => Math.floor(pile * percent / 100);
  const percentAt = (row: number, column: number): number =>
    pattern.find((share) => samePosition(share, { row, column }))!.percent;
  const [farAhead, farOut] = [percentAt(0, -2), percentAt(-2, 0)];
  const [behind, beside, ahead] = [percentAt(-1, 1), percentAt(-1, 0), percentAt(-1, -1)];
  for (let pile = 0; pile < TABLED_PILES; pile++) {
    let alpha = pile;
    for (let i = 0; i < pattern.length; i++) alpha -= shareOf(pile, pattern[i].percent);
    FAR_SHARES[pile] = shareOf(pile, farAhead) | shareOf(pile, farOut) << 9 | alpha << 18;
    NEAR_SHARES[pile] = shareOf(pile, behind) | shareOf(pile, beside) << 11 |
      shareOf(pile, ahead) << 22;
  }
  areTablesFilled = true;
}

/**
 * Makes as many of the leg's steps as it can, and returns how many. It stops short of the end, and
 * at a pile too large for the table. The leg must lie where no share can leave the grid.
 *
 * Sand that flies inward lands on cells that were already lifted, so it cannot change the answer and is
 * never written. Afterwards, only the cells still to be lifted hold correct amounts.
 */
export function advanceJudgePattern(
  cells: Cells,
  size: number,
  leg: Leg,
  piles: Cells | undefined,
): number {
  if (leg.length < SHORTEST_LEG) return 0;
  if (!areTablesFilled) fillTables();
  const steps = leg.length - END_STEPS;
  const { before } = leg;
  const forward = FORWARD[leg.heading];
  const outward = rotate(OUTWARD, leg.heading);
  const ahead = forward.row * size + forward.column | 0;
  const out = outward.row * size + outward.column | 0;
  const outBehind = out - ahead | 0;
  const farOut = 2 * out | 0;
  // Sand in flight, not yet written: for this cell and the next, and, packed like NEAR_SHARES, for
  // the cells on the outer side. Each outer cell is then written once. `| 0` lets V8 leave out its
  // checks for overflow.
  let here = 0;
  let next = 0;
  let beside = 0;
  const first = indexOf(leg.first, size) | 0;
  const end = first + Math.imul(steps, ahead) | 0;
  let cell = first;
  for (; cell !== end; cell = cell + ahead | 0) {
    const onCell = cells[cell];
    const pile = (onCell | 0) + here | 0;
    if (onCell >= TABLED_PILES || pile >= TABLED_PILES) break;
    cells[cell] = pile;
    const far = FAR_SHARES[pile];
    here = next + (far >> 18) | 0;
    next = far & 511;
    beside = beside + NEAR_SHARES[pile] | 0;
    cells[cell + outBehind | 0] += beside & 2047;
    beside >>>= 11;
    cells[cell + farOut | 0] += far >> 9 & 511;
  }
  cells[cell] += here;
  cells[cell + ahead] += next;
  cells[cell + outBehind] += beside & 2047;
  cells[cell + out] += beside >> 11;

  // Noting the piles in the loop above would cost it registers.
  const made = (cell - first) / ahead | 0;
  for (let i = 0; piles && i < made; i++) piles[before + i] = cells[first + Math.imul(i, ahead)];
  return made;
}
