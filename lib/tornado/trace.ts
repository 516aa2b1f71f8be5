import type { Moment, Tracing } from "../check/problem.ts";
import { tracedSteps, traceEntry } from "../grid/trace.ts";
import { scatterDiagram } from "./figures/diagrams.ts";
import { expectRun, simulate } from "./run.ts";
import type { Scenario } from "./scenario.ts";
import { wordsFor } from "./words/words.ts";
import { rulesByStep } from "./check/probes.ts";

export const tracing: Tracing<Scenario> = {
  *text(scenario, steps, labelling) {
    const words = wordsFor(labelling);
    const run = simulate(scenario);
    for (const number of tracedSteps(steps, run.length, scenario.size ** 2)) {
      const { sand, lostSoFar } = run.frame(number);
      if (number === 0) {
        yield traceEntry([words.moment(0)], sand);
        continue;
      }
      const step = run.step(number);
      const landings = [...step.shares, step.alpha].filter(({ sand }) => sand > 0)
        .map((landing) =>
          `  ${"percent" in landing ? `${landing.percent}%` : "α"}: ${landing.sand} -> ` +
          `${words.post.landing(landing)}`
        );
      yield traceEntry([words.caption(step, lostSoFar), ...landings], sand);
    }
  },

  blocks: (
    scenario,
    step,
    labelling,
  ) => [{ figure: scatterDiagram(simulate(scenario), { step, ...labelling }), name: "step" }],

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

  suspectStep(scenario, _, rules) {
    const suspect = rules.length > 0
      ? rulesByStep(scenario).findIndex((ids) => rules.some((rule) => ids.includes(rule))) + 1
      : 0;
    const [firstLoss] = expectRun(simulate(scenario)).losses();
    return suspect || (firstLoss?.step ?? 1);
  },
};
