// Finds the table among a CSV file's records: its header, and the rows that are data.
// @ts-types="@types/d3-array"
import { max, min, sum } from "d3-array";
import { InputError } from "../../base/error.ts";
import { counted, quote } from "../../base/phrases.ts";
import { warn } from "../../base/warn.ts";
import { expectText, readBytes } from "../../system/read.ts";
import { type Cell, type Dialect, isQuoted, readColumn, textIn, valueIn } from "./csv_column.ts";
import { type Records, recordsOf } from "./csv_records.ts";
import { GROUPED_DIGITS, MISSING, needsQuotes, quotesAllNames, TOTAL } from "./formats.ts";

type Row = Record<string, Cell>;

const WHOLE = /^(?:0|-?[1-9]\d{0,14})$/;
/** As `save` writes a row with no values, which no earlier release did. */
const WITH_EMPTY_ROW = /^"[^]*?\nNA(?:,NA)*\n/;
const isFilled = (cell = ""): boolean => cell.trim() !== "";
/** A quote that the spaces hid is part of the text. */
const trimmed = (cell: string): string => cell.trim().replace(/^"/, '""');
const isBare = (cell: Cell): boolean => cell !== "" && !isQuoted(cell);
/** Our earlier releases wrote a BOM, LF endings, and no empty name, needless quote or space by a comma. */
const isStoredName = (cell: string, j: number): boolean =>
  isQuoted(cell) ? needsQuotes(textIn(cell)) : !(j > 0 ? /^$|^ | $/ : /^$| $/).test(cell);

export function readCsv(path: string): object[] {
  const bytes = readBytes(path);
  const text = expectText(bytes, path);
  const hasBomAndLf = bytes[0] === 0xef && bytes[1] === 0xbb && /^[^\r]\n$/.test(text.slice(-2));
  const mayBeStored = hasBomAndLf && !WITH_EMPTY_ROW.test(text);
  const records = recordsOf(text, mayBeStored);
  const { head, delimiter } = records;
  const start = headerIndex(records);
  const isStored = mayBeStored && delimiter === "," && start === 0 && head[0].every(isStoredName);
  const rows = rowsIn(records, start, isStored);
  const names = Object.keys(rows[0] ?? {});
  // Where every cell is quoted, even a name that needs no quotes, they say nothing.
  const hasBareCell = rows.some((row) => Object.values(row).some(isBare));
  for (const row of hasBareCell || names.every(needsQuotes) ? [] : rows) {
    for (const name of names) row[name] = `${row[name]}`.replace(/^"(?!")/, "");
  }
  const header = rows.shift() ?? {};
  const hasQuotedNames = !isStored && Object.values(header).every(isQuoted);
  const dialect = { isStored, hasQuotedNames, hasSemicolons: delimiter === ";" };
  expectNames(header, rows[0], dialect);
  if (endsInTotal(rows, dialect)) rows.pop();
  for (const name of names.filter((name) => rows.some((row) => typeof row[name] !== "number"))) {
    const cells = rows.map((row) => row[name]);
    readColumn(name, cells, dialect).forEach((value, i) => Reflect.set(rows[i], name, value));
  }
  return rows;
}

/** The cells of the header and of each row, by name, without empty rows and columns. */
function rowsIn(records: Records, start: number, isStored: boolean): Row[] {
  const [header = [], ...rest] = records.head.slice(start);
  const isUsed = header.map((cell, j) => isFilled(cell) || rest.some((row) => isFilled(row[j])));
  const places = [...header.keys()].filter((j) => isUsed[j]);
  const tidy = (cell: string): string => isStored || isQuoted(cell) ? cell : trimmed(cell);
  const names = places.map((j) => textIn(tidy(header[j])));
  const twice = names.filter((name, i) => names.indexOf(name) !== i).map(quote)[0];
  const reason = `expected a header with each name once, not a title or data; found ${twice} twice`;
  if (twice) throw new InputError(reason, records.lineOf(start));
  // Copies of a parsed object are a third smaller than objects that grew.
  const blank: Row = JSON.parse(`{${names.map((name) => `${JSON.stringify(name)}:""`)}}`);
  const isStray = (cell: string, j: number): boolean => !isUsed[j] && isFilled(cell);
  let emptyRows = 0;
  return records.map((record, i) => {
    const isEmpty = !record.some(isFilled);
    if (i < start || (isEmpty && !(isStored && record.length === names.length))) return undefined;
    if (isEmpty && names.length > 1 && emptyRows++ === 0) warn("kept a row that has no values");
    if (record.length <= places.at(-1)! || record.some(isStray)) {
      const cells = counted(record.length < header.length ? header.length : names.length, "cell");
      const reason = `expected ${cells}, as in the header, found ${record.length}`;
      throw new InputError(reason, records.lineOf(i));
    }
    const row = { ...blank };
    for (let j = 0; j < names.length; j++) {
      const cell = record[places[j]];
      row[names[j]] = WHOLE.test(cell) ? Number(cell) : tidy(cell);
    }
    return row;
  });
}

