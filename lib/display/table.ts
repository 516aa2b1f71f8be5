import { expectList, refuse } from "../base/expect.ts";
import { escapeMarkup } from "../base/markup.ts";
import { commas, counted } from "../base/phrases.ts";
import { withinCell } from "./kernel.ts";
import { showable } from "./showable.ts";
import { columnNames, textOf, valuesOf } from "./table_cells.ts";

/** Flat rows. It is an array, so it goes straight into Plot, and it shows itself in a notebook. */
export interface Table<Row> extends ReadonlyArray<Row> {
  /** The same rows, as a plain array. */
  readonly rows: Row[];
  /** Writes .csv or .json, by the extension. */
  save(path: string): Promise<void>;
}

/**
 * Makes a table of any flat rows.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { table, tornado } from "../mod.ts";
 *
 * const { rows } = tornado.simulate(tornado.examples.grain);
 * assert.equal(table(rows.filter((row) => row.lost > 0))[0].step, 1);
 * ```
 */
export function table<Row extends object>(rows: readonly Row[]): Table<Row> {
  const plain = [...expectList(rows, "a table's rows")];
  for (const row of plain) {
    if (typeof row !== "object" || row === null) refuse("each row to be an object", row);
  }
  const save = (path: string): Promise<void> =>
    withinCell(async () => (await import("./table_files.ts")).saveTable(path, plain));
  const made = Object.defineProperties([...plain], {
    rows: { value: plain },
    save: { value: save },
  });
  return showable(made, {
    html: () => tableHtml(plain),
    text: () => `Table of ${counted(plain.length, "row")}: ${columnNames(plain).join(", ")}`,
  }) as unknown as Table<Row>;
}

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
