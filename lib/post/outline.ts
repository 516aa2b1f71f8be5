// What a post is made of. Its Markdown, its page and its notebook all come from one outline.
import { expectLang } from "../base/language.ts";
import type { Figure } from "../figure/figure.ts";
import type { Labelling } from "../figure/options.ts";
import type { Player } from "../figure/player/player.ts";
import type { Block } from "../prose/blocks.ts";
import type { ExplainOptions } from "./options.ts";
import { POST_WORDS } from "./words.ts";
import { writersCode } from "./writers_code.ts";

export type Part =
  /** The same for every input. In a notebook it is a Markdown cell. */
  | { readonly prose: readonly Block[] }
  /** Words that follow the input. `passage` names their role, which other inputs have too. */
  | { readonly passage: string; readonly blocks: readonly Block[] }
  /** `name` is the image's file. A notebook draws it with `call`, or else asks the post for `role`. */
  | {
    readonly figure: Figure;
    readonly name: string;
    readonly call?: string;
    readonly role?: string;
  }
  /** Markdown has no player, nor its heading. It is drawn only when a page needs it. */
  | { readonly player: () => Player; readonly heading: string };

export interface Outline {
  readonly problem: string;
  readonly title: string;
  readonly labelling: Labelling;
  /** The steps that it works through, and whether the writer chose them. */
  readonly steps: readonly number[];
  readonly areStepsChosen: boolean;
  /** The judge's text. */
  input(): string;
  /** The rules, if they are not the judge's. */
  readonly customRules: object | undefined;
  readonly parts: readonly Part[];
}

export function blocksOfPart(part: Part): readonly Block[] {
  if ("prose" in part) return part.prose;
  if ("passage" in part) return part.blocks;
  return "figure" in part ? [part] : [];
}

/** The traps, the code and the complexity. The traps and our solution are for the judge's rules only. */
export function endingOf(
  forJudge: { traps: readonly Block[]; python: string } | undefined,
  complexity: string,
  options: ExplainOptions,
): Part[] {
  const words = POST_WORDS[expectLang(options.lang)];
  const code = writersCode(options) ?? (forJudge && { code: forJudge.python, language: "python" });

  const sections: Block[][] = [
    forJudge
      ? [{ heading: words.trapsHeading, level: 2 }, { text: words.trapsIntro }, ...forJudge.traps]
      : [],
    code ? [{ heading: words.codeHeading, level: 2 }, code] : [],
    [{ heading: words.complexityHeading, level: 2 }, { text: complexity }],
  ];
  return sections.filter((prose) => prose.length > 0).map((prose) => ({ prose }));
}

const LARGEST_PRINTED = 15;

/** The input in words, as text if it is small, and as a board. */
export function inputSection(
  heading: string,
  text: string,
  size: number,
  input: () => string,
  figure: Figure,
): Part[] {
  return [
    { prose: [{ heading, level: 2 }] },
    { passage: "input", blocks: [{ text }, ...size <= LARGEST_PRINTED ? [{ code: input() }] : []] },
    { figure, name: "input", call: "board(run.scenario, labels)" },
  ];
}
