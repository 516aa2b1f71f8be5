// What a board shows in each cell.
import * as Plot from "@observablehq/plot";
// @ts-types="@types/culori/fn"
import { blend, formatHex, modeHsl, modeRgb, parse, useMode } from "culori/fn";
import { typeset } from "../../base/phrases.ts";
import { BOARD_PALETTE, COLOURS, paletteIndex, SHADES } from "../../display/theme.ts";
import type { Grid } from "../../grid/grid.ts";
import { asInputError } from "../marks/draw_plot.ts";
import { usesColour } from "../marks/user_marks.ts";
import { CELL_COLOUR_KEYS } from "../plot_options.ts";
import { amountScale, type Scale, sharedExtent } from "../scales.ts";
import { expectUsedColours, NO_SETTINGS, type Settings } from "../settings.ts";
import type { Key } from "../svg/legend.ts";

// culori's other modes would add 30 KB to the explorer.
useMode(modeRgb);
useMode(modeHsl);

export interface Paint {
  /** Colours as #rrggbb, at most 256. */
  readonly palette: readonly string[];
  indexAt(row: number, column: number): number;
  /** The number to write in the cell, if any. */
  numberAt(row: number, column: number): number | undefined;
  /** What the numbers are, and each cell's own for its tip: NaN for a wall. */
  readonly amounts?: { readonly label: string; at(row: number, column: number): number };
  /** What a tip calls a wall, if not an obstacle. */
  readonly wallName?: string;
}

/** How a board's amounts become colours. */
export interface Shading {
  paint(grid: Grid | undefined): Paint;
  /** The entry for the legend, unless no cell is shaded. */
  readonly keys: readonly Key[];
  readonly scale: Scale;
  /** The same shading, up to the largest amount of the panels that share it. */
  sharedWith(scales: readonly Scale[] | undefined): Shading;
}

/** Sand or dust. An amount below -1 is not an obstacle: a mistake has made the dust negative. */
function gridPaint(
  grid: Grid | undefined,
  label: string,
  palette: readonly string[],
  indexOf: (amount: number) => number,
): Paint {
  const amountAt = (row: number, column: number): number =>
    grid?.cells[(row - 1) * grid.size + column - 1] ?? 0;
  return {
    palette,
    indexAt: (row, column) => indexOf(amountAt(row, column)),
    numberAt(row, column) {
      const amount = amountAt(row, column);
      return amount > 0 || amount < -1 ? amount : undefined;
    },
    amounts: grid &&
      { label, at: (row, column) => amountAt(row, column) === -1 ? NaN : amountAt(row, column) },
  };
}

const SIZES: Readonly<Record<string, (size: number) => number>> = {
  linear: Number,
  sqrt: Math.sqrt,
  symlog: Math.log1p,
  diverging: Number,
};

export const SCALE_TYPES: readonly string[] = Object.keys(SIZES);

/** A value on a scale of one of the SCALE_TYPES. */
export function stretched(value: number, type = "linear"): number {
  return Math.sign(value) * SIZES[type](Math.abs(value));
}

/** Shades from 0 to `max`, unless the user's colour options say otherwise. The user's marks get the domain if they need one. */
export function shadingOf(name: string, most: number, settings: Settings = NO_SETTINGS): Shading {
  const { marks, color: given = {} } = settings;
  const color = usesColour(marks)
    ? { ...given, domain: undefined, type: undefined, label: undefined }
    : given;
  const [low, high, ...more] = color.domain ?? [];
  const hasDomain = Number.isFinite(low) && Number.isFinite(high) && low < high &&
    more.length === 0;
  const type = SCALE_TYPES.find((type) => type === color.type);
  const isUsed = (key: string): boolean =>
    key === "domain" ? hasDomain : key !== "type" || Boolean(type);
  expectUsedColours(settings, CELL_COLOUR_KEYS.filter(isUsed));
  const ramp = rampOf(color, SHADES, BOARD_PALETTE.slice(2));
  const palette = ramp ? [...BOARD_PALETTE.slice(0, 2), ...ramp] : BOARD_PALETTE;
  const label = color.label ?? name;
  const scale = amountScale(label, hasDomain ? low : 0, hasDomain ? high : most);
  const upTo = (max: number): Shading => {
    const domain = hasDomain ? [low, high] : [0, max];
    const [from, to] = domain.map((end) => stretched(end, type));
    const colours = palette.slice(domain[0] > 0 ? 2 : 1);
    const indexOf = (amount: number): number =>
      amount <= 0 || (!type && !hasDomain)
        ? paletteIndex(amount, max)
        : Math.max(2, paletteIndex(stretched(amount, type) - from, to - from));
    return {
      paint: (grid) => gridPaint(grid, label, palette, indexOf),
      keys: max > 0 || hasDomain
        ? [{ kind: "ramp", label, colours, ends: domain.map(endText) }]
        : [],
      scale,
      sharedWith: (scales) => upTo(sharedExtent(scale, scales)[1]),
    };
  };
  return upTo(most);
}

/** One end of a ramp, as its legend writes it. */
export function endText(value: number): string {
  return Number.isInteger(value) ? typeset(value) : cellText(value);
}

/** `count` colours along the ramp that Plot's colour options describe, if they describe one. */
export function rampOf(
  color: Plot.PlotOptions["color"],
  count: number,
  own: readonly string[],
): string[] | undefined {
  const { scheme, range, interpolate, reverse } = color ?? {};
  if (!scheme && !range && !interpolate) return reverse ? own.toReversed() : undefined;
  const scale = asInputError(() =>
    Plot.scale({
      color: { type: "linear", domain: [0, count - 1], scheme, range, interpolate, reverse },
    })
  );
  return Array.from(
    { length: count },
    (_, i) => formatHex(blend([COLOURS.paper, parse(`${scale.apply(i)}`) ?? COLOURS.ink])),
  );
}

/** A number in about three significant digits, or whole if it is an integer. */
export function cellText(value: number): string {
  if (Number.isInteger(value) || Math.abs(value) >= 100) {
    return String(Math.round(value) + 0).replace("-", "−");
  }
  return String(Number(value.toPrecision(Math.abs(value) < 1 ? 2 : 3))).replace("-", "−");
}

/** The same in at most four or five characters: 1.2M, 123k, .004. */
export function shortText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1000) return COMPACT.format(value).replace("K", "k").replace("-", "−");
  const text = size < 0.001
    ? value.toExponential(0)
    : String(Number(value.toPrecision(size < 0.1 ? 1 : size < 100 ? 2 : 3)));
  return text.replace(/^(-?)0\./, "$1.").replace(/^-/, "−");
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });
