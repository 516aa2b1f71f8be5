// What can be drawn over a board. In Plot's terms, x is the column and y is the row.
// @ts-types="@types/d3-array"
import { group } from "d3-array";
import * as Plot from "@observablehq/plot";
import { COLOURS } from "../../display/theme.ts";
import type { Position } from "../../grid/geometry.ts";
import { textWidth } from "../svg/drawing.ts";
import { shows, type Window } from "./window.ts";

export interface Viewport {
  readonly window: Window;
  /** A cell's side, in pixels. */
  readonly cell: number;
  /** Whether the cells are large enough to hold their numbers. */
  readonly numbered: boolean;
}

export type Layer = (viewport: Viewport) => Plot.Markish;

export const XY = { x: "column", y: "row" };

export function squares(cells: readonly Position[], style: Plot.RectOptions): Layer {
  return ({ window }) =>
    Plot.rect(cells.filter((cell) => shows(window, cell)), {
      x1: ({ column }: Position) => column - 0.5,
      x2: ({ column }: Position) => column + 0.5,
      y1: ({ row }: Position) => row - 0.5,
      y2: ({ row }: Position) => row + 0.5,
      ...style,
    });
}

export function outlines(
  cells: readonly Position[],
  colour: string,
  dash?: string,
  width = 2.5,
): Layer {
  return (viewport) => {
    const strokeWidth = viewport.numbered ? width : Math.min(width, 1.5);
    const inset = viewport.cell > 8 ? strokeWidth / 2 + 0.5 : -1;
    return squares(cells, {
      fill: "none",
      stroke: colour,
      strokeWidth,
      strokeDasharray: dash,
      inset,
      rx: 3,
    })(viewport);
  };
}

export interface Label extends Position {
  readonly text: string;
  /** What to write if the text does not fit. */
  readonly short?: string;
  readonly colour: string;
  /** The colour behind it, where a line may pass under the text. */
  readonly halo?: string;
}

export const SMALLEST_FONT = 10;
/** The pixels at a cell's two sides together that text leaves free for a robot's ring and arrow. */
const RIM = 8;

/** Text that shrinks to fit its cell, and then is shortened. `lift` moves it up, as a part of the cell's side. */
export function labels(
  all: readonly Label[],
  { size = 14, bold = false, lift = 0, haloWidth = 9 } = {},
): Layer {
  return ({ window, cell, numbered }) => {
    const fits = ({ text }: Label): boolean =>
      textWidth(text, SMALLEST_FONT, bold) <= Math.min(0.82 * cell, cell - RIM);
    const shown = all.filter((label) => shows(window, label))
      .map((label) => fits(label) ? label : { ...label, text: label.short ?? label.text });
    const texts = [...new Set(shown.map(({ text }) => text))];
    const widest = Math.max(1, ...texts.map((text) => textWidth(text, 100, bold) / 100));
    const fontSize = Math.max(
      SMALLEST_FONT,
      Math.floor(Math.min(size, cell * 0.55, 0.68 * cell / widest)),
    );
    const fontWeight = bold ? 700 : undefined;
    const style = { ...XY, text: "text", fontSize, fontWeight, dy: -lift * cell };
    // A halo must not reach the rim, or the next cell.
    const strokeWidth = Math.min(haloWidth, cell - fontSize * widest - 2);
    if (!numbered && (cell < 16 || fontSize * widest > cell - 2)) return null;
    // A mark for each ink makes a smaller SVG, in less time, than a colour for each text.
    return [...group(shown, ({ colour, halo }) => `${colour} ${Boolean(halo)}`).values()].map(
      (some) =>
        Plot.text(some, {
          ...style,
          fill: some[0].colour,
          ...some[0].halo && { stroke: { value: "halo", scale: null }, strokeWidth },
        }),
    );
  };
}

/** A layer that is left out where the cells are too small for their numbers. */
export function ifNumbered(layer: Layer): Layer {
  return (viewport) => viewport.numbered ? layer(viewport) : null;
}

interface TrailStyle {
  readonly faint?: boolean;
  readonly colour?: string;
  readonly dash?: string;
  /** Paths that share cells run side by side, each in its own lane: `lane` counts from 0, up to `lanes`. */
  readonly lane?: number;
  readonly lanes?: number;
}

/** A robot's path, from a dot; or, if `faint`, the spiral. */
export function trail(
  path: readonly Position[],
  { faint = false, colour = COLOURS.actor, dash, lane = 0, lanes = 1 }: TrailStyle = {},
): Layer {
  return ({ window, cell }) => {
    if (path.length < 2) return null;
    const pitch = Math.min(4.5, 0.8 * cell / lanes);
    const strokeWidth = Math.min(
      Math.max(1.5, Math.min(3, cell / 10)),
      lanes > 1 ? Math.max(0.75, 0.75 * pitch) : 3,
    );
    const offset = pitch * (lane - (lanes - 1) / 2);
    const start = faint || !shows(window, path[0]) ? [] : [path[0]];
    const place = { ...XY, dx: offset, dy: offset };
    const strokeOpacity = faint ? 0.3 : 1;
    return [
      Plot.line(path, {
        ...place,
        stroke: colour,
        strokeOpacity,
        strokeWidth,
        strokeDasharray: dash,
        clip: "frame",
      }),
      Plot.dot(start, { ...place, fill: colour, r: 1.6 * strokeWidth }),
    ];
  };
}
