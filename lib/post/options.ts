import { InputError } from "../base/error.ts";
import type { LabelOptions } from "../figure/options.ts";

/** What a post says. */
export interface ExplainOptions extends LabelOptions {
  /** In place of the problem's name. */
  readonly title?: string;
  /** The steps or turns to work through.
   * @default the most instructive */
  readonly steps?: readonly number[];
  /** Your own solution, in place of ours: its text, or the path of its file. */
  readonly code?: string;
  /** Its language, such as `cpp`.
   * @default from the file's extension, or guessed */
  readonly codeLanguage?: string;
}

export const EXPLAIN_KEYS: readonly string[] = ["steps", "code", "codeLanguage"];

/** A post's rules, ideas and worked steps are written for the judge's behaviour. */
export function expectJudgeBehaviour(changed: object): void {
  const name = ["chooseTarget", "phases", "path"].find((name) => name in changed);
  if (!name) return;
  throw new InputError(
    `cannot write a post or a draft on a run with its own ${name}: the prose describes the judge's ` +
      "behaviour, and would be false. Every figure and table takes this run",
  );
}
