import { InputError } from "../base/error.ts";
import {
  expectBoolean,
  expectList,
  expectOneOf,
  expectWhole,
  refuse,
  withDefaults,
} from "../base/expect.ts";
import { expectOffset } from "../grid/expect.ts";
import {
  formatPosition,
  type Heading,
  HEADINGS,
  type Offset,
  type PositionLike,
} from "../grid/geometry.ts";
import { changedRules } from "../grid/rules.ts";

/** How the robots clean, and how the dust comes back. */
export interface Rules {
  /** The most that a robot removes from one cell in a turn.
   * @default 20 */
  readonly power: number;
  /** The cells that a robot covers, as offsets from it when it faces left. */
  readonly pattern: readonly Offset[];
  /** All four facings; a tie goes to the earlier one.
   * @default ["right", "down", "left", "up"] */
  readonly facingPriority: readonly Heading[];
  /** What each dusty cell gains in a turn.
   * @default 5 */
  readonly accumulation: number;
  /** A clean cell gets its neighbours' dust divided by this, rounded down.
   * @default 10 */
  readonly diffusionDivisor: number;
  /** Whether the run ends after the first turn that leaves no dust.
   * @default false */
  readonly stopWhenClean: boolean;
}

/** Any of the rules. The pattern's cells can be `[row, column]` too. */
export type RuleChanges = Partial<Omit<Rules, "pattern">> & {
  readonly pattern?: readonly PositionLike[];
};

/** The judge's rules. */
export const defaultRules: Rules = Object.freeze({
  power: 20,
  pattern: Object.freeze([
    { row: 0, column: 0 },
    { row: 0, column: -1 },
    { row: -1, column: 0 },
    { row: 1, column: 0 },
  ].map((offset) => Object.freeze(offset))),
  facingPriority: Object.freeze(["right", "down", "left", "up"] as const),
  accumulation: 5,
  diffusionDivisor: 10,
  stopWhenClean: false,
});

const MOST = 1_000_000_000;

/** Checked rules, copied so that later changes to `overrides` cannot reach a run. */
export function resolveRules(overrides?: RuleChanges): Rules {
  if (overrides === undefined) return defaultRules;
  const rules = withDefaults<Required<RuleChanges>>(defaultRules, overrides, "rules");

  return Object.freeze({
    power: expectWhole(rules.power, { name: "power", least: 0, most: MOST }),
    pattern: rules.pattern === defaultRules.pattern
      ? defaultRules.pattern
      : expectPattern(rules.pattern),
    facingPriority: expectPriority(rules.facingPriority),
    accumulation: expectWhole(rules.accumulation, { name: "accumulation", least: 0, most: MOST }),
    diffusionDivisor: expectWhole(rules.diffusionDivisor, {
      name: "diffusionDivisor",
      least: 1,
      most: MOST,
    }),
    stopWhenClean: expectBoolean(rules.stopWhenClean, "stopWhenClean"),
  });
}

function expectPattern(given: readonly PositionLike[]): readonly Offset[] {
  const seen = new Set<string>();
  return Object.freeze(Array.from(expectList(given, "pattern"), (cell, i) => {
    const offset = expectOffset(cell, `the pattern's cell ${i + 1}`);
    const name = formatPosition(offset);
    if (seen.has(name)) {
      throw new InputError(`expected each cell of the pattern once, found ${name} twice`);
    }
    seen.add(name);
    return Object.freeze(offset);
  }));
}

function expectPriority(given: readonly Heading[]): readonly Heading[] {
  const facings = Array.from(
    expectList(given, "facingPriority"),
    (facing) => expectOneOf(facing, "a facing", HEADINGS),
  );
  if (facings.length === 4 && new Set(facings).size === 4) return Object.freeze(facings);
  return refuse("facingPriority to name each of the four facings once", facings.join(", "));
}

/** The totals as `stopWhenClean` would print them: up to the first 0. */
export function stoppedWhenClean(totals: readonly number[]): readonly number[] {
  return totals.includes(0) ? totals.slice(0, totals.indexOf(0) + 1) : totals;
}

/** The judge accepts both readings of `stopWhenClean`, so that is left out. */
export function areJudgeRules(rules: Rules): boolean {
  return Object.keys(changedRules(rules, defaultRules)).every((name) => name === "stopWhenClean");
}
