import { commas } from "../../base/phrases.ts";
import { expectSteps, type Labelling, labellingOf, titledOptions } from "../../figure/options.ts";
import type { Block } from "../../post/blocks.ts";
import { type Listing, listing } from "../../post/listing.ts";
import { type ExplainOptions, makePost, type Post } from "../../post/post.ts";
import { board, player } from "../figures/boards.ts";
import { edgeChart, lossChart } from "../figures/charts.ts";
import { patternDiagram, scatterDiagram, spiralDiagram } from "../figures/diagrams.ts";
import { areJudgeRules } from "../rules.ts";
import { expectRun, type Run } from "../run.ts";
import { format, totalSand } from "../scenario.ts";
import { wordsFor } from "../words/words.ts";
import { chooseSteps, type Topic } from "./choose_steps.ts";

const LARGEST_PRINTED = 15;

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
 */
export function explain(given: Run, options: ExplainOptions = {}): Post {
  const run = expectRun(given);
  options = titledOptions(arguments, 1, ["steps"]);
  const labelling = labellingOf(options);
  const words = wordsFor(labelling).post;
  const { scenario, rules, answer } = run;
  const total = totalSand(scenario);
  const topics = chooseSteps(run);
  const steps = expectSteps(options.steps ?? [...topics.keys()], 1, run.length);
  const [firstLoss] = run.losses();
  return makePost(options.title ?? words.title, labelling.lang, steps, [
    { heading: words.rulesHeading, level: 2 },
    { list: words.rules },
    ...areJudgeRules(rules) ? [] : [{ text: words.customRules }],
    { figure: spiralDiagram(scenario.size, labelling), name: "spiral" },
    { figure: patternDiagram(rules, labelling), name: "pattern" },
    { heading: words.inputHeading, level: 2 },
    { text: words.input(scenario.size, total) },
    ...scenario.size <= LARGEST_PRINTED ? [{ code: format(scenario) }] : [],
    { figure: board(run, { step: 0, ...labelling }), name: "input" },
    ...steps.flatMap((step) => workedStep(run, step, topics.get(step), labelling)),
    { htmlOnly: [{ heading: words.playerHeading, level: 2 }, { player: player(run, labelling) }] },
    { heading: words.chartsHeading, level: 2 },
    { text: words.charts(firstLoss?.step) },
    ...firstLoss
      ? [{ figure: lossChart(run, labelling), name: "loss" }, {
        figure: edgeChart(run, labelling),
        name: "edges",
      }]
      : [],
    { heading: words.answerHeading, level: 2 },
    { figure: board(run, labelling), name: "end" },
    { text: words.answer(answer, total - answer) },
    { code: `${answer}` },
  ]);
}

function workedStep(
  run: Run,
  number: number,
  topic: Topic | undefined,
  labelling: Labelling,
): Block[] {
  const words = wordsFor(labelling).post;
  const step = run.step(number);
  const opening: Block[] = [
    { heading: words.stepHeading(number, topic && words.topic[topic]), level: 2 },
    { text: words.lift(step) },
    {
      figure: scatterDiagram(run, { step: number, subtitle: "", ...labelling }),
      name: `step-${number}`,
    },
  ];
  if (step.pile === 0) return opening;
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
  return [...opening, { table: [words.shareColumns, ...shares] }, {
    text: `${words.alpha(step)} ${loss}`,
  }];
}

/** The textbook's methods, read from its source; with no names, all of them. */
export function source(...methods: string[]): Listing {
  return listing(new URL("../textbook.ts", import.meta.url), methods);
}
