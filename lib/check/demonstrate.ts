import { expectOneOf } from "../base/expect.ts";
import type { Lang } from "../base/language.ts";
import { showable } from "../display/showable.ts";
import type { Block } from "../prose/blocks.ts";
import type { Mistake, Mutation, Problem } from "./problem.ts";
import { reportView } from "./report.ts";
import { WORDS } from "./words.ts";

/** A mistake at work on its small example. It shows itself as `check` would report it. */
export interface Demonstration {
  /** The example, as the judge's text. */
  readonly input: string;
  /** The right output. */
  readonly expected: string;
  /** The output of a program with this mistake. */
  readonly actual: string;
}

export function demonstration<Scenario>(
  problem: Problem<Scenario>,
  id: string,
  lang: Lang,
): Demonstration {
  const { mistake, mutations, ...texts } = mistakeAtWork(problem, id);
  const divergence = problem.divergence(mistake.example, mutations);
  const headline = `${id}: ${mistake.title[lang]}`;
  return showable(
    texts,
    reportView({
      ...texts,
      headline,
      notes: [],
      named: [mistake],
      isCertain: true,
      divergence,
      printsTurns: problem.printsTurns,
      lang,
    }),
  );
}

function mistakeAtWork<Scenario>(
  problem: Problem<Scenario>,
  id: string,
): Demonstration & { mistake: Mistake<Scenario>; mutations: Mutation[] } {
  expectOneOf(id, "the mistake", problem.mistakes.map(({ id }) => id));
  const mistake = problem.mistakes.find((mistake) => mistake.id === id)!;
  const mutations = problem.mutations.filter((mutation) => mutation.id === id && !mutation.form);
  const [expected, actual] = [[], mutations].map((some) =>
    `${problem.solveWith(mistake.example, some).join("\n")}\n`
  );
  return { mistake, mutations, input: problem.format(mistake.example), expected, actual };
}

/** A mistake on its example, as a section of a post. */
export function trapBlocks<Scenario>(
  problem: Problem<Scenario>,
  id: string,
  lang: Lang,
  title?: string,
): Block[] {
  const { mistake, input, expected, actual } = mistakeAtWork(problem, id);
  const outputs = [expected, actual].map((lines) => lines.trim().replaceAll("\n", ", "));
  return [
    { heading: title ?? mistake.title[lang], level: 3 },
    { text: mistake.hint[lang] },
    { code: input },
    { table: [WORDS[lang].trapColumns, outputs] },
  ];
}
