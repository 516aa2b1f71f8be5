// All that the page knows of a problem.
import type { Figure } from "../figure/figure.ts";
import type { BoardOptions, ChartOptions } from "../figure/options.ts";
import { indexOf, type Position } from "../grid/geometry.ts";
import type { Grid } from "../grid/grid.ts";

export type Tool = "inspect" | "amount" | "wall" | "robot" | "erase";

/** What the reader can change. */
export interface Setting<Scenario, Rules> {
  readonly scenario: Scenario;
  readonly rules: Rules;
}

export interface AnyRun {
  readonly length: number;
  readonly answer: number | readonly number[];
}

export interface ChartPoint {
  readonly step: number;
  readonly value: number;
}

/** Controls for the rules. `show` makes them display a setting. */
export interface RuleControls<Scenario, Rules> {
  readonly element: HTMLElement;
  show(setting: Setting<Scenario, Rules>): void;
}

export interface Model<Scenario, Rules, Run extends AnyRun> {
  readonly name: string;
  readonly chartName: string;
  readonly tools: readonly Tool[];
  readonly examples: Readonly<Record<string, Scenario>>;
  readonly defaultRules: Rules;
  /** Milliseconds a step, when playing. */
  readonly delay: number;
  readonly firstAmount: number;
  readonly mostAmount: number;
  readonly labels: Readonly<Record<"amount" | "step" | "value" | "hint", string>>;
  parse(text: string): Scenario;
  format(scenario: Scenario): string;
  /** A random scenario of the same size as another. */
  random(seed: number, like: Scenario): Scenario;
  /** Refuses what the page cannot take. */
  simulate(scenario: Scenario, rules: Rules): Run;

  /** The scenario after a tool is used on a cell; the same one if that changes nothing. */
  edit(scenario: Scenario, tool: Tool, cell: Position, amount: number): Scenario;
  moveRobot?(scenario: Scenario, from: Position, to: Position): Scenario;
  /** The robots after a step, or the tornado. */
  actorsAfter(run: Run, step: number): readonly Position[];
  gridAfter(run: Run, step: number): Grid;
  board(run: Run, options: BoardOptions): Figure;
  chart(runs: Run | Readonly<Record<string, Run>>, options: ChartOptions): Figure;
  points(run: Run): ChartPoint[];
  /** Where the chart of these runs puts a step of one of them. */
  chartX(step: number, run: Run, all: readonly Run[]): number;
  caption(run: Run, step: number): string;
  /** The diagrams of an actor's decisions in a step. Their subtitles say why. */
  why(run: Run, step: number, actor: number): Figure[];
  ruleControls(
    change: (make: (old: Setting<Scenario, Rules>) => Setting<Scenario, Rules>) => void,
  ): RuleControls<Scenario, Rules>;
}

export function withCell(grid: Grid, cell: Position, amount: number): Grid {
  const changed = grid.copy();
  changed.cells[indexOf(cell, grid.size)] = amount;
  return changed;
}