/** A title is shorter than the table, or has only its first cell. The header below it has a word. */
function headerIndex({ head, lineOf }: Records): number {
  const rows = head.filter((row) => row.some(isFilled));
  const left = min(rows, (row) => row.findIndex(isFilled))!;
  const right = max(rows, (row) => row.findLastIndex(isFilled))!;
  // Beside a title, several "" are padding. A single one may be a column's name.
  const isName = (cell: string): boolean => isFilled(cell) && (cell !== '"' || right <= left + 1);
  const isWide = (row: string[]): boolean => row.length > right && row.slice(left + 1).some(isName);
  const above = rows.slice(0, -1).findIndex(isWide);
  const isWord = (cell: string): boolean => typeof valueIn(textIn(cell).trim(), {}) === "string";
  if (above < 1 || !rows[above].some(isWord)) return head.indexOf(rows[0]);
  const index = head.indexOf(rows[above]);
  const reason = `expected at most a title above the header, found ${above} lines`;
  if (above > 1) throw new InputError(reason, lineOf(index));
  warn(`skipped the first row, ${quote(textIn(rows[0].find(isFilled)))}, as a title`);
  return index;
}

/** A first row is data if it has a number, and no text above a number. */
function expectNames(header: Row, next: Row = {}, dialect: Dialect): void {
  const isValue = (cell: Cell = ""): boolean => {
    const value = valueIn(cell, dialect);
    return typeof value === "string" ? GROUPED_DIGITS.test(`${cell}`) : value !== null;
  };
  const isAboveValue = ([name, cell]: [string, Cell]): boolean =>
    name !== "" && !MISSING.test(`${cell}`) && !isValue(cell) && isValue(next[name]);
  if (!Object.values(header).some(isValue) || Object.entries(header).some(isAboveValue)) return;
  const reason = "expected a header, found a row of data; add one, or quote names that are numbers";
  if (!dialect.isStored) throw new InputError(reason);
  warn(reason);
}

/** Whether the last row is labelled as a total and holds the columns' sums, to a rounding. */
function endsInTotal(rows: Row[], dialect: Dialect): boolean {
  const last = rows.length > 1 ? rows.at(-1)! : {};
  const label = Object.values(last).find((cell) => TOTAL.test(textIn(cell).trim()));
  const comma = dialect.hasSemicolons ? "." : "";
  const numberIn = (cell: Cell): number => parseFloat(textIn(cell).replace(",", comma));
  const summed = Object.keys(last).filter((name) => !Number.isNaN(numberIn(last[name])));
  // `save` quotes such a label to keep its row. R quotes it too, and always quotes the names.
  if (!label || summed.length === 0 || (isQuoted(label) && !dialect.hasQuotedNames)) return false;
  const values = (row: Row): unknown[] => Object.values(row).map((cell) => valueIn(cell, dialect));
  const mayBeSaved = isQuoted(label) && quotesAllNames(Object.keys(last), rows.map(values));
  const isSum = (name: string, total = numberIn(last[name])): boolean =>
    Math.abs(sum(rows, (row) => numberIn(row[name])) - 2 * total) <= 0.005 * Math.abs(total);
  const isTotal = !dialect.isStored && !mayBeSaved && summed.every((name) => isSum(name));
  warn(isTotal ? "skipped the last row, a total" : "kept the last row; remove it if it is a total");
  return isTotal;
}
