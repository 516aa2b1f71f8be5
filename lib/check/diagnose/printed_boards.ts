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

export function firstMismatch(
  boards: readonly Grid[],
  moments: readonly Moment[],
): BoardMismatch | undefined {
  const distance = (board: Grid, { grid }: Moment): number => differingCells(board, grid).length;
  const mismatchIn = (paired: readonly Moment[]): BoardMismatch | undefined => {
    const index = paired.findIndex((moment, i) => distance(boards[i], moment) > 0);
    if (index < 0) return undefined;
    return {
      number: index + 1,
      printed: boards[index],
      moment: paired[index],
      cells: differingCells(boards[index], paired[index].grid),
    };
  };
  // A program prints in a loop, so it usually prints every moment of some kinds.
  const kinds = [...new Set(moments.map(({ kind }) => kind))];
  const regular = range(1, 2 ** kinds.length - 1)
    .map((bits) => moments.filter(({ kind }) => bits >> kinds.indexOf(kind) & 1))
    .filter(({ length }) => length === boards.length);
  // The pairing that stays right the longest is taken, and then the one that is off by least.
  const costOf = (paired: readonly Moment[]): number => {
    const found = mismatchIn(paired);
    if (!found) return -Infinity;
    const offBy = sum(
      found.cells.map((cell) => Math.abs(found.printed.at(cell) - found.moment.grid.at(cell))),
    );
    return offBy / (offBy + 1) - found.number;
  };
  const pairings = regular.length > 0 ? regular : [nearestInOrder(boards, moments, distance)];
  return mismatchIn(
    pairings.reduce((best, paired) => costOf(paired) < costOf(best) ? paired : best),
  );
}

/** Pairs each board with the nearest moment from the last pair on. */
function nearestInOrder(
  boards: readonly Grid[],
  moments: readonly Moment[],
  distance: (board: Grid, moment: Moment) => number,
): Moment[] {
  const paired: Moment[] = [];
  let from = 0;
  for (const board of boards) {
    const distances = moments.slice(from).map((moment) => distance(board, moment));
    const least = Math.min(...distances);
    from += distances.indexOf(least);
    paired.push(moments[from]);
    if (least > 0) break;
  }
  return paired;
}
