import { reachOf } from "../../grid/geometry.ts";
import { type Cells, Grid } from "../../grid/grid.ts";
import { type Route, routeOf } from "../route.ts";
import type { Rules } from "../rules.ts";
import type { Scenario } from "../scenario.ts";
import { legsBetween, ringOf, stepsBeforeRing } from "../spiral.ts";
import { cellsTypeFor } from "./padded_grid.ts";
import { runRoute } from "./solve.ts";
import { Stepper } from "./stepper.ts";
import { Walk } from "./walk.ts";

/** A whole run, held as the pile of each step: that is enough to replay any stretch of it. */
export class History {
  readonly lost: number;
  readonly route: Route;
  readonly #scenario: Scenario;
  readonly #rules: Rules;
  readonly #piles: Cells;
  /** The board after the latest step asked for so far. */
  #latest: { readonly step: number; readonly cells: Cells } | undefined;

  /** On another path than the spiral: the walk that was last asked for. */
  #walk: Walk | undefined;

  constructor(scenario: Scenario, rules: Rules) {
    this.#scenario = scenario;
    this.#rules = rules;
    this.route = routeOf(scenario.size, rules);
    this.#piles = new (cellsTypeFor(scenario))(this.route.length);
    this.lost = runRoute(scenario, rules, this.route, this.#piles);
  }

  pileAt(step: number): number {
    return this.#piles[step - 1];
  }

  boardAfter(step: number): Grid {
    if (!this.route.headings) return this.#spiralBoardAfter(step);
    const walk = this.#walk && this.#walk.step <= step
      ? this.#walk
      : new Walk(this.#scenario, this.#rules, this.route);
    // A notebook's Stop can end the walk halfway.
    this.#walk = undefined;
    this.#walk = walk.advance(step);
    return new Grid(this.route.size, walk.cells.slice());
  }

  /**
   * A step changes only rings within the pattern's reach. So rings further inside than that are final,
   * and are copied from any later board. Every other ring was changed only by the last few laps, so
   * only those laps are replayed.
   */
  #spiralBoardAfter(step: number): Grid {
    const { size } = this.#scenario;
    const reach = reachOf(this.#rules.pattern);
    const middle = (size - 1) / 2;
    const settled = ringOf(this.route.visitAt(step).position, size) - reach - 1;
    const cells = this.#replay(
      this.#input(),
      stepsBeforeRing(Math.max(1, settled + 1 - reach)),
      step,
    );
    const later = this.#boardFrom(step);
    for (let row = middle - settled; row <= middle + settled; row++) {
      const start = row * size + middle - settled;
      cells.set(later.subarray(start, start + 2 * settled + 1), start);
    }
    return new Grid(size, cells);
  }

  /** The board after `step`, or after a later one. */
  #boardFrom(step: number): Cells {
    const latest = this.#latest ?? { step: 0, cells: this.#input() };
    if (latest.step >= step) return latest.cells;
    // A notebook's Stop can end the replay halfway.
    this.#latest = undefined;
    this.#latest = { step, cells: this.#replay(latest.cells, latest.step, step) };
    return latest.cells;
  }

  #input(): Cells {
    const { cells } = this.#scenario.sand;
    return this.#piles instanceof Int32Array ? new Int32Array(cells) : new Float64Array(cells);
  }

  #replay(cells: Cells, from: number, to: number): Cells {
    const { size } = this.#scenario;
    const stepper = new Stepper(size, cells, this.#rules.pattern);
    for (const leg of legsBetween(size, from, to)) stepper.replay(leg, this.#piles);
    return cells;
  }
}
