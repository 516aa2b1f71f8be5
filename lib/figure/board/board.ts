import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { ticks as roundTicks } from "d3-array";
import { range } from "../../base/numbers.ts";
import { inkOn } from "../../display/dark.ts";
import { COLOURS } from "../../display/theme.ts";
import type { Position } from "../../grid/geometry.ts";
import type { Grid } from "../../grid/grid.ts";
import { type Drawn, MARGIN_OF, refuseSize, type Side } from "../description.ts";
import { drawPlot, styleOf } from "../marks/draw_plot.ts";
import { framed } from "../marks/framing.ts";
import { type Room, roomForLabels } from "../marks/labels.ts";
import type { Labelling } from "../options.ts";
import { NO_SETTINGS, type Settings } from "../settings.ts";
import { pngUri } from "../svg/data_uri.ts";
import { textWidth } from "../svg/drawing.ts";
import type { Region } from "../svg/region.ts";
import { FIGURE_WORDS } from "../words.ts";
import { type Actor, actors } from "./actors.ts";
import { labels, type Layer, squares, type Viewport } from "./layers.ts";
import { cellText, type Paint, type Shading, shadingOf, shortText } from "./paint.ts";
import { cellsRegion } from "./tips.ts";
import { cellsOf, spanOf, wholeGrid, type Window } from "./window.ts";
import { zoomedIn } from "./zoom.ts";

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
  readonly pixels?: number;
  /** In place of `pixels`: the pixels that it has to fit, with its axes. */
  readonly fit?: { readonly width: number; readonly height?: number };
  readonly labelling: Labelling;
  /** They are drawn above `over`, and a cell's tip names them. */
  readonly robots?: readonly Actor[];
  /** Whether to number the rows and columns. */
  readonly axes?: boolean;
  /** Layers below the cells' numbers, and above them. */
  readonly under?: readonly Layer[];
  readonly over?: readonly Layer[];
  /** Small numbers, which go above the robots. */
  readonly notes?: Layer;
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

export const BOARD_PIXELS = 570;
const LARGEST_CELL = 48;
const SMALLEST_WITH_AXES = 170;
export const SMALLEST_NUMBERED_CELL = 30;
/** An image of a larger grid shows an even sample of its cells. */
const MOST_PIXELS = 600;

