import type { Comparer } from "../../analysis/compare.ts";
import type { Divergence, Side } from "../../figure/board/divergence.ts";
import { isInside, type Position } from "../../grid/geometry.ts";
import { differingCells } from "../../grid/grid.ts";
import type { Step } from "../records.ts";
import type { TornadoRun } from "../run.ts";
import { visitAt } from "../spiral.ts";
import { Textbook } from "../textbook.ts";
import { wordsFor } from "../words/words.ts";

/** Plays two textbooks side by side, up to the first step after which they differ. */
export function divergenceOf(a: Textbook, b: Textbook): Divergence | undefined {
  if (differingCells(a.sand, b.sand).length > 0) return divergenceAt(0, "input", a, b);
  const others = b.play();
  for (const step of a.play()) {
    const other: Step | undefined = others.next().value;
    const differs = (cell: Position): boolean =>
      isInside(cell, a.size) && a.sand.at(cell) !== b.sand.at(cell);
    const touched = [step, other ?? step].flatMap(cellsTouchedBy);
    if (a.lost !== b.lost || touched.some(differs)) return divergenceAt(step.step, "scatter", a, b);
  }
}

function cellsTouchedBy({ position, shares, alpha }: Step): Position[] {
  return [position, alpha.to, ...shares.map(({ to }) => to)];
}

/** Where two runs part; if they never do, how both end. */
function divergenceOfRuns(first: TornadoRun, second: TornadoRun): Divergence {
  const [a, b] = [first, second].map(({ scenario, rules }) => new Textbook(scenario, rules));
  return divergenceOf(a, b) ?? divergenceAt(first.length, "none", a, b);
}

function divergenceAt(
  step: number,
  phase: "input" | "scatter" | "none",
  a: Textbook,
  b: Textbook,
): Divergence {
  const { position, heading } = visitAt(a.size, step);
  const sideOf = ({ sand }: Textbook): Side => ({
    grid: sand,
    actors: [{ ...position, facing: heading }],
  });
  return {
    step,
    phase,
    cells: differingCells(a.sand, b.sand),
    sides: [sideOf(a), sideOf(b)],
    words(labelling) {
      const { divergence, lostNote, sand, tornado } = wordsFor(labelling);
      return {
        where: divergence(step, phase),
        amount: sand,
        actor: tornado,
        notes: [lostNote(a.lost), lostNote(b.lost)],
      };
    },
  };
}

export const comparer: Comparer<TornadoRun> = {
  divergenceOf: divergenceOfRuns,
  boardAfter: (run, step) => run.frame(step).sand,
  momentOf: (step, labelling) => wordsFor(labelling).moment(step),
};
