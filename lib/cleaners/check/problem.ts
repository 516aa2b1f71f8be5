import { catalogueOf } from "../../check/catalogue.ts";
import type { Moment, Mutation, Problem, Tracing } from "../../check/problem.ts";
import { Board } from "../../grid/grid.ts";
import { solve } from "../engine/solve.ts";
import { phaseDiagram } from "../figures/diagrams.ts";
import { divergenceOf } from "../figures/divergence.ts";
import { parse, parseAll } from "../parse.ts";
import { type Phase, PHASES, type Step } from "../records.ts";
import { defaultRules, stoppedWhenClean } from "../rules.ts";
import { simulate } from "../run.ts";
import { format, type Scenario } from "../scenario.ts";
import { Textbook } from "../textbook.ts";
import { MISTAKE_WORDS } from "../words/mistakes.ts";
import { wordsFor } from "../words/words.ts";
import { extremes, randomCase, simpler, variation } from "./cases.ts";
import { EXAMPLES } from "./catalogue.ts";
import { MUTATIONS } from "./mutations.ts";
import { probing } from "./probes.ts";
import { trace } from "../trace.ts";

const tracing: Tracing<Scenario> = {
  text: trace,

  blocks(scenario, turn, labelling) {
    const words = wordsFor(labelling);
    const run = simulate(scenario);
    const { moves, cleanings } = run.step(turn);
    return [
      { figure: phaseDiagram(run, { step: turn, ...labelling }), name: "turn" },
      { bullets: [...moves.map(words.move), ...cleanings.map(words.cleaning)] },
    ];
  },

  onward(scenario, after, labelling) {
    const words = wordsFor(labelling);
    return simulate(scenario).rows.slice(after + 1).map((row) => ({
      step: row.turn,
      summary: () => `${words.post.turnHeading(row.turn)}: ${words.boardSummary(row)}`,
    }));
  },

  moments(scenario, labelling) {
    const words = wordsFor(labelling);
    const steps = [...new Textbook(scenario, defaultRules).play()];
    const momentsOf = ({ turn, cleanings, after }: Step): Moment[] => {
      const moment = (kind: string, phase: Phase, grid = after[phase]): Moment => ({
        kind,
        step: turn,
        label: `${words.post.turnHeading(turn)}: ${words.phase(phase)}`,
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

function textbookWith(scenario: Scenario, mutations: readonly Mutation[]): Textbook {
  return Object.assign(new Textbook(scenario, defaultRules), ...mutations.map(({ swap }) => swap));
}

/** The cleaners, as `check` sees them. */
export const problem: Problem<Scenario> = {
  // A caller can change the exported catalogue, so this is a copy.
  mistakes: catalogueOf(EXAMPLES, MISTAKE_WORDS, parse),
  mutations: MUTATIONS,
  printsTurns: true,
  probing,
  tracing,
  parseAll,
  format,
  solve,
  solveWith: (scenario, mutations) => textbookWith(scenario, mutations).output(),
  otherReading: stoppedWhenClean,
  divergence: (scenario, mutations) =>
    divergenceOf(textbookWith(scenario, []), textbookWith(scenario, mutations)),
  randomCase,
  variation,
  extremes,
  simpler,
};
