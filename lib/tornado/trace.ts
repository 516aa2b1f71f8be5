import type { Labelling } from "../figure/options.ts";
import { tracedSteps, traceEntry } from "../grid/trace.ts";
import { simulate } from "./run.ts";
import type { Scenario } from "./scenario.ts";
import { wordsFor } from "./words/words.ts";

/** The boards and decisions of these steps, or of the input and all steps. */
export function* trace(
  scenario: Scenario,
  steps: readonly number[] | undefined,
  labelling: Labelling,
): Generator<string> {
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
        `  ${"percent" in landing ? `${landing.percent}%` : "α"}: ` +
        `${landing.sand} -> ${words.post.landing(landing)}`
      );
    yield traceEntry([words.caption(step, lostSoFar), ...landings], sand);
  }
}
