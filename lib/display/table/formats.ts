// A table's values as CSV and JSON, and back.
// @ts-types="@types/d3-dsv"
import { csvFormatValue, csvParseRows } from "d3-dsv";
import { InputError } from "../../base/error.ts";
import { expectList, refuse } from "../../base/expect.ts";
import { counted } from "../../base/phrases.ts";
import { columnNames, textOf } from "./cells.ts";

/** Text that a spreadsheet would run as a formula, with any apostrophes that already guard it. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^(?:-?(?:(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?|Infinity)|NaN)$/i;
const DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
/** As Excel and pandas write them. */
const FOREIGN_BOOLEAN = /^(?:TRUE|FALSE|True|False)$/;
/** Put at the start of a quoted cell while parsing. It is not a character of any text. */
const WAS_QUOTED = "\uffff";

export function csvLine(values: readonly unknown[], isHeader = false): string {
  const line = values.map((value) => {
    if (typeof value === "number") return String(value);
    if (typeof value !== "string") return csvFormatValue(textOf(value));
    if (FORMULA.test(value)) return csvFormatValue(`'${value}`);
    // Quotes tell the text "12" from the number.
    const isPlainText = typeof plainValue(value) === "string" && !FOREIGN_BOOLEAN.test(value);
    return isHeader || isPlainText ? csvFormatValue(value) : `"${value}"`;
  });
  return line.join();
}

function plainValue(cell: string): unknown {
  if (cell === "") return null;
  if (cell === "true" || cell === "false") return cell === "true";
  if (DATE.test(cell)) return new Date(cell);
  if (!NUMBER.test(cell) || (Number.isNaN(Number(cell)) && cell !== "NaN")) return cell;
  const isTooLong = cell.length > 15 && /^-?\d+$/.test(cell) && String(Number(cell)) !== cell;
  return isTooLong ? BigInt(cell) : Number(cell);
}

export function parseCsv(text: string): object[] {
  const marked = text.replace(/(?<=^|[,\r\n])"([^"]*(?:""[^"]*)*)"/g, `"${WAS_QUOTED}$1"`);
  const unguarded = (cell: string): string =>
    cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
  const [header = [], ...lines] = csvParseRows(marked);
  const columns = header.map((cell) => unguarded(cell.replace(WAS_QUOTED, "")));
  if (columns.length === 1 && /[;\t]/.test(header[0])) {
    refuse("commas between the columns", columns[0]);
  }
  const repeated = columns.find((name, i) => columns.indexOf(name) !== i);
  if (repeated !== undefined) refuse("each column's name once", repeated);
  const valueOf = (cell: string): unknown =>
    cell[0] === WAS_QUOTED || cell[0] === "'"
      ? unguarded(cell.replace(WAS_QUOTED, ""))
      : plainValue(cell);
  const hasOtherText = columns.map((_, j) =>
    lines.some(({ [j]: cell = "" }) =>
      !FOREIGN_BOOLEAN.test(cell) && typeof valueOf(cell) === "string"
    )
  );
  return lines.flatMap((cells, i): object[] => {
    if (columns.length > 1 && cells.length === 1 && cells[0] === "") return [];
    if (cells.length !== columns.length) {
      throw new InputError(
        `expected ${counted(columns.length, "cell")} in row ${i + 1}, found ${cells.length}`,
      );
    }
    const values = cells.map((cell, j) =>
      !hasOtherText[j] && FOREIGN_BOOLEAN.test(cell) ? cell[0] === "T" : valueOf(cell)
    );
    return [Object.fromEntries(values.map((value, j) => [columns[j], value]))];
  });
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
