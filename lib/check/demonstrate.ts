import { expectOneOf } from "../base/expect.ts";
import { showable } from "../display/showable.ts";
import type { Lang } from "../figure/words.ts";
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
  const faults = problem.faults.filter((fault) => fault.id === id && !fault.form);
  const [expected, actual] = [problem.solve(example), problem.misSolve(example, faults)].map((
    lines,
  ) => lines.join("\n") + "\n");
  const texts = { input: problem.format(example), expected, actual };
  const parting = problem.parting(example, faults);
  const headline = `${id}: ${mistake.title[lang]}`;
  return showable(
    texts,
    reportView({
      ...texts,
      headline,
      notes: [],
      named: [mistake],
      isCertain: true,
      parting,
      printsTurns: problem.printsTurns,
      lang,
    }),
  );
}
