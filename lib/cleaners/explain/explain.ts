import { trapBlocks } from "../../check/demonstrate.ts";
import type { Figure } from "../../figure/figure.ts";
import { expectSteps, type Labelling, titledOptions } from "../../figure/options.ts";
import { samePosition } from "../../grid/geometry.ts";
import { changedRules } from "../../grid/rules.ts";
import { expectJudgeBehaviour, EXPLAIN_KEYS, type ExplainOptions } from "../../post/options.ts";
import { type Listing, listing } from "../../post/listing.ts";
import {
  endingOf,
  type Example,
  ideasSection,
  inputSection,
  type Part,
  worked,
} from "../../post/outline.ts";
import { makePost, type Post } from "../../post/post.ts";
import { POST_WORDS } from "../../post/words.ts";
import { problem } from "../check/problem.ts";
import { board, player } from "../figures/boards.ts";
import { dustChart } from "../figures/charts.ts";
import {
  diffusionDiagram,
  facingDiagram,
  patternDiagram,
  phaseDiagram,
  searchDiagram,
} from "../figures/diagrams.ts";
import type { Step } from "../records.ts";
import { areJudgeRules, defaultRules } from "../rules.ts";
import { expectRun, type Run } from "../run.ts";
import { format } from "../scenario.ts";
import { wordsFor } from "../words/words.ts";
import {
  chooseSteps,
  type Decision,
  decisionsIn,
  firstTurnWith,
  type Topic,
  TOPICS,
} from "./choose_steps.ts";
import { solution } from "./solution.ts";

const LONGEST_ANSWER = 20;
const LINES_AT_EACH_END = 5;
const TRAPS = ["leaves-dusty-cell", "first-found-target", "diffusion-in-place"];
const PROBLEM_URL =
  "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/ai-robot/description";

/**
 * A post that works through a run, with every number and picture taken from it.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cleaners } from "../../mod.ts";
 *
 * const post = cleaners.explain(cleaners.simulate(cleaners.examples.closet), { lang: "ko" });
 * assert.match(post.markdown, /행 번호가 가장 작은 \(1, 3\) 칸으로/);
 * ```
 * @throws {InputError} for a step that the run lacks, or code that cannot be read.
 */
export function explain(run: Run, options: ExplainOptions = {}): Post {
  run = expectRun(run);
  const { labelling, ...own } = titledOptions(options, EXPLAIN_KEYS);
  const words = wordsFor(labelling).post;
  const shared = POST_WORDS[labelling.lang];
  const { scenario, rules, answer, rows } = run;
  const areStepsChosen = own.steps !== undefined;
  const topics = own.steps === undefined ? chooseSteps(run) : new Map(
    expectSteps(own.steps, 1, run.length).map((turn) => [turn, decisionsIn(run.step(turn))]),
  );
  expectJudgeBehaviour(changedRules(rules, defaultRules));
  const isJudge = areJudgeRules(rules);
  const ending = {
    traps: TRAPS.flatMap((id) => trapBlocks(problem, id, labelling.lang)),
    python: solution({ lang: labelling.lang }).code,
  };
  const input = [
    words.input(scenario.size, rows[0].total, scenario.robots.length, scenario.turns),
    ...labelling.origin === 0 ? [words.inputCountsFrom1] : [],
  ];
  const isLong = answer.length > LONGEST_ANSWER;
  const inputText = (): string => format(scenario);
  const parts: Part[] = [
    {
      prose: [
        { lead: shared.problem, link: words.problemName, url: PROBLEM_URL },
        { heading: words.rulesHeading, level: 2 },
        { text: words.rulesIntro },
      ],
    },
    {
      passage: "rules",
      blocks: [
        { list: words.rules(rules) },
        ...rules.stopWhenClean ? [{ text: words.stopsWhenClean }] : [],
      ],
    },
    {
      figure: patternDiagram(rules, labelling),
      name: "pattern",
      call: "patternDiagram(run.rules, labels)",
    },
    ideasSection(words.ideas, own),
    ...inputSection(
      words.inputHeading,
      input.join(" "),
      scenario.size,
      inputText,
      board(scenario, labelling),
    ),
    ...worked(
      [...topics].flatMap(([turn, decisions]) =>
        workedTurn(run, run.step(turn), decisions, labelling, areStepsChosen)
      ),
    ),
    { heading: words.playerHeading, player: () => player(run, labelling) },
    { prose: [{ heading: words.answerHeading, level: 2 }] },
    { figure: dustChart(run, labelling), name: "dust", call: "dustChart(run, labels)" },
    {
      passage: "answer",
      blocks: [
        {
          text: `${words.charts(run.cleanAt)} ${
            words.answer(answer[run.length - 1], isLong ? LINES_AT_EACH_END : undefined)
          }`,
        },
        {
          code:
            (isLong
              ? [...answer.slice(0, LINES_AT_EACH_END), "⋮", ...answer.slice(-LINES_AT_EACH_END)]
              : answer).join("\n"),
        },
      ],
    },
    ...endingOf(isJudge ? ending : undefined, words.complexity, own),
  ];
  return makePost({
    problem: "cleaners",
    title: own.title ?? words.title,
    labelling,
    steps: [...topics.keys()],
    areStepsChosen,
    parts,
    input: inputText,
    customRules: isJudge && !rules.stopWhenClean ? undefined : rules,
    roles: ["turn", ...TOPICS],
    example: (role, turn) => exampleOf(run, role as Topic | "turn", turn, labelling),
  });
}

