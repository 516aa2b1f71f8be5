import { catalogueOf } from "../../check/catalogue.ts";
import type { Mistake } from "../../check/problem.ts";
import { parse } from "../parse.ts";
import type { Scenario } from "../scenario.ts";
import { MISTAKE_WORDS, type MistakeId } from "../words/mistakes.ts";

export const EXAMPLES: Readonly<Record<MistakeId, string>> = {
  "alpha-55-percent": "3; 0 0 0; 0 0 0; 0 39 0",
  "alpha-from-45-percent": "3; 0 0 0; 0 0 0; 0 39 0",
  "rounded-shares": "3; 0 0 0; 0 0 0; 0 12 0",
  "divide-before-multiply": "3; 0 0 0; 0 0 25; 0 0 0",
  "float32-ratios": "3; 0 0 0; 0 0 240; 175 273 298",
  "alpha-loss-uncounted": "3; 0 0 0; 0 0 0; 0 0 30",
  "lost-shares-kept-in-alpha": "3; 0 0 0; 0 0 0; 0 39 0",
  "last-step-only": "3; 0 0 0; 0 0 0; 0 0 30",
  "overwrite-instead-of-add": "3; 0 0 0; 0 0 0; 0 0 30",
  "pattern-not-rotated": "3; 0 0 0; 0 0 0; 0 0 30",
  "pattern-rotated-clockwise": "3; 0 0 0; 0 0 25; 0 0 0",
  "last-cell-skipped": "3; 0 0 0; 0 0 25; 0 0 0",
};

/** The mistakes that `check` can name, each with a small input that exposes it. */
export const mistakes: readonly Mistake<Scenario>[] = Object.freeze(
  catalogueOf(EXAMPLES, MISTAKE_WORDS, parse),
);
