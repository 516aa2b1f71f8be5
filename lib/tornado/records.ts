import type { Heading, Position } from "../grid/geometry.ts";

/** Sand that comes down in one place. */
export interface Landing {
  /** Where it lands, which may be off the grid. */
  readonly to: Position;
  /** How much sand lands. */
  readonly sand: number;
  /** Whether that is off the grid. */
  readonly lost: boolean;
}

/** One share of a pile: `sand` is `percent` of the pile, rounded down. */
export interface ShareLanding extends Landing {
  /** The share's percentage. */
  readonly percent: number;
}

/** What one step did, and why. */
export interface Step {
  /** Counts from 1. */
  readonly step: number;
  /** The cell that the tornado entered. */
  readonly position: Position;
  /** The way that it moved. */
  readonly heading: Heading;
  /** The sand that it lifted there. */
  readonly pile: number;
  /** Each share, in the order of the rules' pattern. */
  readonly shares: readonly ShareLanding[];
  /** What the shares left, which lands one cell ahead. */
  readonly alpha: Landing;
  /** The sand that left the grid in this step. */
  readonly lost: number;
}
