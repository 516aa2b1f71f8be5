// A table's values as CSV and JSON, and back.
import { expectList } from "../../base/expect.ts";
import { columnNames, textOf } from "../cells.ts";

/** Text that a spreadsheet would run as a formula, with any apostrophes that already guard it. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^(?:-?(?:(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?|Infinity)|NaN)$/i;
const DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
/** As Excel and pandas write them. */
export const FOREIGN_BOOLEAN = /^(?:TRUE|FALSE|True|False)$/;
/** As R, a spreadsheet or a person writes a missing value. */
export const MISSING = /^(?:NA|#?[Nn]\/[Aa])$/;
export const TOTAL = /^(?:(?:grand )?totals?|sum|합계|총계|총합계?|계)\s?:?$/i;
/** Digits with a comma or a space among them. */
export const GROUPED_DIGITS = /^[-+−]?\d[\d.]*[,\s][\d.,\s]*$/;

/** Whether a text has to be quoted to come back as it is. */
export function needsQuotes(text: string): boolean {
  return /^\s|\s$|[",;\p{Cc}]|^sep=/iu.test(text) || typeof plainValue(text) !== "string" ||
    [FOREIGN_BOOLEAN, MISSING, TOTAL, GROUPED_DIGITS].some((pattern) => pattern.test(text));
}

function csvCell(value: unknown, isQuoted = false): string {
  if (typeof value === "number") return String(value);
  const text = typeof value === "string" && FORMULA.test(value) ? `'${value}` : textOf(value);
  if (typeof value !== "string" && typeof plainValue(text) !== "string") return text;
  return isQuoted || needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A reader drops empty rows, so a row with no values says NA, as in R. */
export function csvLine(values: readonly unknown[]): string {
  const cells = values.map((value) => csvCell(value));
  return (cells.some(Boolean) ? cells : cells.fill("NA")).join();
}

/** Under quoted names, a bare NA is always missing, and a quoted "1,234" is surely text. */
export function quotesAllNames(columns: readonly string[], rows: readonly object[]): boolean {
  const has = (test: (value: unknown) => boolean): boolean =>
    rows.some((row) => Object.values(row).some(test));
  return columns.every(needsQuotes) ||
    rows.some((row) => Object.values(row).every((value) => (value ?? null) === null)) ||
    (has((value) => typeof value === "number") &&
      has((value) => typeof value === "string" && GROUPED_DIGITS.test(value)));
}

export function csvHeader(columns: readonly string[], rows: readonly object[]): string {
  const isQuoted = quotesAllNames(columns, rows);
  return columns.map((name) => csvCell(name, isQuoted)).join();
}

export function withoutGuard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

export function plainValue(cell: string): unknown {
  if (cell === "") return null;
  if (cell === "true" || cell === "false") return cell === "true";
  if (DATE.test(cell)) return new Date(cell);
  if (!NUMBER.test(cell) || (Number.isNaN(Number(cell)) && cell !== "NaN")) return cell;
  const isTooLong = cell.length > 15 && /^-?\d+$/.test(cell) && String(Number(cell)) !== cell;
  return isTooLong ? BigInt(cell) : Number(cell);
}

/** In a column with no other text, "NaN", "Infinity" and dates become what they were. */
export function parseJson(text: string): object[] {
  const rows: Record<string, unknown>[] = JSON.parse(text);
  for (const column of columnNames(expectList(rows, "the JSON"))) {
    const withText = rows.filter((row) => typeof row?.[column] === "string");
    const wasValue = (cell: unknown): boolean =>
      DATE.test(`${cell}`) || /^(?:NaN|-?Infinity)$/.test(`${cell}`);
    if (!withText.every((row) => wasValue(row[column]))) continue;
    for (const row of withText) row[column] = plainValue(`${row[column]}`);
  }
  return rows;
}
