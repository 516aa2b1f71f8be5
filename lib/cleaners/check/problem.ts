import type { Mutation, Problem } from "../../check/problem.ts";
import { solve } from "../engine/solve.ts";
import { divergenceOf } from "../figures/divergence.ts";
import { parseAll } from "../parse.ts";
import { defaultRules, stoppedWhenClean } from "../rules.ts";
import { format, type Scenario } from "../scenario.ts";
import { Textbook } from "../textbook.ts";
import { extremes, randomCase, simpler, variation } from "./cases.ts";
import { newCatalogue } from "./catalogue.ts";
import { MUTATIONS } from "./mutations.ts";
import { probing } from "./probes.ts";
import { tracing } from "../trace.ts";

function textbookWith(scenario: Scenario, mutations: readonly Mutation[]): Textbook {
  return Object.assign(new Textbook(scenario, defaultRules), ...mutations.map(({ swap }) => swap));
}

/** The cleaners, as `check` sees them. */
export const problem: Problem<Scenario> = {
  mistakes: newCatalogue(),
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
