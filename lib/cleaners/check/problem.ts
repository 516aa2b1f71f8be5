import type { Fault, Problem } from "../../check/problem.ts";
import { solve } from "../engine/solve.ts";
import { partingOf } from "../figures/divergence.ts";
import { defaultRules, stoppedWhenClean } from "../rules.ts";
import { format, type Scenario } from "../scenario.ts";
import { Textbook } from "../textbook.ts";
import { extremes, randomCase, simpler, variation } from "./cases.ts";
import { mistakes } from "./catalogue.ts";
import { FAULTS } from "./mutations.ts";

function textbookWith(scenario: Scenario, faults: readonly Fault[]): Textbook {
  return Object.assign(new Textbook(scenario, defaultRules), ...faults.map(({ swap }) => swap));
}

/** The cleaners, as `check` sees them. */
export const problem: Problem<Scenario> = {
  mistakes,
  faults: FAULTS,
  printsTurns: true,
  format,
  solve,
  misSolve: (scenario, faults) => textbookWith(scenario, faults).output(),
  otherReading: stoppedWhenClean,
  parting: (scenario, faults) =>
    partingOf(textbookWith(scenario, []), textbookWith(scenario, faults)),
  randomCase,
  variation,
  extremes,
  simpler,
};
