import { escapeMarkup } from "../../base/markup.ts";
import { commas, counted } from "../../base/phrases.ts";
import { columnNames, textOf, valuesOf } from "./cells.ts";

const ROWS_AT_EACH_END = 6;

/** The first and the last rows of `length`, where `rows` may already lack the middle. */
export function tableHtml(rows: readonly object[], length: number = rows.length): string {
  const columns = columnNames(rows);
  const cell = (value: unknown): string => {
    if (typeof value !== "number") {
      return `<td style="text-align:left">${escapeMarkup(textOf(value))}</td>`;
    }
    const rounded = Number.isInteger(value)
      ? value
      : +(Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(3));
    return `<td style="text-align:right">${commas(rounded)}</td>`;
  };
  const body = (some: readonly object[]): string =>
    some.map((row) => `<tr>${valuesOf(row, columns).map(cell).join("")}</tr>`).join("");
  const gap = `<tr><td colspan="${columns.length}" style="text-align:center">⋮</td></tr>`;
  const shown = length <= 2 * ROWS_AT_EACH_END + 1
    ? body(rows)
    : body(rows.slice(0, ROWS_AT_EACH_END)) + gap + body(rows.slice(-ROWS_AT_EACH_END));
  const head = valuesOf(rows[0] ?? {}, columns).map((value, i) =>
    `<th style="text-align:${typeof value === "number" ? "right" : "left"}">` +
    `${escapeMarkup(columns[i])}</th>`
  );
  return `<table style="margin-left:0"><thead><tr>${head.join("")}</tr></thead><tbody>` +
    `${shown}</tbody></table>` +
    `<p><small>${counted(length, "row")}</small></p>`;
}
