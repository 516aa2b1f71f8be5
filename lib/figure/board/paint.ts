// What a board shows in each cell.
import * as Plot from "@observablehq/plot";
// @ts-types="@types/culori"
import { formatHex, lab } from "culori";
import { BOARD_PALETTE, COLOURS, paletteIndex, SHADES } from "../../display/theme.ts";
import type { Grid } from "../../grid/grid.ts";
import { asInputError } from "../svg/draw_plot.ts";

export interface Paint {
  /** Colours as #rrggbb, at most 256. */
  readonly palette: readonly string[];
  indexAt(row: number, column: number): number;
  /** The number to write in the cell, if any. */
  numberAt(row: number, column: number): number | undefined;
}

/** Sand or dust. An amount below -1 is not an obstacle: a mistake has made the dust negative. */
export function gridPaint(
  grid: Grid | undefined,
  max: number,
  palette: readonly string[] = BOARD_PALETTE,
): Paint {
  const amountAt = (row: number, column: number): number =>
    grid?.cells[(row - 1) * grid.size + column - 1] ?? 0;
  return {
    palette,
    indexAt: (row, column) => paletteIndex(amountAt(row, column), max),
    numberAt(row, column) {
      const amount = amountAt(row, column);
      return amount > 0 || amount < -1 ? amount : undefined;
    },
  };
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
  return Array.from({ length: count }, (_, i) => formatHex(`${scale.apply(i)}`) ?? COLOURS.ink);
}

export function boardPalette(color: Plot.PlotOptions["color"]): readonly string[] {
  const ramp = rampOf(color, SHADES, BOARD_PALETTE.slice(2));
  return ramp ? [...BOARD_PALETTE.slice(0, 2), ...ramp] : BOARD_PALETTE;
}

export function inkOn(fill: string): string {
  return lab(fill)!.l < 55 ? COLOURS.paper : COLOURS.ink;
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
