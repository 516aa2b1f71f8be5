import { expectOneOf } from "../base/expect.ts";
import type { Lang } from "../base/language.ts";
import { showable } from "../display/showable.ts";
import type { Problem } from "./problem.ts";
import { reportView } from "./report.ts";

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
  expectOneOf(id, "the mistake", problem.mistakes.map(({ id }) => id));
  const mistake = problem.mistakes.find((mistake) => mistake.id === id)!;
  const { example } = mistake;
  const mutations = problem.mutations.filter((mutation) => mutation.id === id && !mutation.form);
  const expected = problem.solve(example).join("\n") + "\n";
  const actual = problem.solveWith(example, mutations).join("\n") + "\n";
  const texts = { input: problem.format(example), expected, actual };
  const divergence = problem.divergence(example, mutations);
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
