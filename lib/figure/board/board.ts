import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { ticks as roundTicks } from "d3-array";
import { range } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import type { Position } from "../../grid/geometry.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Labelling } from "../options.ts";
import { pngUri } from "../svg/data_uri.ts";
import { drawPlot, overridden } from "../svg/draw_plot.ts";
import { type Drawing, textWidth } from "../svg/drawing.ts";
import { FIGURE_WORDS } from "../words.ts";
import { labels, type Layer, squares, type Viewport } from "./layers.ts";
import {
  cellText,
  gridPaint,
  inkOn,
  type Paint,
  type Shading,
  shadingOf,
  shortText,
} from "./paint.ts";
import { cellsOf, spanOf, wholeGrid, type Window } from "./window.ts";

export interface Scene {
  readonly size: number;
  /** The number of columns, where that is not `size`. */
  readonly columns?: number;
  /** The amounts; without them the cells are blank. */
  readonly grid?: Grid;
  /** By default, shades up to the largest amount. */
  readonly shading?: Shading;
  /** In place of `grid` and `shading`. */
  readonly paint?: Paint;
  readonly window?: Window;
  /** About how many pixels the board may take across. */
  readonly room?: number;
  readonly labelling: Labelling;
  /** Whether to number the rows and columns. */
  readonly axes?: boolean;
  /** Layers below the cells' numbers, and above them. */
  readonly under?: readonly Layer[];
  readonly over?: readonly Layer[];
}

/** Whether a scene shows a cell whose amount passes the test. */
export function showsAmount(
  { size, grid, window = wholeGrid(size) }: Scene,
  test: (amount: number) => boolean,
): boolean {
  const { top, bottom, left, right } = window;
  return range(Math.max(1, top), Math.min(size, bottom)).some((row) =>
    grid?.cells.subarray(
      (row - 1) * size + Math.max(1, left) - 1,
      (row - 1) * size + Math.min(size, right),
    ).some(test)
  );
}

export const BOARD_ROOM = 570;
const LARGEST_CELL = 48;
export const SMALLEST_NUMBERED_CELL = 30;
/** An image of a larger grid shows every second cell, or third, and so on. */
const MOST_PIXELS = 600;

/** Draws a grid: with its numbers where they fit, and as an image where they do not. */
export function drawBoard(scene: Scene, overrides: Plot.PlotOptions = {}): Drawing {
  const {
    size,
    columns = size,
    window = { ...wholeGrid(size), right: columns },
    grid,
    paint = gridPaint(grid, scene.shading ?? shadingOf(grid?.max ?? 1)),
    room = BOARD_ROOM,
    labelling: { lang, origin },
    axes = true,
    under = [],
    over = [],
  } = scene;
  const { top, left, bottom, right } = window;
  const inside = {
    top: Math.max(1, top),
    left: Math.max(1, left),
    bottom: Math.min(size, bottom),
    right: Math.min(columns, right),
  };
  const fit = room / spanOf(window);
  // Whole pixels keep the cells crisp.
  const largest = Math.max(LARGEST_CELL, fit > LARGEST_CELL ? widthForNumbers(paint, inside) : 0);
  const cell = fit < 0.75 ? fit : Math.min(largest, Math.round(fit));
  const viewport = { window, cell, numbered: cell >= SMALLEST_NUMBERED_CELL };
  const [fills, numbers] = viewport.numbered
    ? numberedCells(paint, inside, under.length > 0)
    : [imageCells(paint, inside)];
  const axis = (first: number, last: number, label: string | null): Plot.ScaleOptions => {
    const ticks = cell >= 18 && cell >= textWidth(`${last}`, 12) + 4
      ? range(first, last)
      : roundTicks(
        first - 1 + origin,
        last - 1 + origin,
        Math.min(last - first, Math.round(room / 80)),
      ).map((tick) => tick + 1 - origin);
    return axes
      ? {
        label,
        ticks,
        tickSize: 0,
        tickPadding: 7,
        tickFormat: (tick: number) => `${tick - 1 + origin}`,
        labelAnchor: "center",
        labelArrow: "none",
      }
      : { axis: null };
  };
  const marginLeft = axes ? textWidth(`${inside.bottom}`, 12) + 28 : 6;
  const marginTop = axes ? 38 : 6;
  const margin = 8;
  // Plot turns this label on its side, which one syllable of Hangul should not be.
  const upright = axes && lang === "ko";
  const rowLabel: Layer = () =>
    upright
      ? Plot.text([FIGURE_WORDS[lang].row], { frameAnchor: "left", dx: 2 - marginLeft })
      : null;
  const layers = [rowLabel, fills, edges(inside, size, columns), ...under, numbers, ...over];
  return drawPlot(overridden({
    width: marginLeft + Math.round(cell * (right - left + 1)) + margin,
    height: marginTop + Math.round(cell * (bottom - top + 1)) + margin,
    margin,
    marginLeft,
    marginTop,
    style: { color: COLOURS.faint },
    x: {
      domain: [left - 0.5, right + 0.5],
      axis: "top",
      ...axis(inside.left, inside.right, FIGURE_WORDS[lang].column),
    },
    y: {
      domain: [bottom + 0.5, top - 0.5],
      ...axis(inside.top, inside.bottom, upright ? null : FIGURE_WORDS[lang].row),
    },
    marks: layers.map((layer) => layer?.(viewport)),
  }, overrides)).chart;
}

