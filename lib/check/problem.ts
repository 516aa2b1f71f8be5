import type { Lang } from "../base/language.ts";
import type { Divergence } from "../figure/board/divergence.ts";
import type { Labelling } from "../figure/options.ts";
import type { Heading } from "../grid/geometry.ts";
import type { Grid } from "../grid/grid.ts";
import type { Block } from "../prose/blocks.ts";
import type { Lazy } from "./cases/simpler_grids.ts";

/** A mistake that solvers make. */
export interface Mistake<Scenario> {
  /** Its name in a verdict's `mistakes`. */
  readonly id: string;
  /** What the program does. */
  readonly title: Readonly<Record<Lang, string>>;
  /** The rule at stake. */
  readonly rule: Readonly<Record<Lang, string>>;
  /** What to look for in the code. */
  readonly hint: Readonly<Record<Lang, string>>;
  /** A small input on which it gives a wrong answer. */
  readonly example: Scenario;
}

/** A mistake as code: one method of the textbook, swapped. */
export interface Mutation {
  readonly id: string;
  readonly swap: object;
  /** Set on a slip, which is a small change that the catalogue does not name. */
  readonly slip?: { readonly place: Place; readonly rule: Readonly<Record<Lang, string>> };
  /** Set on the further forms of a mistake that has several. */
  readonly form?: Readonly<Record<Lang, string>>;
}

/** Where a mistake is: a cleaners' phase, a tornado's heading, or the output. */
export type Place =
  | "move"
  | "clean"
  | "accumulate"
  | "diffuse"
  | Heading
  | "every heading"
  | "output";

/** One small part of the rules, which a case exercises or does not. */
export interface Aspect {
  readonly id: string;
  readonly place: Place;
}

/** Aspects that one mistake can break together. */
export interface Cause {
  readonly aspects: readonly string[];
  readonly places: readonly Place[];
  /** How likely it is beforehand, relative to the others. */
  readonly weight: number;
}

/** What `check` needs in order to locate a mistake that is in no catalogue. */
export interface Probing<Scenario> {
  readonly aspects: readonly Aspect[];
  readonly causes: readonly Cause[];
  /** Tiny cases that each exercise few aspects. */
  probes(): Scenario[];
  /** For each line of the answer, the aspects exercised since the line before; none for a large case. */
  exercised(scenario: Scenario): ReadonlySet<string>[] | undefined;
  slips(): readonly Mutation[];
  /** The places where no mistake could give this number on this line of the output. */
  ruledOut?(scenario: Scenario, line: number, printed: number): readonly Place[];
  placesOf(mistake: string): readonly Place[];
}

/** A board of the right run that a program may print. */
export interface Moment {
  /** Programs print all moments of some kinds, such as "after cleaning". */
  readonly kind: string;
  readonly step: number;
  readonly label: string;
  readonly grid: Grid;
}

export interface Onward {
  readonly step: number;
  summary(): string;
}

/** The right run, told step by step. */
export interface Tracing<Scenario> {
  /** The boards and decisions of these steps, or of the input and all steps. */
  text(
    scenario: Scenario,
    steps: readonly number[] | undefined,
    labelling: Labelling,
  ): Iterable<string>;
  /** One step as figures. */
  blocks(scenario: Scenario, step: number, labelling: Labelling): Block[];
  /** The steps after `step` that lead to the answer, each with a sentence that is worded only if asked for. */
  onward(scenario: Scenario, step: number, labelling: Labelling): Onward[];
  moments(scenario: Scenario, labelling: Labelling): Moment[];
  /** The step to show, given the first wrong line of the output, from 0, and the suspect aspects. */
  suspectStep(scenario: Scenario, line: number, aspects: readonly string[]): number;
}

/** All that `check` knows of a problem. Every scenario that it gives is within the judge's limits. */
export interface Problem<Scenario> {
  readonly mistakes: readonly Mistake<Scenario>[];
  readonly mutations: readonly Mutation[];
  /** Whether the output has a line for each turn. */
  readonly printsTurns: boolean;
  readonly probing: Probing<Scenario>;
  readonly tracing: Tracing<Scenario>;
  parseAll(input: string | Uint8Array): { scenario: Scenario; line: number }[];
  format(scenario: Scenario): string;
  /** The lines of the right answer. */
  solve(scenario: Scenario): number[];
  /** The lines that a program with these mutations prints. */
  solveWith(scenario: Scenario, mutations: readonly Mutation[]): number[];
  /** The fewest of these lines that the judge may accept. */
  otherReading(lines: readonly number[]): readonly number[];
  /** Where a program with these mutations leaves the right run. */
  divergence(scenario: Scenario, mutations: readonly Mutation[]): Divergence | undefined;
  /** A random case of N at most 7, or a larger one. The index picks the family. */
  randomCase(seed: number, index: number, isSmall: boolean): Scenario;
  /** A variation of a scenario: turned or mirrored, with some other amounts. */
  variation(scenario: Scenario, seed: number): Scenario;
  extremes(seed: number): Lazy<Scenario>[];
  /** Simpler scenarios, the largest change first. */
  simpler(scenario: Scenario): Lazy<Scenario | undefined>[];
}

export interface Sized {
  readonly size: number;
}

/** A place where the program may be wrong. */
export interface Suspect {
  /** A phase, a heading, `every heading` or `output`. */
  readonly place: Place;
  /** Why, in a sentence. */
  readonly evidence: string;
}
