// Lines up the boards that a program printed with those of the right run.
import { range, sum } from "../../base/numbers.ts";
import type { Position } from "../../grid/geometry.ts";
import { differingCells, Grid } from "../../grid/grid.ts";
import type { Moment } from "../problem.ts";

/** The first printed board that the right run does not have. */
export interface BoardMismatch {
  /** Counts from 1. */
  readonly number: number;
  readonly printed: Grid;
  readonly moment: Moment;
  readonly cells: readonly Position[];
}

/** The boards in a text: N lines in a row of N whole numbers. A list of lists can be on one line. */
export function boardsIn(text: string, size: number): Grid[] {
  const boards: Grid[] = [];
  let cells: number[] = [];
  for (const line of text.replace(/\],\s*\[/g, "\n").split("\n")) {
    const words = line.replace(/^[^\d[]*[:=]/, "").split(/[\s,[\](){}|]+/).filter(Boolean);
    const isRow = words.length === size && words.every((word) => /^-?\d+$/.test(word));
    cells = isRow ? [...cells, ...words.map(Number)] : [];
    if (cells.length === size * size) {
      boards.push(new Grid(size, Float64Array.from(cells.splice(0))));
    }
  }
  return boards;
}

/**
 * The first printed board that differs from the right run's. A debug print stands in a loop, so we
 * assume that the program prints every moment of some kinds, such as each board after cleaning,
 * until it ends or crashes.
 */
export function firstMismatch(
  boards: readonly Grid[],
  moments: readonly Moment[],
  isFinished: boolean,
): BoardMismatch | undefined {
  const kinds = [...new Set(moments.map(({ kind }) => kind))];
  const series = range(1, 2 ** kinds.length - 1)
    .map((bits) => moments.filter(({ kind }) => bits >> kinds.indexOf(kind) & 1))
    .filter(({ length }) => length >= boards.length);
  const whole = series.filter(({ length }) => isFinished && length === boards.length);
  const mismatches = (whole.length > 0 ? whole : series).map((paired) =>
    mismatchIn(boards, paired)
  );
  if (!mismatches.every((found) => found !== undefined)) return undefined;
  const stepOf = ({ moment }: BoardMismatch): number =>
    whole.length > 0 ? 0 : Math.max(1, moment.step);
  const offBy = ({ cells, printed, moment }: BoardMismatch): number =>
    sum(cells.map((cell) => Math.abs(printed.at(cell) - moment.grid.at(cell))));
  // Of the kinds of moments that it may print, prefer those that agree with the most boards; then
  // those that skip no step; then those whose board differs least.
  const [best] = mismatches.toSorted((a, b) =>
    b.number - a.number || stepOf(a) - stepOf(b) || offBy(a) - offBy(b) ||
    b.moment.step - a.moment.step
  );
  // If the board that seems wrong is right at some other moment, the program prints at irregular
  // moments, and we cannot tell which board is wrong.
  const isIrregular = best && whole.length === 0 &&
    moments.some(({ grid }) => differingCells(best.printed, grid).length === 0);
  return isIrregular ? undefined : best;
}

function mismatchIn(boards: readonly Grid[], paired: readonly Moment[]): BoardMismatch | undefined {
  for (const [i, printed] of boards.entries()) {
    const cells = differingCells(printed, paired[i].grid);
    if (cells.length > 0) return { number: i + 1, printed, moment: paired[i], cells };
  }
}
