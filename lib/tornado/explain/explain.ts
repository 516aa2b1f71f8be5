import { commas } from "../../base/phrases.ts";
import { trapBlocks } from "../../check/demonstrate.ts";
import type { Figure } from "../../figure/figure.ts";
import { expectSteps, type Labelling, titledOptions } from "../../figure/options.ts";
import { CORNER, formatPosition } from "../../grid/geometry.ts";
import { changedRules } from "../../grid/rules.ts";
import { expectJudgeBehaviour, EXPLAIN_KEYS, type ExplainOptions } from "../../post/options.ts";
import type { Block } from "../../prose/blocks.ts";
import { type Listing, listing } from "../../post/listing.ts";
import {
  endingOf,
  ideasSection,
  inputSection,
  type Outline,
  type Part,
  worked,
} from "../../post/outline.ts";
import { makePost, type Post } from "../../post/post.ts";
import { POST_WORDS } from "../../post/words.ts";
import { problem } from "../check/problem.ts";
import { board, player } from "../figures/boards.ts";
import { lossChart } from "../figures/charts.ts";
import { patternDiagram, scatterDiagram, spiralDiagram } from "../figures/diagrams.ts";
import type { Step } from "../records.ts";
import { areJudgeRules, defaultRules } from "../rules.ts";
import { expectRun, type Run, type TornadoRun } from "../run.ts";
import { format, totalSand } from "../scenario.ts";
import { stopsBefore } from "../words/mistakes.ts";
import { wordsFor } from "../words/words.ts";
import { anyStepWith, chooseSteps, stepsByTopic, type Topic, TOPICS } from "./choose_steps.ts";
import { solution } from "./solution.ts";

const TRAPS = ["alpha-55-percent", "alpha-loss-uncounted"];

/**
 * A post that works through a run, with every number and picture taken from it.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { tornado } from "../../mod.ts";
 *
 * const post = tornado.explain(tornado.simulate(tornado.examples.grain), { steps: [1] });
 * assert.match(post.markdown, /α is 130 − 56 = 74/);
 * ```
 * @throws {InputError} for a step that the run lacks, or code that cannot be read.
 */
export function explain(run: Run, options: ExplainOptions = {}): Post {
  const sealed = expectRun(run);
  const { labelling, ...own } = titledOptions(options, EXPLAIN_KEYS);
  const words = wordsFor(labelling).post;
  const { lang, origin } = labelling;
  const shared = POST_WORDS[lang];
  const { scenario, rules, answer } = sealed;
  const total = totalSand(scenario);
  const topics = chooseSteps(sealed);
  const areStepsChosen = own.steps !== undefined;
  const steps = expectSteps(own.steps ?? [...topics.keys()], 1, sealed.length);
  const [firstLoss, secondLoss] = sealed.losses();
  // The table repeats its figure, so only the first step that has shares gets one.
  const tabled = steps.find((step) => sealed.step(step).shares.some(({ sand }) => sand > 0));
  expectJudgeBehaviour(changedRules(rules, defaultRules));
  const isJudge = areJudgeRules(rules);
  const ending = {
    traps: [
      ...TRAPS.flatMap((id) => trapBlocks(problem, id, lang)),
      ...trapBlocks(
        problem,
        "last-cell-skipped",
        lang,
        stopsBefore(formatPosition(CORNER, origin))[lang],
      ),
    ],
    python: solution({ lang }).code,
  };
  const inputText = (): string => format(scenario);
  const figureOf = (step: number): Figure =>
    scatterDiagram(sealed, { step, subtitle: "", ...labelling });
  const example: Outline["example"] = (role, asked) => {
    const topic = TOPICS.find((topic) => role.startsWith(topic));
    const step = asked ?? stepsByTopic(sealed)[topic!] ?? anyStepWith(sealed, topic!);
    if (!step || step > sealed.length || (asked && topic)) return undefined;
    if (!role.endsWith("Sums")) {
      const blocks = stepOpening(sealed, step, asked ? topics.get(step) : topic, labelling);
      return { blocks, figure: () => figureOf(step) };
    }
    const sums = stepSums(sealed, step, step === tabled, labelling);
    return { blocks: sums.length > 0 ? [{ text: words.sumsOf(step) }, ...sums] : [] };
  };
  const parts: Part[] = [
    {
      prose: [
        {
          lead: shared.problem,
          link: words.problemName,
          url: "https://www.acmicpc.net/problem/20057",
        },
        { heading: words.rulesHeading, level: 2 },
        { list: words.rules },
        ...isJudge ? [] : [{ text: words.customRules }],
      ],
    },
    {
      figure: patternDiagram(rules, labelling),
      name: "pattern",
      call: "patternDiagram(run.rules, labels)",
    },
    ideasSection(words.ideas, own),
    {
      figure: spiralDiagram(scenario.size, labelling),
      name: "spiral",
      call: "spiralDiagram(run.scenario.size, labels)",
    },
    ...inputSection(
      words.inputHeading,
      words.input(scenario.size, total),
      scenario.size,
      inputText,
      board(scenario, labelling),
    ),
    ...worked(steps.flatMap((step): Part[] => [
      { prose: stepOpening(sealed, step, topics.get(step), labelling) },
      { figure: figureOf(step), name: `step-${step}` },
      { prose: stepSums(sealed, step, step === tabled, labelling) },
    ])),
    { heading: words.playerHeading, player: () => player(sealed, labelling) },
    { prose: [{ heading: words.answerHeading, level: 2 }] },
    { passage: "losses", blocks: [{ text: words.charts(firstLoss?.step, Boolean(secondLoss)) }] },
    { figure: firstLoss && lossChart(sealed, labelling), name: "loss", role: "losses" },
    {
      passage: "answer",
      blocks: [{ text: words.answer(answer, total - answer) }, { code: `${answer}` }],
    },
    ...endingOf(isJudge ? ending : undefined, words.complexity, own),
  ];
  return makePost({
    problem: "tornado",
    title: own.title ?? words.title,
    labelling,
    steps,
    areStepsChosen,
    parts,
    input: inputText,
    customRules: isJudge ? undefined : rules,
    roles: TOPICS.flatMap((topic) => [topic, `${topic}Sums`]),
    numberedRoles: ["step", "stepSums"],
    example,
  });
}

