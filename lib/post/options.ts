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
