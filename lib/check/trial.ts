import { Progress } from "../figure/progress.ts";
import type { Lazy } from "../grid/shrink.ts";
import { inParallel } from "../system/pool.ts";
import type { Problem } from "./problem.ts";
import type { Outcome, Program } from "./program.ts";

/** `ok` means only that no case failed. */
export type VerdictKind = "ok" | "wrong" | "crash" | "timeout";

/** One case, and what the program did with it. */
export interface Trial<Scenario> extends Outcome {
  readonly scenario: Scenario;
  readonly input: string;
  readonly expected: readonly number[];
  /** The output's words, with one space between them. */
  readonly words: string;
  readonly verdict: VerdictKind;
}

/** A problem and a program under test. */
export class Bench<Scenario> {
  constructor(
    readonly problem: Problem<Scenario>,
    readonly program: Program,
    readonly signal: AbortSignal,
  ) {}

  async trial(scenario: Scenario): Promise<Trial<Scenario>> {
    this.signal.throwIfAborted();
    const input = this.problem.format(scenario), expected = this.problem.solve(scenario);
    const outcome = await this.program.run(input),
      words = outcome.output.trim().split(/\s+/).join(" ");
    const isRight = outcome.end === "finished" && this.prints(expected, words);
    const verdict = isRight
      ? "ok"
      : outcome.end === "crash" || outcome.end === "timeout"
      ? outcome.end
      : "wrong";
    return { ...outcome, scenario, input, expected, words, verdict };
  }

  /** Whether `words` are these lines, under either reading of the statement. */
  prints(lines: readonly number[], words: string): boolean {
    return words === lines.join(" ") || words === this.problem.otherReading(lines).join(" ");
  }

  /**
   * Tries the cases in order, up to the first failure; but after a wrong answer, at least the first
   * `evidence` of them. The trials returned do not depend on which process finished first.
   */
  async trials(cases: readonly Lazy<Scenario>[], evidence: number): Promise<Trial<Scenario>[]> {
    const trials: Trial<Scenario>[] = [], progress = new Progress("cases", cases.length);
    const needed = (): number => {
      const failed = trials.findIndex((trial) => trial && trial.verdict !== "ok");
      if (failed < 0) return cases.length;
      if (trials[failed].end !== "finished") return failed + 1;
      const stuck = trials.findIndex((trial) =>
        trial?.end === "timeout" || trial?.end === "flooded"
      );
      return Math.min(Math.max(failed + 1, evidence), stuck < 0 ? cases.length : stuck + 1);
    };
    let done = 0;
    this.signal.addEventListener("abort", () => progress.end());
    try {
      await inParallel(this.program.workers, needed, async (i) => {
        trials[i] = await this.trial(cases[i]());
        progress.update(++done);
      });
      return trials.slice(0, needed());
    } finally {
      progress.end();
    }
  }
}