/** A step is chosen for showing its topic well, so its heading cannot always say that it is the first. */
function stepOpening(
  run: TornadoRun,
  number: number,
  topic: Topic | undefined,
  labelling: Labelling,
): Block[] {
  const words = wordsFor(labelling).post;
  const step = run.step(number);
  const losesAlpha = ({ alpha }: Step): boolean => alpha.lost && alpha.sand > 0;
  const isRepeat = topic === "alphaLost" && [...run.losses()].find(losesAlpha)!.step < number;
  const name = topic === "turned"
    ? words.turned(step.heading)
    : isRepeat
    ? words.alphaLostAgain
    : topic && words.topic[topic];
  return [{ heading: words.stepHeading(number, name), level: 2 }, { text: words.lift(step) }];
}

function stepSums(run: Run, number: number, hasTable: boolean, labelling: Labelling): Block[] {
  const words = wordsFor(labelling).post;
  const step = run.step(number);
  if (step.pile === 0) return [];
  const shares = step.shares.toSorted((a, b) => b.percent - a.percent).map((share) => [
    `${share.percent}%`,
    `floor(${commas(step.pile)} × ${share.percent} / 100) = ${commas(share.sand)}`,
    words.landing(share),
  ]);
  const losses = [...step.shares, step.alpha]
    .filter(({ lost, sand }) => lost && sand > 0)
    .map(({ sand }) => commas(sand));
  const sum = losses.length > 1
    ? `${losses.join(" + ")} = ${commas(step.lost)}`
    : commas(step.lost);
  const loss = step.lost > 0 ? words.loss(sum, run.frame(number).lostSoFar) : words.noLoss;
  if (step.alpha.sand === step.pile) {
    return [{ text: `${words.allAlpha} ${words.alphaLands(step)} ${loss}` }];
  }
  return [...hasTable ? [{ table: [words.shareColumns, ...shares] }] : [], {
    text: `${words.alpha(step)} ${words.alphaLands(step)} ${loss}`,
  }];
}

/** The textbook's methods, read from its source; with no names, all of them.
 * @throws {InputError} for a name that is no method. */
export function source(...methods: string[]): Listing {
  return listing(new URL("../textbook.ts", import.meta.url), methods);
}
