import type { Lang } from "../base/language.ts";
import { showable } from "../display/showable.ts";
import type { Located } from "./diagnose/locate.ts";
import { nextStepOf } from "./next_step.ts";
import type { Mutation, Problem, Sized, Suspect } from "./problem.ts";
import { reportView } from "./report.ts";
import { endOfLog } from "./run/command.ts";
import { type Habit, missingFileIn } from "./run/habits.ts";
import type { Tester, Trial, VerdictKind } from "./run/tester.ts";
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
  /** How the program reads and prints, where that is not the judge's way. */
  readonly habits: readonly Habit[];
  /** Where to look, likeliest first. */
  readonly suspects: readonly Suspect[];
}

export interface Findings<Scenario> {
  readonly trials: readonly Trial<Scenario>[];
  readonly habits: readonly Habit[];
  readonly failure?: Trial<Scenario>;
  readonly location?: Located;
  readonly explanation?: Mutation[];
  readonly equals?: readonly Mutation[][];
}

const ACTUAL_KEPT = 10_000;

export function verdictOf<Scenario extends Sized>(
  tester: Tester<Scenario>,
  findings: Findings<Scenario>,
  lang: Lang,
): Verdict {
  const { problem, program } = tester;
  const { trials, explanation = [], location } = findings;
  const words = WORDS[lang];
  const extras = new Set(trials.flatMap(({ extras }) => extras));
  const habits = [
    ...findings.habits,
    ...(["case-label", "debug-prints"] as const).filter((habit) => extras.has(habit)),
  ];
  // The judge refuses right answers that have other output around them.
  const cluttered = trials.find(({ extras }) => extras.some((extra) => extra !== "case-label"));
  const failure = findings.failure ?? cluttered;
  const isLogicRight = !findings.failure;
  const file = program.inputFile ?? missingFileIn(trials[0]) ?? "";
  const habitNotes = [
    ...habits.map((habit) =>
      habit === "input-file"
        ? words.inputFile(file, program.kind === "command")
        : words.habit[habit]
    ),
    ...extras.has("colour-codes") ? [words.colourCodes] : [],
    ...trials.some(({ returnedNothing }) => returnedNothing)
      ? [trials.some(({ output }) => output) ? words.onlyLogs : words.returnsNothing]
      : [],
    ...cluttered && isLogicRight ? [words.answersAreRight] : [],
  ];
  const notes = notesOn(findings, tester.settings.seconds, lang);
  const commandNotes = program.commandLine ? [words.command(program.commandLine)] : [];
  const verdict: Verdict = {
    verdict: findings.failure?.verdict ?? (cluttered ? "wrong" : "ok"),
    cases: trials.length,
    input: failure ? inputSent(tester, failure) : "",
    expected: failure?.expected.map((line) => `${line}\n`).join("") ?? "",
    actual: failure?.output.slice(0, ACTUAL_KEPT) ?? "",
    mistakes: explanation.map(({ id }) => id),
    notes: [...habitNotes, ...notes, ...commandNotes],
    habits,
    suspects: cluttered && isLogicRight
      ? [{ place: "output", evidence: words.answersAreRight }]
      : suspectsOf(problem, findings, lang),
  };
  const divergence = failure && explanation.length > 0
    ? problem.divergence(failure.scenario, explanation)
    : undefined;
  const showsLogic = failure && !isLogicRight && !habits.includes("ignores-input");
  return showable(
    verdict,
    reportView({
      ...verdict,
      headline: cluttered && isLogicRight
        ? words.clutteredHeadline(verdict.cases)
        : words.headline[verdict.verdict](verdict.cases),
      opening: [...commandNotes, ...habitNotes],
      notes,
      // Where only the extra output is wrong, that is what has to be seen.
      actual: failure && !isLogicRight && failure.extras.length > 0
        ? failure.printed
        : verdict.actual,
      named: problem.mistakes.filter(({ id }) => verdict.mistakes.includes(id)),
      suspects: explanation.length > 0 || isLogicRight ? [] : verdict.suspects,
      card: location?.card,
      divergence,
      nextStep: showsLogic
        ? nextStepOf(problem, failure, divergence?.step, location?.leads[0]?.aspects ?? [], lang)
        : undefined,
      log: failure && failure.end !== "crash" ? endOfLog(failure) : "",
      printsTurns: problem.printsTurns,
      lang,
    }),
  );
}

/** The input as this program wants it, so that it can be piped straight in. */
function inputSent<Scenario>({ sendsCount }: Tester<Scenario>, { input }: Trial<Scenario>): string {
  return sendsCount ? `1\n${input}` : input;
}

function suspectsOf<Scenario>(
  problem: Problem<Scenario>,
  { explanation = [], location }: Findings<Scenario>,
  lang: Lang,
): Suspect[] {
  const words = WORDS[lang];
  const titleOf = (id: string): string =>
    problem.mistakes.find((mistake) => mistake.id === id)!.title[lang];
  const named = explanation.flatMap(({ id }) =>
    problem.probing.placesOf(id).map((place) => ({
      place,
      evidence: words.consistent(id, titleOf(id)),
    }))
  );
  const located = (location?.leads ?? []).map(
    ({ place, mistake, aspects, failed, tried, isEven }) => {
      const labels = [...new Set(aspects.map(({ label }) => label[lang]))].slice(0, 3).join("; ");
      const evidence = mistake
        ? words.partlyNamed(mistake, titleOf(mistake), failed)
        : aspects.length === 0
        ? words.misshapen(failed, tried)
        : words.fails(labels, failed, tried);
      return { place, evidence: isEven ? `${evidence} ${words.even}` : evidence };
    },
  );
  return [...named, ...located];
}

function notesOn<Scenario>(
  { trials, habits, failure, explanation, equals = [] }: Findings<Scenario>,
  timeLimit: number,
  lang: Lang,
): string[] {
  const words = WORDS[lang];
  if (!failure) {
    const stops = trials.some(({ end, printed, expected }) =>
      end === "finished" && printed !== expected.join(" ")
    );
    return stops ? [words.stopsAtZero] : [];
  }
  if (failure.end === "crash") {
    return [words.crashed(`${failure.cause}\n${endOfLog(failure)}`.trim())];
  }
  if (failure.end !== "finished") {
    return [failure.end === "flooded" ? words.flooded : words.timedOut(timeLimit)];
  }
  if (habits.includes("ignores-input") || habits.includes("unsteady")) return [];
  if (failure.output.trim() === "") return failure.returnedNothing ? [] : [words.printsNothing];
  if (!explanation) return trials.length > 1 ? [words.unnamed] : [];
  const idsOf = (mutations: Mutation[]): string => mutations.map(({ id }) => id).join(" + ");
  const others = [...new Set(equals.map(idsOf))].filter((ids) => ids !== idsOf(explanation));
  const unfinished =
    trials.filter(({ end, verdict }) => end !== "finished" && verdict !== "ok").length;
  return [
    ...explanation.flatMap(({ form }) => form ? [words.order(form[lang])] : []),
    ...others.length > 0 ? [words.equals(others.join("; "))] : [],
    ...unfinished > 0 ? [words.unfinished(unfinished)] : [],
  ];
}
