import { FORWARD, type Heading, HEADINGS, reachOf, rotate } from "../../grid/geometry.ts";
import type { Share } from "../rules.ts";

/** A share, turned to a heading. `jump` is its offset as a distance in the array of cells. */
export interface Throw extends Share {
  readonly jump: number;
}

/** The pattern, turned to a heading. */
export interface Aim {
  readonly shares: readonly Throw[];
  /** The shares that fly along the leg, and so add to its later piles. */
  readonly straight: readonly Throw[];
  /** The shares that fly toward the centre. */
  readonly inward: readonly Throw[];
  /** All the others. */
  readonly outward: readonly Throw[];
  /** So many steps at each end of a leg can throw an inward share out of the finished rings. */
  readonly corner: number;
  /** Where α goes. */
  readonly ahead: Throw;
}

export function aimsFor(pattern: readonly Share[], size: number): Record<Heading, Aim> {
  const isStraight = pattern.map(({ row, column }) => row === 0 && column < 0);
  const [left, down, right, up] = HEADINGS.map((heading): Aim => {
    const turn = (share: Share): Throw => {
      const { row, column } = rotate(share, heading);
      return { row, column, percent: share.percent, jump: row * size + column | 0 };
    };
    const shares = pattern.map(turn);
    return {
      shares,
      straight: shares.filter((_, i) => isStraight[i]),
      inward: shares.filter((_, i) => pattern[i].row > 0),
      outward: shares.filter((_, i) => pattern[i].row <= 0 && !isStraight[i]),
      corner: reachOf(pattern) + 2,
      ahead: turn({ ...FORWARD.left, percent: 0 }),
    };
  });
  return { left, down, right, up };
}
