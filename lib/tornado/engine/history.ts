import { type Cells, Grid } from "../../grid/grid.ts";
import { blow } from "../engine.ts";
import type { Rules } from "../rules.ts";
import type { Scenario } from "../scenario.ts";
import { legsBetween } from "../spiral.ts";
import { Sandbox } from "./sandbox.ts";
import { cellsTypeFor } from "./yard.ts";

/** A whole run, held as the pile of each step: that is enough to replay it, or to undo it. */
export class History {
  readonly lost: number;
  readonly steps: number;
  readonly #scenario: Scenario;
  readonly #rules: Rules;
  readonly #piles: Cells;
  #lastBoard: Cells | undefined;

  constructor(scenario: Scenario, rules: Rules) {
    this.#scenario = scenario;
    this.#rules = rules;
    this.steps = scenario.size ** 2 - 1;
    this.#piles = new (cellsTypeFor(scenario))(this.steps);
    this.lost = blow(scenario, rules, this.#piles);
  }

  pileAt(step: number): number {
    return this.#piles[step - 1];
  }

  /** Starts from the nearer end of the run. */
  boardAfter(step: number): Grid {
    const { size } = this.#scenario;
    if (step <= this.steps / 2) {
      return new Grid(size, this.#apply(this.#firstBoard(), 0, step, 1));
    }
    this.#lastBoard ??= this.#apply(this.#firstBoard(), 0, this.steps, 1);
    return new Grid(size, this.#apply(this.#lastBoard.slice(), step, this.steps, -1));
  }

  #firstBoard(): Cells {
    const { cells } = this.#scenario.sand;
    return this.#piles instanceof Int32Array ? new Int32Array(cells) : new Float64Array(cells);
  }

  #apply(cells: Cells, from: number, to: number, sign: 1 | -1): Cells {
    const { size } = this.#scenario;
    const sandbox = new Sandbox(size, cells, this.#rules.pattern);
    for (const leg of legsBetween(size, from, to)) {
      sandbox.replay(leg, this.#piles, sign);
    }
    return cells;
  }
}
