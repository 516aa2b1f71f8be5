import type { Comparer } from "../../analysis/compare.ts";
import type { Divergence, Side } from "../../figure/board/divergence.ts";
import { type Position, samePosition } from "../../grid/geometry.ts";
import { differingCells } from "../../grid/grid.ts";
import { type Phase, PHASES, type Step } from "../records.ts";
import type { CleanersRun, Frame, Run } from "../run.ts";
import type { Textbook } from "../textbook.ts";
import { wordsFor } from "../words/words.ts";
import { numbered } from "./boards.ts";

/** Plays two textbooks side by side, up to the first phase after which dust or robots differ. */
export function divergenceOf(a: Textbook, b: Textbook, firstTurn = 1): Divergence | undefined {
  const others = b.play(firstTurn);
  for (const step of a.play(firstTurn)) {
    const other: Step | undefined = others.next().value;
    for (const phase of other ? PHASES : []) {
      const divergence = divergenceAt(step.turn, phase, sideOf(step, phase), sideOf(other!, phase));
      if (divergence.cells.length > 0) return divergence;
    }
  }
}

/** Where two runs part; if they never do, how both end. The engine finds the turn, the textbook the phase. */
function divergenceOfRuns(first: CleanersRun, second: CleanersRun): Divergence {
  const shared = Math.min(first.length, second.length);
  const framesAt = (
    turn: number,
  ): [Side, Side] => [sideOfFrame(first.frame(turn)), sideOfFrame(second.frame(turn))];
  const inputs = divergenceAt(0, "input", ...framesAt(0));
  if (inputs.cells.length > 0) return inputs;
  for (let turn = 1; turn <= shared; turn++) {
    // Phases can differ and still end on one board, but then the turn's rows differ.
    const sameRows = JSON.stringify(first.rows[turn]) === JSON.stringify(second.rows[turn]);
    if (sameRows && divergenceAt(turn, "diffuse", ...framesAt(turn)).cells.length === 0) continue;
    return divergenceOf(first.textbookAfter(turn - 1), second.textbookAfter(turn - 1), turn)!;
  }
  if (first.length === second.length) return divergenceAt(shared, "none", ...framesAt(shared));
  const next = (run: Run): Side => sideOfFrame(run.frame(Math.min(run.length, shared + 1)));
  return divergenceAt(shared + 1, "end", next(first), next(second));
}

function sideOf({ after, moves, cleanings }: Step, phase: Phase): Side {
  const robots = moves.map(({ to }, i) => ({
    ...to,
    facing: phase === "move" ? undefined : cleanings[i]?.facing,
  }));
  return { grid: after[phase], actors: numbered(robots) };
}

function sideOfFrame({ dust, robots }: Frame): Side {
  return { grid: dust, actors: numbered(robots) };
}

function divergenceAt(
  step: number,
  phase: Phase | "input" | "end" | "none",
  a: Side,
  b: Side,
): Divergence {
  const misplaced = (own: Side, other: Side): Position[] =>
    own.actors
      .filter((robot, i) => !other.actors[i] || !samePosition(robot, other.actors[i]))
      .map(({ row, column }) => ({ row, column }));
  const cells = [...differingCells(a.grid, b.grid), ...misplaced(a, b), ...misplaced(b, a)]
    .sort((one, other) => one.row - other.row || one.column - other.column)
    .filter((cell, i, sorted) => i === 0 || !samePosition(cell, sorted[i - 1]));
  return {
    step,
    phase,
    cells,
    sides: [a, b],
    words(labelling) {
      const { divergence, dust, bareRobot, obstacle } = wordsFor(labelling);
      return { where: divergence(step, phase), amount: dust, actor: bareRobot, obstacle };
    },
  };
}

export const comparer: Comparer<CleanersRun> = {
  divergenceOf: divergenceOfRuns,
  boardAfter: (run, step) => run.frame(step).dust,
  momentOf: (step, labelling) => wordsFor(labelling).moment(step),
};
