import { escapeMarkup, htmlCell, htmlTable } from "../base/markup.ts";
import { type Position, samePosition } from "../grid/geometry.ts";
import type { Grid } from "../grid/grid.ts";
import { inkOn } from "./dark.ts";
import type { View } from "./showable.ts";
import { COLOURS, fillFor } from "./theme.ts";

const MOST_SHOWN = 15;

/** A board as a shaded table, which needs no Plot and whose numbers can be selected. */
export function gridView(summary: () => string, grid: Grid, actors: readonly Position[]): View {
  const html = (): string => {
    const { size, max } = grid;
    const shown = Array.from({ length: Math.min(size, MOST_SHOWN) }, (_, i) => i + 1);
    const cell = (position: Position): string => {
      const amount = grid.at(position);
      const taken = actors.some((actor) => samePosition(actor, position));
      const border = taken ? `3px solid ${COLOURS.actor}` : `1px solid ${COLOURS.rule}`;
      const { ink, backing } = inkOn(fillFor(amount, max));
      const style = `background-color:${backing};color:${ink}`;
      return htmlCell(`${amount}`, `${style};border:${border};text-align:center;min-width:2em`);
    };
    const rows = shown.map((row) => shown.map((column) => cell({ row, column })));
    const cropped = size > MOST_SHOWN ? ` (the top left ${MOST_SHOWN}×${MOST_SHOWN})` : "";
    return `<p>${escapeMarkup(summary())}${cropped}</p>` +
      htmlTable(rows, { style: "border-collapse:collapse;" });
  };
  return { html, text: summary };
}
