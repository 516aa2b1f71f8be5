import { FORWARD, type Heading, HEADINGS, reachOf, rotate } from "../../grid/geometry.ts";
import type { Cells } from "../../grid/grid.ts";
import type { Share } from "../rules.ts";

/** A share, turned to a heading. `offset` is the same distance in the array of cells. */
export interface RotatedShare extends Share {
  readonly offset: number;
}

/** The pattern, turned to a heading. */
export interface RotatedPattern {
  readonly shares: readonly RotatedShare[];
  /** The shares that fly along the leg, and so add to its later piles. */
  readonly straight: readonly RotatedShare[];
  /** The shares that fly toward the centre. */
  readonly inward: readonly RotatedShare[];
  /** All the others. */
  readonly outward: readonly RotatedShare[];
  /** The number of steps at each end of a leg whose inward shares can land on unfinished cells. */
  readonly corner: number;
  /** Where α goes. */
  readonly ahead: RotatedShare;
}

export function rotatedPatterns(
  pattern: readonly Share[],
  size: number,
): Record<Heading, RotatedPattern> {
  const isStraight = pattern.map(({ row, column }) => row === 0 && column < 0);
  const [left, down, right, up] = HEADINGS.map((heading): RotatedPattern => {
    const turn = (share: Share): RotatedShare => {
      const { row, column } = rotate(share, heading);
      return { row, column, percent: share.percent, offset: row * size + column | 0 };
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

/** One step for any pattern, pile and cell. Returns the sand lost. The faster steps all leave out some check of this one. */
export function scatter(
  cells: Cells,
  size: number,
  cell: number,
  { shares, ahead }: RotatedPattern,
  pile: number,
): number {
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
      cells[cell + to.offset] += sand;
    } else lost += sand;
  }
  return lost;
}
