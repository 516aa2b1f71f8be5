import { expectString } from "../base/expect.ts";
import { COLOURS } from "../display/theme.ts";
import type { Position } from "../grid/geometry.ts";
import type { Grid } from "../grid/grid.ts";
import { type Matrix, matrixOf } from "../grid/matrix.ts";
import type { RowSource } from "../table/table.ts";
import type { Layer } from "./board/layers.ts";
import type { Paint, Shading } from "./board/paint.ts";
import { soleBoard } from "./board/describe.ts";
import { shadesFor } from "./board/shades.ts";
import type { Draw } from "./description.ts";
import { type Figure, figure } from "./figure.ts";
import type { ChartOptions } from "./options.ts";
import { CELL_COLOUR_KEYS } from "./plot_options.ts";
import type { Scale } from "./scales.ts";
import { expectUsedColours, readGridOptions, type Settings } from "./settings.ts";
import { parameterMap, type ParameterMapOptions } from "./study/parameter_map.ts";
import { fillKey, type Key } from "./svg/legend.ts";
import { FIGURE_WORDS } from "./words.ts";

/** How to draw a grid of numbers. In Plot's options, x is the column and y is the row. */
export interface HeatmapOptions extends ChartOptions {
  /** For a table: the column to draw. It is drawn over `row` and `column`, unless `x` and `y` name other columns. */
  readonly value?: string;
  /** What the legend calls the numbers.
   * @default value */
  readonly label?: string | null;
  /** For a table: N, if the last rows and columns are all walls. */
  readonly size?: number;
}

/** A `Grid`; rows of numbers, with `null` for a wall; or a table with `row` and `column`. */
export type HeatmapData =
  | Grid
  | readonly ArrayLike<number | null | undefined>[]
  | readonly Position[];

/** Draws a table's `value` over two of its columns, `x` and `y`, which may hold numbers or text.
 * @throws {InputError} for two rows for one cell. */
export function heatmap<Row extends object = Record<string, unknown>>(
  rows: readonly Row[] | RowSource,
  options: ParameterMapOptions<NoInfer<object extends Row ? Record<string, unknown> : Row>>,
): Figure;
/**
 * Draws any grid of numbers, or with `x` and `y` a table over two of its columns. Negative values get a scale that diverges from 0. A cell with no value
 * is a wall, and so is a `Grid`'s -1.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cleaners, heatmap } from "../mod.ts";
 *
 * const { cellRows } = cleaners.simulate(cleaners.examples.office);
 * assert.match(heatmap(cellRows, { value: "mean", label: "mean dust" }).svg, /mean dust/);
 * ```
 * @throws {InputError} for ragged rows, or two rows for one cell.
 */
export function heatmap(data: HeatmapData, options?: HeatmapOptions): Figure;
export function heatmap(data: unknown, options: object = {}): Figure {
  const { x, y } = Object(options);
  const namesColumn = (axis: unknown): boolean =>
    typeof axis === "string" || "value" in Object(axis);
  if (namesColumn(x) || namesColumn(y)) return parameterMap(data, options);
  const { settings, value, label, size } = readGridOptions(options as HeatmapOptions, [
    "value",
    "label",
    "size",
  ]);
  const name = expectString(label ?? settings.color?.label ?? value ?? "", "label");
  expectUsedColours(settings, CELL_COLOUR_KEYS);
  return figure(
    { draw: drawHeatmap(matrixOf(data, value, size), name, settings) },
    settings.titles,
  );
}

export function drawHeatmap(
  { rows, columns, values }: Matrix,
  label: string,
  settings: Settings,
  extra: { over?: Layer[]; legend?: Key[] } = {},
): Draw {
  const { labelling, color } = settings;
  const { scale, on } = shadesFor(values, label, color, { startsAtZero: true });
  const wallName = FIGURE_WORDS[labelling.lang].wall;
  const valueAt = (row: number, column: number): number => values[(row - 1) * columns + column - 1];
  const others = [
    ...values.includes(NaN) ? [fillKey(wallName, COLOURS.obstacle)] : [],
    ...extra.legend ?? [],
  ];
  const sharedWith = (scales?: readonly Scale[]): Shading => {
    const { ramp, shadeOf, key } = on(scales);
    const paint: Paint = {
      palette: [COLOURS.obstacle, ...ramp],
      indexAt(row, column) {
        const value = valueAt(row, column);
        return Number.isNaN(value) ? 0 : 1 + shadeOf(value);
      },
      numberAt: (row, column) =>
        Number.isNaN(valueAt(row, column)) ? undefined : valueAt(row, column),
      amounts: { label, at: valueAt },
      wallName,
    };
    return { paint: () => paint, keys: [key], scale, sharedWith };
  };
  const scene = { size: rows, columns, shading: sharedWith(), labelling, over: extra.over };
  return soleBoard(scene, others, settings);
}
