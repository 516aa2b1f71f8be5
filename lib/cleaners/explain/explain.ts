import { expectSteps, type Labelling, labellingOf, titledOptions } from "../../figure/options.ts";
import { samePosition } from "../../grid/geometry.ts";
import type { Block } from "../../post/blocks.ts";
import { type Listing, listing } from "../../post/listing.ts";
import { type ExplainOptions, makePost, type Post } from "../../post/post.ts";
import { board, player } from "../figures/boards.ts";
import { budgetChart, dustChart } from "../figures/charts.ts";
import {
  diffusionDiagram,
  facingDiagram,
  patternDiagram,
  phaseDiagram,
  searchDiagram,
} from "../figures/diagrams.ts";
import type { Step } from "../records.ts";
import { expectRun, type Run } from "../run.ts";
import { format } from "../scenario.ts";
import { wordsFor } from "../words/words.ts";
import { chooseSteps, type Example, examplesIn } from "./choose_steps.ts";

const LARGEST_PRINTED = 15;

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
 */
export function explain(given: Run, options: ExplainOptions = {}): Post {
  const run = expectRun(given);
  options = titledOptions(arguments, 1, ["steps"]);
  const labelling = labellingOf(options);
  const words = wordsFor(labelling).post;
  const { scenario, rules, answer, rows } = run;
  const topics = options.steps === undefined ? chooseSteps(run) : new Map(
    expectSteps(options.steps, 1, run.length).map((turn) => [turn, examplesIn(run.step(turn))]),
  );
  return makePost(options.title ?? words.title, labelling.lang, [...topics.keys()], [
    { heading: words.rulesHeading, level: 2 },
    { text: words.rulesIntro },
    { list: words.rules(rules) },
    ...rules.stopWhenClean ? [{ text: words.stopsWhenClean }] : [],
    { figure: patternDiagram(rules, labelling), name: "pattern" },
    { heading: words.inputHeading, level: 2 },
    { text: words.input(scenario.size, rows[0].total, scenario.robots.length, scenario.turns) },
    ...scenario.size <= LARGEST_PRINTED ? [{ code: format(scenario) }] : [],
    { figure: board(run, { step: 0, ...labelling }), name: "input" },
    ...[...topics].flatMap(([turn, examples]) =>
      workedTurn(run, run.step(turn), examples, labelling)
    ),
    { htmlOnly: [{ heading: words.playerHeading, level: 2 }, { player: player(run, labelling) }] },
    { heading: words.chartsHeading, level: 2 },
    { text: words.charts(rows.find(({ turn, total }) => turn > 0 && total === 0)?.turn) },
    { figure: dustChart(run, labelling), name: "dust" },
    { figure: budgetChart(run, labelling), name: "budget" },
    { heading: words.answerHeading, level: 2 },
    { figure: board(run, labelling), name: "end" },
    { text: words.answer(answer[run.length - 1]) },
    { code: answer.join("\n") },
  ]);
}

function workedTurn(
  run: Run,
  step: Step,
  examples: readonly Example[],
  labelling: Labelling,
): Block[] {
  const words = wordsFor(labelling).post;
  const { turn } = step;
  return [
    { heading: words.turnHeading(turn), level: 2 },
    { text: words.budget(run.rows[turn - 1].total, run.rows[turn]) },
    {
      figure: phaseDiagram(run, {
        step: turn,
        robot: examples[0]?.[1],
        subtitle: "",
        ...labelling,
      }),
      name: `turn-${turn}`,
    },
    ...examples.flatMap((example) => workedDecision(run, step, example, labelling)),
  ];
}

function workedDecision(
  run: Run,
  step: Step,
  [topic, robot]: Example,
  labelling: Labelling,
): Block[] {
  const words = wordsFor(labelling);
  const options = { step: step.turn, subtitle: "", ...labelling };
  const move = step.moves[robot - 1];
  const heading = { heading: words.post.topic[topic], level: 3 } as const;
  const name = `turn-${step.turn}-${topic.replace(/[A-Z]/, "-$&").toLowerCase()}`;
  if (topic === "returns") {
    const cell = step.diffusions.find((cell) => samePosition(cell, move.to))!;
    const text = `${words.diffusion(cell, run.rules.diffusionDivisor)} ${words.post.underRobot}`;
    return [heading, { text }, { figure: diffusionDiagram(run, { ...options, cell }), name }];
  }
  return topic === "facing" || topic === "facingTie"
    ? [heading, { text: words.cleaning(step.cleanings[robot - 1]) }, {
      figure: facingDiagram(run, { ...options, robot }),
      name,
    }]
    : [heading, { text: words.move(move) }, {
      figure: searchDiagram(run, { ...options, robot }),
      name,
    }];
}

/** The textbook's methods, read from its source; with no names, all of them. */
export function source(...methods: string[]): Listing {
  return listing(new URL("../textbook.ts", import.meta.url), methods);
}