/** Draws a grid: with its numbers where they fit, and as an image where they do not. */
export function drawBoard(
  scene: Scene,
  settings: Settings = NO_SETTINGS,
): Pick<Drawn, "body" | "margins"> {
  const {
    size,
    columns = size,
    window: whole = { ...wholeGrid(size), right: columns },
    grid,
    paint = (scene.shading ?? shadingOf("", grid?.max ?? 1)).paint(grid),
    fit,
    labelling: { lang, origin },
    under = [],
  } = scene;
  const { window, axes: given } = zoomedIn(whole, settings);
  const { top, left, bottom, right } = window;
  const inside = {
    top: Math.max(1, top),
    left: Math.max(1, left),
    bottom: Math.min(size, bottom),
    right: Math.min(columns, right),
  };
  const [across, down] = [right - left + 1, bottom - top + 1];
  const fitHeight = fit?.height ?? Infinity;
  const shortSide = Math.min(fit?.width ?? Infinity, fitHeight);
  const ownCell = fit
    ? 0
    : usualCell(scene.pixels ?? BOARD_PIXELS, spanOf(window), () => widthForNumbers(paint, inside));
  const axes = (scene.axes ?? true) &&
    shortSide >= Math.min(SMALLEST_WITH_AXES, 46 + SMALLEST_NUMBERED_CELL * spanOf(window));
  const sizeWith = (room: Partial<Room>): { cell: number; frame: Plot.PlotOptions } => {
    const marginOn = (side: Side, usual: number): number =>
      settings.sizes[MARGIN_OF[side]] ??
        Math.max(usual, Math.ceil(Math.min(room[side] ?? 0, 0.4 * shortSide)));
    const marginLeft = marginOn("left", axes ? textWidth(`${inside.bottom}`, 12) + 28 : 6);
    const marginTop = marginOn("top", axes ? 38 : 6);
    const [marginRight, marginBottom] = [marginOn("right", 8), marginOn("bottom", 8)];
    const [beside, above] = [marginLeft + marginRight, marginTop + marginBottom];
    const cell = fit
      ? wholeIfLarge(Math.min((fit.width - beside) / across, (fitHeight - above) / down))
      : ownCell;
    if (cell <= 0) refuseSize("a board's margins");
    const [width, height] = [beside + Math.round(cell * across), above + Math.round(cell * down)];
    const margins = { marginLeft, marginTop, marginRight, marginBottom };
    // The user's width has set the size of the cells.
    return { cell, frame: { ...margins, ...settings.sizes, ...settings.others, width, height } };
  };
  const tight = { ...sizeWith({}).frame, ...given, marks: [...settings.marks] };
  const { cell, frame } = sizeWith(roomForLabels(tight, fit ? 0 : Infinity).room);
  const pixels = fit ? cell * spanOf(window) : scene.pixels ?? BOARD_PIXELS;
  const viewport = { window, cell, numbered: cell >= SMALLEST_NUMBERED_CELL };
  const [fills, numbers] = viewport.numbered
    ? numberedCells(paint, inside, under.length > 0)
    : [imageCells(paint, inside, settings)];
  const axis = (first: number, last: number, label: string | null): Plot.ScaleOptions => {
    const ticks = cell >= 18 && cell >= textWidth(`${last}`, 12) + 4
      ? range(first, last)
      : roundTicks(
        first - 1 + origin,
        last - 1 + origin,
        Math.min(last - first, Math.max(2, Math.round(pixels / 80))),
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
  // Plot turns this label on its side, which one syllable of Hangul should not be.
  const upright = axes && lang === "ko";
  const rowLabel: Layer = () =>
    upright
      ? Plot.text([FIGURE_WORDS[lang].row], { frameAnchor: "left", dx: 2 - frame.marginLeft! })
      : null;
  const layers = [
    rowLabel,
    fills,
    edges(inside, size, columns),
    ...under,
    numbers,
    ...layersOver(scene),
  ];
  const { body, margins, plot } = drawPlot({
    ...frame,
    // A scheme is for the cells, unless the marks have colours too.
    color: settings.marks.length > 0 ? settings.color : undefined,
    style: { color: COLOURS.faint, ...styleOf(settings.others.style) },
    x: {
      axis: "top",
      ...axis(inside.left, inside.right, FIGURE_WORDS[lang].column),
      ...given.x,
    },
    y: {
      ...axis(inside.top, inside.bottom, upright ? null : FIGURE_WORDS[lang].row),
      ...given.y,
    },
    marks: [...layers.map((layer) => layer?.(viewport)), ...framed([...settings.marks], true)],
  });
  const tips = (): Region[] => [...cellsRegion(scene, paint, inside, plot), ...body.tips?.() ?? []];
  return { body: { ...body, tips }, margins };
}

export function layersOver({ over = [], robots, notes }: Scene): Layer[] {
  return [...over, ...robots ? [actors(robots)] : [], ...notes ? [notes] : []];
}

/** Whole pixels keep the cells crisp. */
function usualCell(pixels: number, span: number, widthForNumbers: () => number): number {
  const fit = pixels / span;
  const largest = Math.max(LARGEST_CELL, fit > LARGEST_CELL ? widthForNumbers() : 0);
  return fit < 0.75 ? fit : Math.min(largest, Math.round(fit));
}

/** Rounding a small cell down would leave much of the space empty. */
function wholeIfLarge(cell: number): number {
  return cell >= 10 ? Math.floor(cell) : cell;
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
    const { ink, backing } = inkOn(fill(cell));
    const halo = hasHalo || backing !== fill(cell) ? backing : undefined;
    const texts = { text: cellText(amount), short: shortText(amount) };
    return [{ ...cell, ...texts, colour: ink, halo }];
  });
  // Plot would put colours that a function gives on the user's colour scale.
  return [
    squares(cells, { fill: { value: fill, scale: null }, stroke: COLOURS.rule }),
    labels(numbers, { haloWidth: hasHalo ? 9 : 5 }),
  ];
}

function imageCells(paint: Paint, inside: Window, settings: Settings): Layer {
  const { top, left, bottom, right } = inside;
  const columns = right - left + 1;
  const rows = bottom - top + 1;
  return ({ cell }: Viewport) => [
    Plot.image([[(left + right) / 2, (top + bottom) / 2]], {
      src: sampledImage(paint, inside, Math.min(1, cell, MOST_PIXELS / spanOf(inside)), settings),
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

/** One pixel for each cell, or for an even sample of them. The sample includes the outer ring, where sand is lost. */
function sampledImage(
  paint: Paint,
  { top, left, bottom, right }: Window,
  part: number,
  { x, y }: Settings,
): string {
  const [rows, columns] = [[top, bottom], [left, right]].map(([first, last]) => {
    const gaps = Math.max(1, Math.round(part * (last - first + 1))) - 1;
    return range(0, gaps).map((i) => first + Math.round(i * (last - first) / (gaps || 1)));
  });
  if (y.options.reverse) rows.reverse();
  if (x.options.reverse) columns.reverse();
  const pixels = new Uint8Array(rows.length * columns.length);
  let pixel = 0;
  for (const row of rows) {
    for (const column of columns) pixels[pixel++] = paint.indexAt(row, column);
  }
  return pngUri(columns.length, pixels, paint.palette);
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
  return ({ cell }) => {
    // On small cells the frame would hide the outer ring, so it is thinner and stands off.
    const isFine = cell < 6;
    const reach = 0.5 + (isFine ? 3.5 / cell : 0);
    const style = {
      stroke: isFine ? COLOURS.rule : COLOURS.obstacle,
      strokeWidth: isFine ? 1 : 1.5,
      strokeLinecap: "square",
    };
    const ends = (
      first: number,
      last: number,
      count: number,
    ): number[] => [...first === 1 ? [first - reach] : [], ...last === count ? [last + reach] : []];
    return [
      Plot.ruleY(ends(top, bottom, size), { x1: left - reach, x2: right + reach, ...style }),
      Plot.ruleX(ends(left, right, columns), { y1: top - reach, y2: bottom + reach, ...style }),
    ];
  };
}