/** The side of a cell in which the longest number fits at the usual size. */
function widthForNumbers(paint: Paint, inside: Window): number {
  const widths = cellsOf(inside).map(({ row, column }) =>
    textWidth(cellText(paint.numberAt(row, column) ?? 0), 12)
  );
  return Math.ceil(Math.max(0, ...widths) / 0.68);
}

function numberedCells(paint: Paint, inside: Window, hasHalo: boolean): [Layer, Layer] {
  const cells = cellsOf(inside);
  const fill = ({ row, column }: Position): string => paint.palette[paint.indexAt(row, column)];
  const numbers = cells.flatMap((cell) => {
    const amount = paint.numberAt(cell.row, cell.column);
    if (amount === undefined) return [];
    const halo = hasHalo ? fill(cell) : undefined;
    const texts = { text: cellText(amount), short: shortText(amount) };
    return [{ ...cell, ...texts, colour: inkOn(fill(cell)), halo }];
  });
  // Plot would put colours that a function gives on the user's colour scale.
  return [
    squares(cells, { fill: { value: fill, scale: null }, stroke: COLOURS.rule }),
    labels(numbers),
  ];
}

function imageCells(paint: Paint, inside: Window): Layer {
  const { top, left, bottom, right } = inside;
  const columns = right - left + 1;
  const rows = bottom - top + 1;
  const block = Math.ceil(spanOf(inside) / MOST_PIXELS);
  const width = Math.ceil(columns / block);
  const pixels = new Uint8Array(width * Math.ceil(rows / block));
  for (let row = 0, pixel = 0; row < rows; row += block) {
    for (let column = 0; column < columns; column += block) {
      pixels[pixel++] = paint.indexAt(top + row, left + column);
    }
  }
  return ({ cell }: Viewport) => [
    Plot.image([[(left + right) / 2, (top + bottom) / 2]], {
      src: pngUri(width, pixels, paint.palette),
      width: columns * cell,
      height: rows * cell,
      preserveAspectRatio: "none",
      imageRendering: "pixelated",
    }),
    cell < 10
      ? null
      : Plot.line(gridLines(inside), { stroke: COLOURS.rule, strokeOpacity: 0.7, strokeWidth: 1 }),
  ];
}

/** All the lines between cells as one path, in which NaN separates the segments. */
function gridLines({ top, left, bottom, right }: Window): number[][] {
  const gap = [NaN, NaN];
  return [
    ...range(top, bottom - 1).flatMap((y) => [[left - 0.5, y + 0.5], [right + 0.5, y + 0.5], gap]),
    ...range(left, right - 1).flatMap((x) => [[x + 0.5, top - 0.5], [x + 0.5, bottom + 0.5], gap]),
  ];
}

/** Only the grid's true edges are drawn, so a cropped side looks open. */
function edges({ top, left, bottom, right }: Window, size: number, columns: number): Layer {
  const x = { x1: left - 0.5, x2: right + 0.5 };
  const y = { y1: top - 0.5, y2: bottom + 0.5 };
  const style = { stroke: COLOURS.obstacle, strokeWidth: 1.5, strokeLinecap: "square" };
  const ends = (first: number, last: number, count: number): number[] =>
    [first - 0.5, last + 0.5].filter((line) => line < 1 || line > count);
  return () => [
    Plot.ruleY(ends(top, bottom, size), { ...x, ...style }),
    Plot.ruleX(ends(left, right, columns), { ...y, ...style }),
  ];
}
