import { expectRowCount } from "../display/table/table.ts";
import {
  FORWARD,
  type Heading,
  HEADINGS,
  indexOf,
  isInside,
  type Position,
  positionOf,
  shift,
} from "../grid/geometry.ts";
import type { History } from "./engine/history.ts";
import {
  type RotatedPattern,
  rotatedPatterns,
  type RotatedShare,
} from "./engine/rotated_pattern.ts";
import type { Rules } from "./rules.ts";
import type { Scenario } from "./scenario.ts";
import { legsBetween, ringOf, safeSteps, visitsBetween } from "./spiral.ts";

/** A side of the grid. */
export type Edge = "top" | "left" | "bottom" | "right";

/** A share, or α, that left the grid. `row` and `column` are where it landed, outside. */
export interface LossRow extends Position {
  /** Counts from 1. */
  readonly step: number;
  /** Beyond a corner, it is the edge that the tornado was heading for, if that is one of the two. */
  readonly edge: Edge;
  /** How much sand left. */
  readonly sand: number;
}

/** One cell, over the whole run. */
export interface CellRow extends Position {
  /** 0 at the centre, (N - 1) / 2 on the border. */
  readonly ring: number;
  /** Its sand in the input. */
  readonly start: number;
  /** Its sand after the last step. */
  readonly end: number;
  /** How much of its first sand ends outside, if each pile is well mixed. */
  readonly lost: number;
}

const EDGES: Readonly<Record<Heading, Edge>> = {
  up: "top",
  left: "left",
  down: "bottom",
  right: "right",
};

export function sideCrossed({ row, column }: Position, heading: Heading, size: number): Heading {
  const isBeyond = { left: column < 1, down: row > size, right: column > size, up: row < 1 };
  return isBeyond[heading] ? heading : HEADINGS.find((side) => isBeyond[side])!;
}

/** Calls `land` for each share of a step's pile, and then for α. */
function eachLanding(
  { shares, ahead }: RotatedPattern,
  pile: number,
  land: (share: RotatedShare, sand: number) => void,
): void {
  let alpha = pile;
  for (const share of shares) {
    const sand = Math.floor(pile * share.percent / 100);
    alpha -= sand;
    land(share, sand);
  }
  land(ahead, alpha);
}

export function lossRowsOf({ size }: Scenario, { pattern }: Rules, history: History): LossRow[] {
  const patterns = rotatedPatterns(pattern, size);
  const rows: LossRow[] = [];
  for (
    const { step, position, heading } of visitsBetween(
      size,
      safeSteps(size, pattern),
      history.steps,
    )
  ) {
    eachLanding(patterns[heading], history.pileAt(step), (share, sand) => {
      const to = shift(position, share);
      if (sand === 0 || isInside(to, size)) return;
      rows.push({
        step,
        edge: EDGES[sideCrossed(to, heading, size)],
        row: to.row,
        column: to.column,
        sand,
      });
    });
    expectRowCount(rows.length, "step(i) gives any one step");
  }
  return rows;
}

export function cellRowsOf({ size, sand }: Scenario, rules: Rules, history: History): CellRow[] {
  expectRowCount(size * size, "frame(i) gives any one board");
  const fractions = lostFractions(size, rules, history);
  const end = history.boardAfter(history.steps).cells;
  return Array.from(sand.cells, (start, i) => {
    const { row, column } = positionOf(i, size);
    return {
      row,
      column,
      ring: ringOf({ row, column }, size),
      start,
      end: end[i],
      lost: start * fractions[i],
    };
  });
}

/**
 * Walks the steps backwards. At each moment, `fractions` has the part of each cell's sand that will
 * end outside: 0 at the end, and before a step the mean over where the lifted pile lands.
 */
function lostFractions(size: number, { pattern }: Rules, history: History): Float64Array {
  const patterns = rotatedPatterns(pattern, size);
  const fractions = new Float64Array(size * size);
  for (const { heading, first, length, before } of legsBetween(size, 0, history.steps).reverse()) {
    for (let i = length - 1; i >= 0; i--) {
      const pile = history.pileAt(before + i + 1);
      const position = shift(first, FORWARD[heading], i);
      const cell = indexOf(position, size);
      let lost = 0;
      eachLanding(patterns[heading], pile, (share, sand) => {
        lost += isInside(shift(position, share), size)
          ? sand * fractions[cell + share.offset]
          : sand;
      });
      fractions[cell] = pile > 0 ? lost / pile : 0;
    }
  }
  return fractions;
}
