import { htmlCell, htmlTable } from "../../base/markup.ts";
import { commas, counted } from "../../base/phrases.ts";
import { columnNames, textOf, valuesOf } from "./cells.ts";

const ROWS_AT_EACH_END = 6;

/** The first and the last rows of `length`, where `rows` may already lack the middle. */
export function tableHtml(rows: readonly object[], length: number = rows.length): string {
  const columns = columnNames(rows);
  const align = (value: unknown): string =>
    `text-align:${typeof value === "number" ? "right" : "left"}`;
  const body = (some: readonly object[]): string[][] =>
    some.map((row) =>
      valuesOf(row, columns).map((value) => htmlCell(shownText(value), align(value)))
    );
  const gap = [`<td colspan="${columns.length}" style="text-align:center">⋮</td>`];
  const shown = length <= 2 * ROWS_AT_EACH_END + 1
    ? body(rows)
    : [...body(rows.slice(0, ROWS_AT_EACH_END)), gap, ...body(rows.slice(-ROWS_AT_EACH_END))];
  const head = valuesOf(rows[0] ?? {}, columns).map((value, i) =>
    htmlCell(columns[i], align(value), "th")
  );
  return `${htmlTable(shown, { head })}<p><small>${counted(length, "row")}</small></p>`;
}

function shownText(value: unknown): string {
  if (typeof value !== "number") return textOf(value);
  return commas(Math.abs(value) < 1 ? +value.toPrecision(4) : +value.toFixed(3));
}
