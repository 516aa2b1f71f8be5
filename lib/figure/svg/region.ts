/** One line of a tip: a text, or a text after a swatch of a colour. */
export type TipLine = string | readonly [text: string, colour: string];

/** A part of a figure that answers the pointer. */
export interface Region {
  /** Left, top, width and height, in the figure's pixels. */
  readonly box: readonly number[];
  /** The lines of each spot's tip, or of each cell's. */
  readonly tips: readonly (readonly TipLine[])[];
  /** For a chart: each spot's left and top, and any width and height, as fractions of the box. */
  readonly spots?: readonly (readonly number[])[];
  /** For a board: the numbers of its first row and first column, how many columns it has, and whether
   * the rows and the columns count up (1) or down (-1). */
  readonly grid?: readonly number[];
  /** Whether a spot answers only while the pointer is on it. Otherwise the nearest answers. */
  readonly isSolid?: boolean;
  /** Pixels added to its spots' distances, so that a point drawn on top of it can answer. */
  readonly handicap?: number;
  /** Whether its mark has so many points that they were left out. */
  readonly isTooLarge?: boolean;
}

/** A length as a fraction of another, in few digits. */
export function fractionOf(length: number, whole: number): number {
  return Math.round(length / whole * 1e4) / 1e4;
}
