// Tables import this file only when they are saved, so that simulating needs no file system.
// @ts-types="@types/d3-dsv"
import { csvFormatRows } from "d3-dsv";
import { saveAs } from "../system/files.ts";
import { columnNames, textOf, valuesOf } from "./table_cells.ts";

export function saveTable(path: string, rows: readonly object[]): Promise<void> {
  return saveAs(path, { ".csv": () => toCsv(rows), ".json": () => toJson(rows) });
}

function toCsv(rows: readonly object[]): string {
  const columns = columnNames(rows);
  // A leading apostrophe keeps a spreadsheet from running text as a formula.
  const asText = (value: unknown): string =>
    typeof value === "string" && /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/.test(value)
      ? `'${value}`
      : textOf(value);
  const lines = [columns, ...rows.map((row) => valuesOf(row, columns))];
  // Without the byte order mark, Excel reads UTF-8 in the system's code page.
  return `\ufeff${csvFormatRows(lines.map((line) => line.map(asText)))}\n`;
}

function toJson(rows: readonly object[]): string {
  // JSON has no big integers, infinities or NaN; as text they are not lost.
  const keep = (_: string, value: unknown): unknown =>
    typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))
      ? String(value)
      : value;
  return `[\n${rows.map((row) => JSON.stringify(row, keep)).join(",\n")}\n]\n`;
}
