// @ts-types="@types/d3-dsv"
import { csvFormatRows } from "d3-dsv";
import { expectList, refuse } from "../base/expect.ts";
import { escapeMarkup } from "../base/markup.ts";
import { commas, counted } from "../base/phrases.ts";
import { saveAs } from "../system/files.ts";
import { showable } from "./showable.ts";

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
    saveAs(path, { ".csv": () => toCsv(plain), ".json": () => toJson(plain) });
  const made = Object.defineProperties([...plain], {
    rows: { value: plain },
    save: { value: save },
  });
  return showable(made, {
    html: () => tableHtml(plain),
    text: () => `Table of ${counted(plain.length, "row")}: ${columnsOf(plain).join(", ")}`,
  }) as unknown as Table<Row>;
}

function columnsOf(rows: readonly object[]): string[] {
  const columns = new Set<string>();
  for (const row of rows) for (const column in row) columns.add(column);
  return [...columns];
}

function cellsOf(row: object, columns: readonly string[]): unknown[] {
  return columns.map((column) => Object.hasOwn(row, column) ? Reflect.get(row, column) : undefined);
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString();
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

function toCsv(rows: readonly object[]): string {
  const columns = columnsOf(rows);
  // A leading apostrophe keeps a spreadsheet from running text as a formula.
  const defuse = (value: unknown): string =>
    typeof value === "string" && /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/.test(value)
      ? `'${value}`
      : textOf(value);
  const lines = [columns, ...rows.map((row) => cellsOf(row, columns))];
  // Without the byte order mark, Excel reads UTF-8 in the system's code page.
  return `\ufeff${csvFormatRows(lines.map((line) => line.map(defuse)))}\n`;
}

function toJson(rows: readonly object[]): string {
  // JSON has no big integers, infinities or NaN; as text they are not lost.
  const keep = (_: string, value: unknown): unknown =>
    typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))
      ? String(value)
      : value;
  return `[\n${rows.map((row) => JSON.stringify(row, keep)).join(",\n")}\n]\n`;
}

const ROWS_AT_EACH_END = 6;

/** The first and the last rows of `length`, where `rows` may already lack the middle. */
export function tableHtml(rows: readonly object[], length: number = rows.length): string {
  const columns = columnsOf(rows);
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
    some.map((row) => `<tr>${cellsOf(row, columns).map(cell).join("")}</tr>`).join("");
  const gap = `<tr><td colspan="${columns.length}" style="text-align:center">⋮</td></tr>`;
  const shown = length <= 2 * ROWS_AT_EACH_END + 1
    ? body(rows)
    : body(rows.slice(0, ROWS_AT_EACH_END)) + gap + body(rows.slice(-ROWS_AT_EACH_END));
  const head = cellsOf(rows[0] ?? {}, columns).map((value, i) =>
    `<th style="text-align:${typeof value === "number" ? "right" : "left"}">` +
    `${escapeMarkup(columns[i])}</th>`
  );
  return `<table style="margin-left:0"><thead><tr>${head.join("")}</tr></thead><tbody>` +
    `${shown}</tbody></table>` +
    `<p><small>${counted(length, "row")}</small></p>`;
}