/** Of the turns that we choose, only the first is shown phase by phase. */
function workedTurn(
  run: Run,
  step: Step,
  decisions: readonly Decision[],
  labelling: Labelling,
  isChosen: boolean,
): Part[] {
  const { turn } = step;
  const { blocks, figure } = wholeTurn(run, turn, decisions, labelling);
  return [
    { prose: blocks },
    ...isChosen || turn === 1 ? [{ figure: figure(), name: `turn-${turn}` }] : [],
    ...decisions.flatMap(([topic, robot]): Part[] => {
      const { text, figure } = workedDecision(run, step, [topic, robot], labelling);
      return [
        { prose: [{ heading: wordsFor(labelling).post.topic[topic], level: 3 }, { text }] },
        { figure: figure(), name: `turn-${turn}-${topic.replace(/[A-Z]/, "-$&").toLowerCase()}` },
      ];
    }),
  ];
}

function wholeTurn(
  run: Run,
  turn: number,
  decisions: readonly Decision[],
  labelling: Labelling,
): Required<Example> {
  const words = wordsFor(labelling).post;
  return {
    blocks: [
      { heading: words.turnHeading(turn), level: 2 },
      { text: words.budget(run.rows[turn - 1].total, run.rows[turn]) },
    ],
    figure: () =>
      phaseDiagram(run, { step: turn, robot: decisions[0]?.[1], subtitle: "", ...labelling }),
  };
}

/** A role's example in the given turn, or else in the first turn that has one. */
function exampleOf(
  run: Run,
  role: Topic | "turn",
  asked: number | undefined,
  labelling: Labelling,
): Example | undefined {
  const turn = asked ?? (role === "turn" ? 1 : firstTurnWith(run, role));
  if (!turn || turn > run.length) return undefined;
  const step = run.step(turn);
  const decisions = decisionsIn(step);
  if (role === "turn") {
    return wholeTurn(run, turn, asked ? decisions : chooseSteps(run).get(1)!, labelling);
  }
  const decision = decisions.find(([topic]) => topic === role);
  if (!decision) return undefined;
  const words = wordsFor(labelling).post;
  const { text, figure } = workedDecision(run, step, decision, labelling);
  const heading = `${words.turnHeading(turn)}: ${words.topic[role]}`;
  return { blocks: [{ heading, level: 2 }, { text }], figure };
}

function workedDecision(
  run: Run,
  step: Step,
  [topic, robot]: Decision,
  labelling: Labelling,
): { text: string; figure(): Figure } {
  const words = wordsFor(labelling);
  const options = { step: step.turn, subtitle: "", ...labelling };
  const move = step.moves[robot - 1];
  if (topic === "returns") {
    const cell = step.diffusions.find((cell) => samePosition(cell, move.to))!;
    const text = `${words.diffusion(cell, run.rules.diffusionDivisor)} ${words.post.underRobot}`;
    return { text, figure: () => diffusionDiagram(run, { ...options, cell }) };
  }
  if (topic === "facing" || topic === "facingTie") {
    return {
      text: words.cleaning(step.cleanings[robot - 1]),
      figure: () => facingDiagram(run, { ...options, robot }),
    };
  }
  return { text: words.move(move), figure: () => searchDiagram(run, { ...options, robot }) };
}

/** The textbook's methods, read from its source; with no names, all of them.
 * @throws {InputError} for a name that is no method. */
export function source(...methods: string[]): Listing {
  return listing(new URL("../textbook.ts", import.meta.url), methods);
}
