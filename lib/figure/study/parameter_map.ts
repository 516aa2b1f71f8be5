// A heatmap of a table over two of its columns.
import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { extent } from "d3-array";
import { expectString, refuse } from "../../base/expect.ts";
import { typeset } from "../../base/phrases.ts";
import { inkOn } from "../../display/dark.ts";
import { COLOURS } from "../../display/theme.ts";
import { estimateIn } from "../../table/estimate.ts";
import { expectColumn, groupsOf, numberIn } from "../../table/groups.ts";
import { expectOneRow } from "../../table/pairs.ts";
import { distinctTexts } from "../../table/shown.ts";
import { shadesFor } from "../board/shades.ts";
import { namedChart } from "../chart/named_chart.ts";
import type { Figure } from "../figure.ts";
import { userMarks } from "../marks/user_marks.ts";
import type { ChartOptions } from "../options.ts";
import { textWidth } from "../svg/drawing.ts";
import { labelled } from "../tips/readings.ts";
import { type AxisColumn, axisOfPlaces, placesOf, readStudy, zoomedTo } from "./columns.ts";

/** How to draw a table over two parameters. */
export interface ParameterMapOptions<Row> extends Omit<ChartOptions, "x" | "y"> {
  /** The column across, of numbers or text. */
  readonly x: AxisColumn<Row>;
  /** The column down, of numbers or text. */
  readonly y: AxisColumn<Row>;
  /** The column of numbers to draw. */
  readonly value: keyof Row & string;
  /** What the legend calls the numbers.
   * @default value */
  readonly label?: string | null;
}

const CELL = { width: 76, height: 40 };
/** About what the axes take. */
const AXES = { width: 90, height: 54 };
const LARGEST = { width: 680, height: 520 };

export function parameterMap(data: unknown, options: object): Figure {
  const { rows, columns: { x, y }, own, settings } = readStudy(data, options, ["x", "y"], [
    "value",
    "label",
  ]);
  const column = expectColumn(rows, own.value, "value");
  const label = expectString(own.label ?? settings.color?.label ?? column, "label");
  const [across, down] = [placesOf(rows, x), placesOf(rows, y)];
  const cells = groupsOf(rows, [x, y]).map((some) => {
    const row = expectOneRow(
      some,
      [x, y],
      "cell",
      estimateIn(some)
        ? "keep one with filter"
        : `keep one with filter, or use estimate({ by: ${JSON.stringify([x, y])}, of }) first`,
    );
    const value = numberIn(row, column);
    if (Math.abs(value) === Infinity) refuse(`the column ${column} to hold finite numbers`, value);
    return { x: across.of(row), y: down.of(row), value };
  }).filter(({ value }) => !Number.isNaN(value));
  const values = cells.map(({ value }) => value);
  // Parameters often change a result only a little, so the shades need not start at 0.
  const shading = shadesFor(values, label, settings.color, { startsAtZero: false });
  const [valueText, decimals] = [distinctTexts(values), decimalsFor(values)];
  const tipOf = (cell: typeof cells[number]): string =>
    [
      labelled(settings.x.options.label ?? x, across.textOf(cell.x)),
      labelled(settings.y.options.label ?? y, down.textOf(cell.y)),
      labelled(label, valueText(cell.value)),
    ].join("\n");

  return namedChart({
    alt: `${label}: ${x} × ${y}`,
    x: { ...axisOfPlaces(across, x, "band"), padding: 0, tickSize: 0, tickPadding: 7 },
    y: {
      ...axisOfPlaces(down, y, "band"),
      padding: 0,
      tickSize: 0,
      tickPadding: 7,
      grid: false,
      reverse: down.areNumbers,
    },
    frame: {
      width: Math.min(LARGEST.width, AXES.width + CELL.width * across.all.length),
      height: Math.min(LARGEST.height, AXES.height + CELL.height * down.all.length),
      marginTop: 8,
      marginRight: 8,
    },
    keys: [],
    shading,
    marks(_, __, shared) {
      const { ramp, shadeOf } = shading.on(shared);
      const shaded = cells.map((cell) => ({
        ...cell,
        fill: ramp[shadeOf(cell.value)],
        ...inkOn(ramp[shadeOf(cell.value)]),
        text: typeset(cell.value.toFixed(decimals).replace(/^-(?=[0.]+$)/, "")),
        tip: tipOf(cell),
      }));
      const colour = (value: string): Plot.ChannelValueSpec => ({ value, scale: null });
      return [
        // As a user's mark, it answers the pointer with its title.
        userMarks(
          Plot.cell(shaded, {
            x: "x",
            y: "y",
            fill: colour("fill"),
            stroke: COLOURS.rule,
            title: "tip",
          }),
        ),
        Plot.text(shaded, {
          x: "x",
          y: "y",
          text: "text",
          fill: colour("ink"),
          stroke: colour("backing"),
          strokeWidth: 4,
          clip: "frame",
          render: ifAllFit,
        }),
      ];
    },
  }, { ...settings, x: zoomedTo(across, settings.x), y: zoomedTo(down, settings.y) });
}

/** All cells have the same: enough for three digits of the largest value, and two of their span. */
function decimalsFor(values: readonly number[]): number {
  if (values.every(Number.isInteger)) return 0;
  const [least, most] = extent(values) as number[];
  const placeOf = (size: number): number => Math.floor(Math.log10(size || 1));
  return Math.min(20, Math.max(0, 2 - placeOf(Math.max(-least, most)), 1 - placeOf(most - least)));
}

const FONT_SIZE = 12;

const ifAllFit: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
  const { x, y } = scales.scales;
  const fits = (text: string): boolean => textWidth(text, FONT_SIZE) + 2 <= x!.bandwidth!;
  const allFit = y!.bandwidth! > FONT_SIZE && (values.text as string[]).every(fits);
  return allFit ? next!(index, scales, values, dimensions, context) : null;
};
