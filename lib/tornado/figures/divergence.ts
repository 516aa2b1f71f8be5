import type { Parting, Side } from "../../figure/board/divergence.ts";
import { isInside, type Position } from "../../grid/geometry.ts";
import { differingCells } from "../../grid/grid.ts";
import type { Step } from "../records.ts";
import type { Run } from "../run.ts";
import { visitAt } from "../spiral.ts";
import { Textbook } from "../textbook.ts";
import { WORDS } from "../words/words.ts";

/** Plays two textbooks side by side, up to the first step after which they differ. */
export function partingOf(a: Textbook, b: Textbook): Parting | undefined {
  if (differingCells(a.sand, b.sand).length > 0) return partingAt(0, "input", a, b);
  const others = b.play();
  for (const step of a.play()) {
    const other: Step | undefined = others.next().value;
    const differs = (cell: Position): boolean =>
      isInside(cell, a.size) && a.sand.at(cell) !== b.sand.at(cell);
    const touched = [step, other ?? step].flatMap((
      { position, shares, alpha },
    ) => [position, alpha.to, ...shares.map(({ to }) => to)]);
    if (a.lost !== b.lost || touched.some(differs)) return partingAt(step.step, "scatter", a, b);
  }
}

/** Where two runs part; if they never do, how both end. */
export function partingOfRuns(first: Run, second: Run): Parting {
  const [a, b] = [first, second].map(({ scenario, rules }) => new Textbook(scenario, rules));
  return partingOf(a, b) ?? partingAt(first.length, "none", a, b);
}

function partingAt(
  step: number,
  phase: "input" | "scatter" | "none",
  a: Textbook,
  b: Textbook,
): Parting {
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
    words(lang) {
      const { parting, lostNote, sand, tornado } = WORDS[lang];
      return {
        where: parting(step, phase),
        amount: sand,
        actor: tornado,
        notes: [lostNote(a.lost), lostNote(b.lost)],
      };
    },
  };
}
