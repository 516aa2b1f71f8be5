import type { Lang } from "../base/language.ts";
import type { Divergence } from "../figure/board/divergence.ts";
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
  /** Set on the further forms of a mistake that has several. */
  readonly form?: Readonly<Record<Lang, string>>;
}

/** All that `check` knows of a problem. Every scenario that it gives is within the judge's limits. */
export interface Problem<Scenario> {
  readonly mistakes: readonly Mistake<Scenario>[];
  readonly mutations: readonly Mutation[];
  /** Whether the output has a line for each turn. */
  readonly printsTurns: boolean;
  format(scenario: Scenario): string;
  /** The lines of the right answer. */
  solve(scenario: Scenario): number[];
  /** The lines that a program with these mutations prints. */
  solveWith(scenario: Scenario, mutations: readonly Mutation[]): number[];
  /** The same lines under the other reading of the statement, if it has one. */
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
