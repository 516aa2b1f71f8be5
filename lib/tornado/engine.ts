import { reachOf } from "../grid/geometry.ts";
import { fastLaneFor } from "./engine/fast_lane.ts";
import { type Cells, Sandbox } from "./engine/sandbox.ts";
import { resolveRules, type Rules } from "./rules.ts";
import { checked, type Scenario, totalSand } from "./scenario.ts";
import { cut, legsBetween, stepsBeforeRing } from "./spiral.ts";

/**
 * The judge's answer: the sand that leaves the grid.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { tornado } from "../mod.ts";
 *
 * assert.equal(tornado.solve(tornado.parse("3  0 0 0  0 0 0  0 0 30")), 30);
 * ```
 */
export function solve(scenario: Scenario, rules?: Partial<Rules>): number {
  return blow(checked(scenario), resolveRules(rules));
}

/**
 * A copy of the scenario's cells, wide enough for any run. Sand is never made, so no cell can
 * hold more than the total; and at our limits 100 times the total is still exact in a double.
 */
export function workingCells(scenario: Scenario): Cells {
  const { cells } = scenario.sand;
  return totalSand(scenario) < 2 ** 31 ? new Int32Array(cells) : new Float64Array(cells);
}

/** Runs the whole spiral and returns the sand lost. `log`, if given, receives each step's pile. */
export function blow(scenario: Scenario, { pattern }: Rules, log?: Cells): number {
  const { size } = scenario;
  const cells = workingCells(scenario);
  const sandbox = new Sandbox(size, cells, pattern);
  const piles = log ?? cells.slice(0, size);
  const lane = fastLaneFor(pattern, size);
  const safeSteps = stepsBeforeRing(Math.max(1, (size + 1) / 2 - reachOf(pattern)));
  let lost = 0;
  for (const leg of legsBetween(size, 0, size * size - 1)) {
    const at = log ? leg.before : 0;
    const rushed = lane && leg.before + leg.length <= safeSteps
      ? lane.rush(cells, size, leg, piles, at)
      : 0;
    const rest = cut(leg, rushed, leg.length);
    sandbox.weigh(rest, piles, at + rushed);
    lost += sandbox.scatter(rest, piles, at + rushed, 1);
  }
  return lost;
}
