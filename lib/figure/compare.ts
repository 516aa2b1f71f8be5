import { InputError } from "../base/error.ts";
import { expectWhole, refuse } from "../base/expect.ts";
import { COLOURS } from "../display/theme.ts";
import type { Position } from "../grid/geometry.ts";
import { differingCells, type Grid } from "../grid/grid.ts";
import type { Matrix } from "../grid/matrix.ts";
import { type Divergence, divergenceFigure, divergenceText } from "./board/divergence.ts";
import { outlines } from "./board/layers.ts";
import { type Figure, figure, shown } from "./figure.ts";
import { drawHeatmap } from "./heatmap.ts";
import { type DiagramOptions, figureOptions, type Labelling } from "./options.ts";
import { NO_SETTINGS } from "./settings.ts";
import { outlineKey } from "./svg/legend.ts";
import { FIGURE_WORDS } from "./words.ts";

/** Where two runs first part, and a figure of both boards there. */
export interface Comparison extends Figure {
  /** Whether the runs agree to the end. If they do, `step` and `phase` are undefined.
   * With the option `step`, the fields are about the amounts after that step, and `phase` is undefined. */
  readonly same: boolean;
  /** The first step or turn that differs; 0 if the inputs do. */
  readonly step: number | undefined;
  /** `input`; the tornado's `scatter` or `path`; a cleaners' phase, or `turn` if the orders of phases
   * differ; or `end`, where one run stops earlier. */
  readonly phase: string | undefined;
  /** The cells whose amount or robot differs, in reading order. */
  readonly cells: readonly Position[];
}

/** How to label a comparison. */
export interface CompareOptions extends DiagramOptions {
  /** The two runs' names.
   * @default ["A", "B"] */
  readonly names?: readonly [string, string];
  /** Maps the second run's amounts minus the first's after this step or turn. */
  readonly step?: number;
}

/** What `compare` needs of a problem. */
export interface Comparer<Run> {
  divergenceOf(a: Run, b: Run): Divergence;
  boardAfter(run: Run, step: number): Grid;
  momentOf(step: number, labelling: Labelling): string;
}

export function comparison<
  Run extends { readonly scenario: { readonly size: number }; readonly length: number },
>(a: Run, b: Run, comparer: Comparer<Run>, options: CompareOptions): Comparison {
  const { labelling, titles, names = ["A", "B"], step } = figureOptions(options, ["names", "step"]);
  const isPair = Array.isArray(names) && names.length === 2;
  if (!isPair || names.some((name) => typeof name !== "string")) {
    refuse("names to be two strings", names);
  }
  if (a.scenario.size !== b.scenario.size) {
    throw new InputError(
      `expected two runs of one size, found N = ${a.scenario.size} and N = ${b.scenario.size}`,
    );
  }
  if (step !== undefined) {
    expectWhole(step, { name: "step", least: 0, most: Math.min(a.length, b.length) });
    const [first, second] = [a, b].map((run) => comparer.boardAfter(run, step));
    const words = FIGURE_WORDS[labelling.lang];
    const [label, cells] = [words.minus(names), differingCells(first, second)];
    const walls = cells.filter((cell) => first.at(cell) < 0 || second.at(cell) < 0);
    const draw = drawHeatmap(differences(first, second), label, { ...NO_SETTINGS, labelling }, {
      over: [outlines(walls, COLOURS.alert)],
      legend: walls.length > 0 ? [outlineKey(words.changedWall, COLOURS.alert)] : [],
    });
    const title = `${comparer.momentOf(step, labelling)}: ${label}`;
    const made = figure({ title, subtitle: words.differingCells(cells.length), draw }, titles);
    const found = { same: cells.length === 0, step, phase: undefined, cells };
    return shown({ ...made, ...found }, () => made.alt);
  }
  const divergence = comparer.divergenceOf(a, b);
  const same = divergence.phase === "none";
  const made = divergenceFigure(divergence, names, labelling, titles);
  const found = {
    same,
    step: same ? undefined : divergence.step,
    phase: same ? undefined : divergence.phase,
    cells: structuredClone(divergence.cells),
  };
  const text = (): string =>
    same ? divergence.words(labelling).where : divergenceText(divergence, names, labelling);
  return shown({ ...made, ...found }, text);
}

/** A wall holds nothing, so a cell that is a wall in one run differs by the other run's amount. */
function differences(a: Grid, b: Grid): Matrix {
  const values = Float64Array.from(
    a.cells,
    (first, i) => first < 0 && b.cells[i] < 0 ? NaN : Math.max(0, b.cells[i]) - Math.max(0, first),
  );
  return { rows: a.size, columns: a.size, values };
}
