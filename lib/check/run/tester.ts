import { Progress } from "../../display/progress.ts";
import { inParallel } from "../../system/pool.ts";
import type { Lazy } from "../cases/simpler_grids.ts";
import type { Problem } from "../problem.ts";
import type { Outcome, Program } from "./program.ts";

/** `ok` means only that no case failed. */
export type VerdictKind = "ok" | "wrong" | "crash" | "timeout";

/** One case, and what the program did with it. */
export interface Trial<Scenario> extends Outcome {
  readonly scenario: Scenario;
  readonly input: string;
  readonly expected: readonly number[];
  /** The output, with each run of white space made one space. */
  readonly printed: string;
  readonly verdict: VerdictKind;
}

/** A problem and a program under test. */
export class Tester<Scenario> {
  constructor(
    readonly problem: Problem<Scenario>,
    readonly program: Program,
    readonly signal: AbortSignal,
  ) {}

  async trial(scenario: Scenario): Promise<Trial<Scenario>> {
    this.signal.throwIfAborted();
    const input = this.problem.format(scenario);
    const expected = this.problem.solve(scenario);
    const outcome = await this.program.run(input, this.signal);
    const printed = outcome.output.trim().split(/\s+/).join(" ");
    const isRight = outcome.end === "finished" && this.prints(expected, printed);
    const verdict = isRight
      ? "ok"
      : outcome.end === "crash" || outcome.end === "timeout"
      ? outcome.end
      : "wrong";
    return { ...outcome, scenario, input, expected, printed, verdict };
  }

  /** Whether `printed` is these lines, under either reading of the statement. */
  prints(lines: readonly number[], printed: string): boolean {
    return printed === lines.join(" ") || printed === this.problem.otherReading(lines).join(" ");
  }

  /**
   * Tries the cases in order, up to the first failure; but after a wrong answer, at least the first
   * `evidence` of them. The trials returned do not depend on which process finished first.
   */
  async trials(cases: readonly Lazy<Scenario>[], evidence: number): Promise<Trial<Scenario>[]> {
    const trials: Trial<Scenario>[] = [];
    const progress = new Progress("cases", cases.length);
    let done = 0;
    let failed = Infinity;
    let stuck = Infinity;
    const needed = (): number => {
      const wanted = trials[failed]?.end === "finished"
        ? Math.max(failed + 1, evidence)
        : failed + 1;
      return Math.min(wanted, stuck + 1, cases.length);
    };
    this.signal.addEventListener("abort", () => progress.end());
    try {
      await inParallel(this.program.workers, needed, async (i) => {
        const { verdict, end } = trials[i] = await this.trial(cases[i]());
        if (verdict !== "ok") failed = Math.min(failed, i);
        if (end === "timeout" || end === "flooded") stuck = Math.min(stuck, i);
        progress.update(++done);
      });
      return trials.slice(0, needed());
    } finally {
      progress.end();
    }
  }
}
