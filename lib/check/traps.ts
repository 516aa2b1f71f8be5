import type { Labelling } from "../figure/options.ts";
import { CORNER, formatPosition } from "../grid/geometry.ts";
import type { Trap } from "../post/outline.ts";
import type { Problem } from "./problem.ts";

/** Some of a problem's mistakes on their examples, for a post. */
export function trapsOf<Scenario>(
  problem: Problem<Scenario>,
  ids: readonly string[],
  labelling: Labelling,
): Trap[] {
  const corner = formatPosition(CORNER, labelling.origin);
  return ids.map((id) => {
    const { title, hint, example } = problem.mistakes.find((mistake) => mistake.id === id)!;
    const mutation = problem.mutations.find((mutation) => mutation.id === id)!;
    return {
      title: title[labelling.lang].replace("(1, 1)", corner),
      hint: hint[labelling.lang],
      input: problem.format(example),
      expected: problem.solve(example),
      actual: problem.solveWith(example, [mutation]),
    };
  });
}
