// What can be drawn over a board. In Plot's terms, x is the column and y is the row.
import * as Plot from "@observablehq/plot";
import { COLOURS } from "../../display/theme.ts";
import { FORWARD, type Heading, type Position, shift } from "../../grid/geometry.ts";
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

const XY = { x: "column", y: "row" };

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

const SMALLEST_FONT = 10;

/** Text that shrinks to fit its cell, and then is shortened. `lift` moves it up, as a part of the cell's side. */
export function labels(
  all: readonly Label[],
  { size = 14, bold = false, lift = 0, haloWidth = 9 } = {},
): Layer {
  return ({ window, cell }) => {
    const fits = ({ text }: Label): boolean => textWidth(text, SMALLEST_FONT, bold) <= 0.82 * cell;
    const shown = all.filter((label) => shows(window, label))
      .map((label) => fits(label) ? label : { ...label, text: label.short ?? label.text });
    const widest = Math.max(1, ...shown.map(({ text }) => textWidth(text, 100, bold) / 100));
    const fontSize = Math.max(
      SMALLEST_FONT,
      Math.floor(Math.min(size, cell * 0.55, 0.68 * cell / widest)),
    );
    const halo = shown.some(({ halo }) => halo)
      ? { stroke: { value: "halo", scale: null }, strokeWidth: haloWidth }
      : {};
    const fontWeight = bold ? 700 : undefined;
    return cell < 16 ? null : Plot.text(shown, {
      ...XY,
      text: "text",
      fill: { value: "colour", scale: null },
      fontSize,
      fontWeight,
      dy: -lift * cell,
      ...halo,
    });
  };
}

/** A robot's path, from a dot; or, if `faint`, the spiral. `shift` moves it by a part of a cell. */
export function trail(
  path: readonly Position[],
  { faint = false, colour = COLOURS.actor as string, shift = 0 } = {},
): Layer {
  return ({ window, cell }) => {
    if (path.length < 2) return null;
    const strokeWidth = Math.max(1.5, Math.min(3, cell / 10));
    const start = faint || !shows(window, path[0]) ? [] : [path[0]];
    return [
      Plot.line(path, {
        ...XY,
        stroke: colour,
        dx: shift * cell,
        dy: shift * cell,
        strokeOpacity: faint ? 0.3 : 1,
        strokeWidth,
        clip: "frame",
      }),
      Plot.dot(start, {
        ...XY,
        fill: colour,
        dx: shift * cell,
        dy: shift * cell,
        r: 1.6 * strokeWidth,
      }),
    ];
  };
}

/** A robot or the tornado. */
export interface Actor extends Position {
  readonly facing?: Heading;
  readonly name?: string;
}

const DEGREES: Readonly<Record<Heading, number>> = { up: 0, right: 90, down: 180, left: 270 };
/** On numbered cells, a ring that leaves the number readable; on smaller ones, a disc. */
export function actors(all: readonly Actor[]): Layer {
  return ({ window, cell, numbered }) => {
    const shown = all.filter((actor) => shows(window, actor));
    const disc = { ...XY, fill: COLOURS.actor, stroke: COLOURS.paper, strokeWidth: 1 };
    const badgeRadius = shown.some(({ name = "" }) => name.length > 2) ? 10.5 : 7.5;
    // A disc that is larger than its cell would run into its neighbour's, so it then has no number.
    const isSmall = !numbered && all.length > 1 && 2 * badgeRadius > cell;
    const r = numbered
      ? cell * 0.4
      : isSmall
      ? Math.max(2.5, cell * 0.45)
      : Math.max(badgeRadius, cell * 0.42);
    const pointers = shown.flatMap(({ facing, ...at }) =>
      facing
        ? [{
          ...shift(at, FORWARD[facing], (r + (isSmall ? 1 : 2)) / cell),
          degrees: DEGREES[facing],
        }]
        : []
    );
    const names = shown.filter(({ name }) => name && !isSmall);
    const corner = -Math.min(Math.round(r * 0.85), Math.floor(cell / 2 - badgeRadius + 1));
    const badge = numbered ? { dx: corner, dy: corner } : {};
    return [
      // A white edge keeps the ring visible on dark cells.
      numbered ? Plot.dot(shown, { ...XY, r, stroke: COLOURS.paper, strokeWidth: 4.5 }) : null,
      Plot.dot(pointers, {
        ...disc,
        symbol: "triangle",
        r: numbered ? 4.6 : isSmall ? r / 2 : 3.6,
        rotate: "degrees",
        strokeWidth: 0.75,
      }),
      Plot.dot(
        shown,
        numbered ? { ...XY, r, stroke: COLOURS.actor, strokeWidth: 2.5 } : { ...disc, r },
      ),
      numbered ? Plot.dot(names, { ...disc, ...badge, r: badgeRadius }) : null,
      Plot.text(names, {
        ...XY,
        ...badge,
        text: "name",
        fill: COLOURS.paper,
        fontSize: SMALLEST_FONT,
        fontWeight: 700,
      }),
    ];
  };
}
