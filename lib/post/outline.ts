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
  /** In a notebook it is a Markdown cell, unless it belongs to the worked examples. */
  | { readonly prose: readonly Block[]; readonly isWorked?: true }
  /** Words that follow the input. `passage` names their role, which other inputs have too. */
  | { readonly passage: string; readonly blocks: readonly Block[] }
  /** `name` is the image's file. A notebook draws it with `call`, or else asks the post for `role`. */
  | {
    /** A draft keeps its cell even if this input has no such figure. */
    readonly figure: Figure | undefined;
    readonly isWorked?: true;
    readonly name: string;
    readonly call?: string;
    readonly role?: string;
  }
  /** In a draft alone: a place for the writer's own words. */
  | { readonly placeholder: string; readonly heading: string }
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
  /** The roles of single examples. With a step's number, as in `tie-4`, they mean that step. */
  readonly roles: readonly string[];
  /** The roles that need a step's number. */
  readonly numberedRoles?: readonly string[];
  /** An example that can stand anywhere, since it names its step; nothing if the run has none. */
  example(role: string, step: number | undefined): Example | undefined;
}

export interface Example {
  readonly blocks: readonly Block[];
  figure?(): Figure;
}

/** The role of all worked examples together. Which there are, and their order, follows the input. */
export const WORKED = "steps";

export function worked(parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, isWorked: true }));
}

export function isWorked(part: Part): boolean {
  return "isWorked" in part;
}

/** The writer's code may solve the problem in another way, so beside it our ideas are only one way. */
export function ideasSection(ideas: readonly string[], options: ExplainOptions): Part {
  const words = POST_WORDS[expectLang(options.lang)];
  const opening: Block[] = options.code === undefined
    ? [{ heading: words.ideasHeading, level: 2 }]
    : [{ heading: words.oneWayHeading, level: 2 }, { text: words.oneWay }];
  return { prose: [...opening, { bullets: ideas }] };
}

export function blocksOfPart(part: Part): readonly Block[] {
  if ("prose" in part) return part.prose;
  if ("passage" in part) return part.blocks;
  return "figure" in part && part.figure ? [{ figure: part.figure, name: part.name }] : [];
}

/** The traps, the code and the complexity. The traps and our solution are for the judge's rules only. */
export function endingOf(
  forJudge: { traps: readonly Block[]; python: string } | undefined,
  complexity: string,
  options: ExplainOptions,
): Part[] {
  const words = POST_WORDS[expectLang(options.lang)];
  const code = writersCode(options) ?? (forJudge && { code: forJudge.python, language: "python" });

  const section = (heading: string, ...blocks: Block[]): Part => ({
    prose: [{ heading, level: 2 }, ...blocks],
  });
  return [
    ...forJudge ? [section(words.trapsHeading, { text: words.trapsIntro }, ...forJudge.traps)] : [],
    ...options.code === undefined
      ? []
      : [{ heading: words.ownIdeaHeading, placeholder: words.ownIdea }],
    ...code ? [section(words.codeHeading, code)] : [],
    section(words.complexityHeading, {
      text: options.code === undefined ? complexity : `${words.ofOneWay} ${complexity}`,
    }),
  ];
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
