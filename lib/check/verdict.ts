import type { Lang } from "../base/language.ts";
import { showable } from "../display/showable.ts";
import type { Explanation } from "./diagnose/explanations.ts";
import type { Problem } from "./problem.ts";
import { reportView } from "./report.ts";
import type { Trial, VerdictKind } from "./run/tester.ts";
import { WORDS } from "./words.ts";

/** What `check` found. It shows itself in a notebook and in a terminal, and is plain JSON. */
export interface Verdict {
  /** `ok` means only that no case failed. */
  readonly verdict: VerdictKind;
  /** How many cases were tried, leaving out those spent on reducing. */
  readonly cases: number;
  /** A failing input, reduced; empty for `ok`. */
  readonly input: string;
  /** The right output for it. */
  readonly expected: string;
  /** The program's output for it, up to 10,000 characters. */
  readonly actual: string;
  /** The one best explanation: no id, one, or a pair. */
  readonly mistakes: readonly string[];
  /** Other candidates, the end of a crash's stderr, and hints. */
  readonly notes: readonly string[];
}

export interface Findings<Scenario> {
  readonly trials: readonly Trial<Scenario>[];
  readonly failure?: Trial<Scenario>;
  readonly explanation?: Explanation;
  readonly equals?: readonly Explanation[];
}

const ACTUAL_KEPT = 10_000;

export function verdictOf<Scenario>(
  problem: Problem<Scenario>,
  findings: Findings<Scenario>,
  timeLimit: number,
  lang: Lang,
): Verdict {
  const { trials, failure, explanation = [] } = findings;
  const verdict: Verdict = {
    verdict: failure?.verdict ?? "ok",
    cases: trials.length,
    input: failure?.input ?? "",
    expected: failure?.expected.map((line) => `${line}\n`).join("") ?? "",
    actual: failure?.output.slice(0, ACTUAL_KEPT) ?? "",
    mistakes: explanation.map(({ id }) => id),
    notes: notesOn(findings, timeLimit, lang),
  };
  const divergence = failure && explanation.length > 0
    ? problem.divergence(failure.scenario, explanation)
    : undefined;
  const named = problem.mistakes.filter(({ id }) => verdict.mistakes.includes(id));
  const headline = WORDS[lang].headline[verdict.verdict](verdict.cases);
  return showable(
    verdict,
    reportView({ ...verdict, headline, named, divergence, printsTurns: problem.printsTurns, lang }),
  );
}

function notesOn<Scenario>(
  { trials, failure, explanation, equals = [] }: Findings<Scenario>,
  timeLimit: number,
  lang: Lang,
): string[] {
  const words = WORDS[lang];
  if (!failure) {
    return trials.some(({ printed, expected }) => printed !== expected.join(" "))
      ? [words.stopsAtZero]
      : [];
  }
  if (failure.end === "crash") return [words.crashed(failure.cause ?? "")];
  if (failure.end !== "finished") {
    return [failure.end === "flooded" ? words.flooded : words.timedOut(timeLimit)];
  }
  if (!explanation) return [...hasStrayOutput(failure) ? [words.strayOutput] : [], words.unnamed];
  const idsOf = (mutations: Explanation): string => mutations.map(({ id }) => id).join(" + ");
  const others = [...new Set(equals.map(idsOf))].filter((ids) => ids !== idsOf(explanation));
  const unfinished = trials.filter(({ end }) => end !== "finished").length;
  return [
    ...explanation.flatMap(({ form }) => form ? [words.order(form[lang])] : []),
    ...others.length > 0 ? [words.equals(others.join("; "))] : [],
    ...unfinished > 0 ? [words.unfinished(unfinished)] : [],
  ];
}

function hasStrayOutput({ printed: text, expected }: Trial<unknown>): boolean {
  const printed = text === "" ? [] : text.split(" ");
  return printed.length > expected.length ||
    printed.some((word) => !/^-?\d+(?:\.\d+)?$/.test(word));
}
