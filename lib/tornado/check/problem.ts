import { catalogueOf } from "../../check/catalogue.ts";
import type { Moment, Mutation, Problem, Tracing } from "../../check/problem.ts";
import { solve } from "../engine/solve.ts";
import { scatterDiagram } from "../figures/diagrams.ts";
import { divergenceOf } from "../figures/divergence.ts";
import { parse, parseAll } from "../parse.ts";
import { defaultRules } from "../rules.ts";
import { expectRun, simulate } from "../run.ts";
import { format, type Scenario } from "../scenario.ts";
import { Textbook } from "../textbook.ts";
import { MISTAKE_WORDS } from "../words/mistakes.ts";
import { wordsFor } from "../words/words.ts";
import { extremes, randomCase, simpler, variation } from "./cases.ts";
import { EXAMPLES } from "./catalogue.ts";
import { MUTATIONS } from "./mutations.ts";
import { aspectsByStep, probing } from "./probes.ts";
import { trace } from "../trace.ts";

const tracing: Tracing<Scenario> = {
  text: trace,

  blocks: (
    scenario,
    step,
    labelling,
  ) => [{ figure: scatterDiagram(simulate(scenario), { step, ...labelling }), name: "step" }],

  onward(scenario, after, labelling) {
    const run = expectRun(simulate(scenario));
    const lastLoss = [...run.losses()].at(-1)?.step ?? 0;
    return Array.from(run.lifts(), ({ step }) => step)
      .filter((step) => step > after && step <= lastLoss)
      .map((step) => ({
        step,
        summary: () => wordsFor(labelling).caption(run.step(step), run.frame(step).lostSoFar),
      }));
  },

  moments(scenario, labelling) {
    const words = wordsFor(labelling);
    const run = simulate(scenario);
    const moment = (kind: string, step: number): Moment => ({
      kind,
      step,
      label: words.moment(step),
      grid: run.frame(step).sand,
    });
    const steps = run.rows.map(({ step, lifted }) =>
      moment(lifted > 0 ? "scatter" : "empty", step)
    );
    return [moment("input", 0), ...steps, moment("end", run.length)];
  },

  suspectStep(scenario, _, aspects) {
    const suspect = aspects.length > 0
      ? aspectsByStep(scenario).findIndex((ids) => aspects.some((aspect) => ids.includes(aspect))) +
        1
      : 0;
    const [firstLoss] = expectRun(simulate(scenario)).losses();
    return suspect || (firstLoss?.step ?? 1);
  },
};

function textbookWith(scenario: Scenario, mutations: readonly Mutation[]): Textbook {
  return Object.assign(new Textbook(scenario, defaultRules), ...mutations.map(({ swap }) => swap));
}

/** The tornado, as `check` sees it. */
export const problem: Problem<Scenario> = {
  // A caller can change the exported catalogue, so this is a copy.
  mistakes: catalogueOf(EXAMPLES, MISTAKE_WORDS, parse),
  mutations: MUTATIONS,
  printsTurns: false,
  probing,
  tracing,
  parseAll,
  format,
  solve: (scenario) => [solve(scenario)],
  solveWith: (scenario, mutations) => textbookWith(scenario, mutations).output(),
  otherReading: (lines) => lines,
  divergence: (scenario, mutations) =>
    divergenceOf(textbookWith(scenario, []), textbookWith(scenario, mutations)),
  randomCase,
  variation,
  extremes,
  simpler,
};
