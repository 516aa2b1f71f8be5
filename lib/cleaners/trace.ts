import type { Moment, Tracing } from "../check/problem.ts";
import { Board } from "../grid/grid.ts";
import { tracedSteps, traceEntry } from "../grid/trace.ts";
import { phaseDiagram } from "./figures/diagrams.ts";
import { type Phase, PHASES, type Step } from "./records.ts";
import { defaultRules } from "./rules.ts";
import { simulate } from "./run.ts";
import type { Scenario } from "./scenario.ts";
import { Textbook } from "./textbook.ts";
import { wordsFor } from "./words/words.ts";

export const tracing: Tracing<Scenario> = {
  *text(scenario, turns, labelling) {
    const words = wordsFor(labelling);
    const run = simulate(scenario);
    for (const turn of tracedSteps(turns, run.length, 3 * scenario.size ** 2)) {
      if (turn === 0) {
        yield traceEntry([words.moment(0)], scenario.dust);
        continue;
      }
      const { moves, cleanings, after } = run.step(turn);
      const title = (phase: Phase): string =>
        `${words.post.turnHeading(turn)}: ${words.phase[phase]}`;
      // Moving changes no dust, so it has no board.
      yield traceEntry([title("move"), ...moves.map(words.move)]);
      yield traceEntry([title("clean"), ...cleanings.map(words.cleaning)], after.clean);
      yield traceEntry([title("accumulate")], after.accumulate);
      yield traceEntry([title("diffuse"), words.boardSummary(run.rows[turn])], after.diffuse);
    }
  },

  blocks(scenario, turn, labelling) {
    const words = wordsFor(labelling);
    const run = simulate(scenario);
    const { moves, cleanings } = run.step(turn);
    return [
      { figure: phaseDiagram(run, { step: turn, ...labelling }), name: "turn" },
      { bullets: [...moves.map(words.move), ...cleanings.map(words.cleaning)] },
    ];
  },

  moments(scenario, labelling) {
    const words = wordsFor(labelling);
    const steps = [...new Textbook(scenario, defaultRules).play()];
    const momentsOf = ({ turn, cleanings, after }: Step): Moment[] => {
      const moment = (kind: string, phase: Phase, grid = after[phase]): Moment => ({
        kind,
        step: turn,
        label: `${words.post.turnHeading(turn)}: ${words.phase[phase]}`,
        grid,
      });
      const room = new Board(after.move);
      const eachRobot = cleanings.map(({ cells }) => {
        for (const cell of cells) room.set(cell, cell.after);
        return moment("each robot", "clean", room.copy());
      });
      const [move, ...rest] = PHASES.map((phase) => moment(phase, phase));
      return [move, ...eachRobot, ...rest];
    };
    return [
      { kind: "input", step: 0, label: words.moment(0), grid: scenario.dust },
      ...steps.flatMap(momentsOf),
    ];
  },

  suspectStep: ({ turns }, line) => Math.min(line + 1, turns),
};
