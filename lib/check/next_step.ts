// What should have happened on a failing input.
import type { Lang } from "../base/language.ts";
import { type Divergence, divergenceFigure, divergenceText } from "../figure/board/divergence.ts";
import { formatPosition } from "../grid/geometry.ts";
import { traceEntry } from "../grid/trace.ts";
import type { Block } from "../prose/blocks.ts";
import { type BoardMismatch, boardsIn, firstMismatch } from "./diagnose/printed_boards.ts";
import type { Onward, Problem, Sized } from "./problem.ts";
import { firstWrongLine, type Trial } from "./run/tester.ts";
import { WORDS } from "./words.ts";

/** As text for a terminal, and as figures for a notebook. */
export interface NextStep {
  text(): string[];
  blocks(): Block[];
}

/**
 * The largest N whose boards the text report prints. Larger ones would make it too long to read.
 */
const LARGEST_SHOWN = 15;
const AT_EACH_END = 3;
const MOST_LINES_ONWARD = 30;

/**
 * What should have happened on the failing input. For a crash there is none, unless a printed board
 * or a suspect says which step to show.
 */
export function nextStepOf<Scenario extends Sized>(
  problem: Problem<Scenario>,
  failure: Trial<Scenario>,
  knownStep: number | undefined,
  aspects: readonly string[] | undefined,
  lang: Lang,
): NextStep | undefined {
  const { tracing } = problem;
  const { scenario } = failure;
  const words = WORDS[lang];
  const labelling = { lang, origin: 1 } as const;
  const isSmall = scenario.size <= LARGEST_SHOWN;
  const moments = isSmall ? tracing.moments(scenario, labelling) : [];
  const mismatch = (isSmall ? [failure.output, failure.log] : [])
    .map((text) => boardsIn(text, scenario.size))
    .flatMap((boards) =>
      boards.length > 0 && firstMismatch(boards, moments, failure.end === "finished") || []
    )[0];
  if (failure.end === "crash" && !mismatch && !aspects) return undefined;
  const step = mismatch?.moment.step || knownStep ||
    tracing.suspectStep(scenario, firstWrongLine(failure), aspects ?? []);
  const divergence = mismatch && divergenceAt(mismatch, lang);
  const sides = words.boardSides;
  const textOf = (steps: readonly number[]): string =>
    [...tracing.text(scenario, steps, labelling)].join("").trim();
  // One step alone can agree with the wrong answer, so the walk goes on to the right one.
  const onward = (): Onward[] => tracing.onward(scenario, step, labelling);
  const wrongTurn = problem.printsTurns ? firstWrongLine(failure) + 1 : undefined;
  const walk = (): string => {
    const later = onward();
    const whole = later.length <= AT_EACH_END ? textOf(later.map(({ step }) => step)) : undefined;
    const rest = whole !== undefined && whole.split("\n").length <= MOST_LINES_ONWARD
      ? whole
      : asRemarks(inBrief(later, wrongTurn));
    return `${textOf([step])}\n\n${rest}`.trim();
  };
  const inWords = (): string[] => {
    const lines = inBrief(tracing.onward(scenario, step - 1, labelling), wrongTurn);
    const walk = lines.length > 0 ? [words.shouldHappen, asRemarks(lines)] : [];
    return [...walk, words.useTrace(step)];
  };
  return {
    text: () => [
      ...divergence ? [divergenceText(divergence, sides, labelling)] : [],
      ...isSmall ? [words.shouldHappen, walk()] : inWords(),
    ],
    blocks: () => [
      ...divergence
        ? [{ figure: divergenceFigure(divergence, sides, labelling), name: "printed" }]
        : [],
      { text: words.shouldHappen },
      ...tracing.blocks(scenario, step, labelling),
      ...inBrief(onward(), wrongTurn).map((text) => ({ text })),
    ],
  };
}

function asRemarks(lines: readonly string[]): string {
  return traceEntry(lines).trimEnd();
}

/** A line for each of the first and the last few steps, and for `needed`, the first turn with a wrong total. */
function inBrief(steps: readonly Onward[], needed: number | undefined): string[] {
  const isShown = steps.map(({ step }, i) =>
    i < AT_EACH_END || i >= steps.length - AT_EACH_END || step === needed
  );
  return steps.flatMap(({ summary }, i) => isShown[i] ? summary() : isShown[i - 1] ? "…" : []);
}

function divergenceAt(
  { number, printed, moment, cells: [cell] }: BoardMismatch,
  lang: Lang,
): Divergence {
  const words = WORDS[lang];
  const where = words.boardDiffers(
    number,
    moment.label,
    formatPosition(cell),
    printed.at(cell),
    moment.grid.at(cell),
  );
  return {
    step: moment.step,
    phase: moment.kind,
    cells: [cell],
    sides: [{ grid: moment.grid, actors: [] }, { grid: printed, actors: [] }],
    words: () => ({ where, amount: "", actor: "" }),
  };
}
