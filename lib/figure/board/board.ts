import * as Plot from "@observablehq/plot";
import type { Lang } from "../../base/language.ts";
import { range } from "../../base/numbers.ts";
import { BOARD_PALETTE, COLOURS, fillFor, inkFor, paletteIndex } from "../../display/theme.ts";
import { isInside, type Position } from "../../grid/geometry.ts";
import type { Grid } from "../../grid/grid.ts";
import { pngUri } from "../svg/data_uri.ts";
import { drawPlot, overridden } from "../svg/draw_plot.ts";
import { type Drawing, moved, stack, text, textWidth } from "../svg/drawing.ts";
import { FIGURE_WORDS } from "../words.ts";
import { labels, type Layer, squares, type Viewport } from "./layers.ts";
import { cellsOf, spanOf, wholeGrid, type Window } from "./window.ts";

export interface Scene {
  readonly size: number;
  /** The amounts; without them the cells are blank. */
  readonly grid?: Grid;
  /** The amount that gets the darkest shade. */
  readonly max?: number;
  readonly window?: Window;
  /** About how many pixels the board may take across. */
  readonly room?: number;
  readonly lang: Lang;
  /** Whether to number the rows and columns. */
  readonly axes?: boolean;
  /** Layers below the cells' numbers, and above them. */
  readonly under?: readonly Layer[];
  readonly over?: readonly Layer[];
}

export const BOARD_ROOM = 570;
const LARGEST_CELL = 48;
const SMALLEST_NUMBERED_CELL = 30;
/** An image of a larger grid shows every second cell, or third, and so on. */
const MOST_PIXELS = 600;

/** Draws a grid: with its numbers where they fit, and as an image where they do not. */
export function drawBoard(scene: Scene, overrides: Plot.PlotOptions = {}): Drawing {
  const {
    size,
    window = wholeGrid(size),
    room = BOARD_ROOM,
    lang,
    axes = true,
    under = [],
    over = [],
  } = scene;
  const { top, left, bottom, right } = window;
  const fit = room / spanOf(window);
  // Whole pixels keep the cells crisp.
  const cell = fit < 0.75 ? fit : Math.min(LARGEST_CELL, Math.round(fit));
  const viewport = { window, cell, numbered: cell >= SMALLEST_NUMBERED_CELL };
  const inside = {
    top: Math.max(1, top),
    left: Math.max(1, left),
    bottom: Math.min(size, bottom),
    right: Math.min(size, right),
  };
  const [fills, numbers] = viewport.numbered
    ? numberedCells(scene, window)
    : [imageCells(scene, inside)];
  const axis = (first: number, last: number, label: string | null): Plot.ScaleOptions => {
    const ticks = cell >= 18 && cell >= textWidth(`${last}`, 12) + 4
      ? range(first, last)
      : Math.min(last - first, Math.round(room / 80));
    return axes
      ? {
        label,
        ticks,
        tickSize: 0,
        tickPadding: 7,
        tickFormat: "d",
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
    marks: [rowLabel, fills, edges(inside, size), ...under, numbers, ...over].map((layer) =>
      layer?.(viewport)
    ),
  }, overrides)).chart;
}

function numberedCells(
  { size, grid, max = grid?.max ?? 1, under = [] }: Scene,
  window: Window,
): [Layer, Layer] {
  const cells = cellsOf(window).filter((cell) => isInside(cell, size));
  const amountAt = (cell: Position): number => grid?.at(cell) ?? 0;
  const fill = (cell: Position): string => fillFor(amountAt(cell), max);
  // An amount below -1 is not an obstacle: a mistake has made the dust negative.
  const numbers = cells.filter((cell) => amountAt(cell) > 0 || amountAt(cell) < -1).map((cell) => ({
    ...cell,
    text: String(amountAt(cell)),
    colour: inkFor(amountAt(cell), max),
    halo: under.length > 0 ? fill(cell) : undefined,
  }));
  return [squares(cells, { fill, stroke: COLOURS.rule }), labels(numbers)];
}

function imageCells({ size, grid, max = grid?.max ?? 1 }: Scene, inside: Window): Layer {
  const { top, left, bottom, right } = inside;
  const columns = right - left + 1;
  const rows = bottom - top + 1;
  const block = Math.ceil(spanOf(inside) / MOST_PIXELS);
  const width = Math.ceil(columns / block);
  const pixels = new Uint8Array(width * Math.ceil(rows / block));
  for (let row = 0, pixel = 0; row < rows; row += block) {
    for (let column = 0; column < columns; column += block) {
      pixels[pixel++] = paletteIndex(
        grid?.cells[(top + row - 1) * size + left + column - 1] ?? 0,
        max,
      );
    }
  }
  return ({ cell }: Viewport) => [
    Plot.image([[(left + right) / 2, (top + bottom) / 2]], {
      src: pngUri(width, pixels, BOARD_PALETTE),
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
  const below = (
    row: number,
  ): number[][] => [[left - 0.5, row + 0.5], [right + 0.5, row + 0.5], gap];
  const beside = (
    column: number,
  ): number[][] => [[column + 0.5, top - 0.5], [column + 0.5, bottom + 0.5], gap];
  return [...range(top, bottom - 1).flatMap(below), ...range(left, right - 1).flatMap(beside)];
}

/** Only the grid's true edges are drawn, so a cropped side looks open. */
function edges({ top, left, bottom, right }: Window, size: number): Layer {
  const x = { x1: left - 0.5, x2: right + 0.5 };
  const y = { y1: top - 0.5, y2: bottom + 0.5 };
  const style = { stroke: COLOURS.obstacle, strokeWidth: 1.5, strokeLinecap: "square" };
  const ends = (
    first: number,
    last: number,
  ): number[] => [...first === 1 ? [0.5] : [], ...last === size ? [size + 0.5] : []];
  return () => [
    Plot.ruleY(ends(top, bottom), { ...x, ...style }),
    Plot.ruleX(ends(left, right), { ...y, ...style }),
  ];
}

/** One of several boards in a figure, under its own heading. */
export function panel(heading: string, scene: Scene, colour: string = COLOURS.ink): Drawing {
  const board = drawBoard(scene);
  const indent = scene.axes === false ? 6 : 0;
  return stack([
    moved(text(heading, { size: 13, bold: true, colour, wrap: board.width }), indent, 0),
    board,
  ], 2);
}
