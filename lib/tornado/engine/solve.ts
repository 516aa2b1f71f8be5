import { reachOf } from "../../grid/geometry.ts";
import type { Cells } from "../../grid/grid.ts";
import { defaultRules, resolveRules, type Rules } from "../rules.ts";
import { checked, type Scenario } from "../scenario.ts";
import { legsBetween } from "../spiral.ts";
import { rush } from "./judge_pattern.ts";
import { Yard } from "./padded_grid.ts";
import { Sandbox } from "./stepper.ts";

/**
 * The judge's answer: the sand that leaves the grid.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { tornado } from "../../mod.ts";
 *
 * assert.equal(tornado.solve(tornado.parse("3  0 0 0  0 0 0  0 0 30")), 30);
 * ```
 */
export function solve(scenario: Scenario, rules?: Partial<Rules>): number {
  return blow(checked(scenario), resolveRules(rules));
}

/** A pattern that reaches farther takes the general path near the edge. */
const WIDEST_MARGIN = 4;

/** Runs the whole spiral and returns the sand lost. `log`, if given, receives each step's pile. */
export function blow(scenario: Scenario, { pattern }: Rules, log?: Cells): number {
  const yard = new Yard(scenario, Math.min(reachOf(pattern), WIDEST_MARGIN));
  const { size, cells } = yard;
  const sandbox = new Sandbox(size, cells, pattern);
  let lost = 0;
  for (const leg of legsBetween(size, 0, scenario.size ** 2 - 1)) {
    const rushed = pattern === defaultRules.pattern ? rush(cells, size, leg, log) : 0;
    lost += sandbox.advance(leg, rushed, log);
  }
  return lost + yard.caught;
}
