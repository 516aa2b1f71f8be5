import type { Labelling } from "../figure/options.ts";
import { tracedSteps, traceEntry } from "../grid/trace.ts";
import type { Phase } from "./records.ts";
import { simulate } from "./run.ts";
import type { Scenario } from "./scenario.ts";
import { wordsFor } from "./words/words.ts";

/** The boards and decisions of these steps, or of the input and all steps. */
export function* trace(
  scenario: Scenario,
  turns: readonly number[] | undefined,
  labelling: Labelling,
): Generator<string> {
  const words = wordsFor(labelling);
  const run = simulate(scenario);
  for (const turn of tracedSteps(turns, run.length, 3 * scenario.size ** 2)) {
    if (turn === 0) {
      yield traceEntry([words.moment(0)], scenario.dust);
      continue;
    }
    const { moves, cleanings, after } = run.step(turn);
    const title = (phase: Phase): string =>
      `${words.post.turnHeading(turn)}: ${words.phase(phase)}`;
    // Moving changes no dust, so it has no board.
    yield traceEntry([title("move"), ...moves.map(words.move)]);
    yield traceEntry([title("clean"), ...cleanings.map(words.cleaning)], after.clean);
    yield traceEntry([title("accumulate")], after.accumulate);
    yield traceEntry([title("diffuse"), words.boardSummary(run.rows[turn])], after.diffuse);
  }
}
