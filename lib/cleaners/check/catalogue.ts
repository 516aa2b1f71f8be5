import { catalogueOf } from "../../check/catalogue.ts";
import type { Mistake } from "../../check/problem.ts";
import { parse } from "../parse.ts";
import type { Scenario } from "../scenario.ts";
import { MISTAKE_WORDS, type MistakeId } from "../words/mistakes.ts";

export const EXAMPLES: Readonly<Record<MistakeId, string>> = {
  "leaves-dusty-cell": "3 2 2; 0 0 0; 0 0 0; 0 55 86; 2 3; 2 2",
  "first-found-target": "3 1 1; 0 0 0; -1 0 0; 20 0 40; 1 1",
  "column-first-tie": "3 1 4; 0 0 31; 0 98 0; 0 0 0; 2 3",
  "manhattan-distance": "3 2 1; 0 0 0; 0 40 0; 21 21 0; 2 1; 1 2",
  "passes-through-robots": "3 2 4; 0 92 0; -1 0 0; 47 0 0; 2 3; 1 1",
  "starts-not-marked": "3 3 1; 0 0 0; 0 0 67; 0 16 0; 3 3; 1 3; 1 2",
  "vacated-cell-blocked": "3 2 2; 0 0 16; 0 0 0; 0 55 86; 2 3; 2 2",
  "move-and-clean-interleaved": "3 2 4; 0 0 0; 0 0 0; 0 43 0; 3 1; 2 1",
  "uncapped-score":
    "5 3 3; 0 0 0 0 0; 0 0 0 0 0; 0 0 78 0 0; 100 0 66 80 94; 0 98 0 64 0; 5 3; 2 5; 3 5",
  "facing-tie-reversed": "3 3 2; 0 0 0; 0 100 0; 0 0 0; 1 3; 3 2; 1 1",
  "always-faces-right": "3 2 2; 0 0 0; 0 0 0; 0 0 86; 2 3; 2 2",
  "obstacle-cleaned": "3 2 4; 0 0 93; 0 0 -1; 0 0 0; 3 1; 2 1",
  "own-cell-not-cleaned": "3 2 2; 0 0 0; 0 0 0; 0 0 86; 2 3; 2 2",
  "negative-dust": "3 2 2; 0 0 0; 0 0 0; 0 0 86; 2 3; 2 2",
  "cleaning-skipped-when-idle": "3 2 2; 0 0 0; 0 0 82; 0 0 0; 2 2; 3 3",
  "diffusion-in-place": "3 2 2; 38 0 0; 0 0 82; 0 0 0; 2 2; 3 3",
  "diffusion-floored-per-neighbour": "3 2 2; 7 0 0; 0 0 0; 0 55 86; 2 3; 2 2",
  "obstacle-in-diffusion": "3 2 2; 0 -1 0; 0 0 0; 0 55 0; 2 3; 2 2",
  "no-diffusion-under-robots": "3 2 2; 0 0 0; 0 0 0; 0 0 86; 2 3; 2 2",
  "last-total-only": "2 1 2; 0 30; 0 0; 1 1",
};

/** The mistakes that `check` can name, each with a small input that exposes it. */
export const mistakes: readonly Mistake<Scenario>[] = Object.freeze(
  catalogueOf(EXAMPLES, MISTAKE_WORDS, parse),
);
