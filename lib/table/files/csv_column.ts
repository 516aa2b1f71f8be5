// What the cells of one column of a CSV file mean.
import { quote } from "../../base/phrases.ts";
import { warn } from "../../base/warn.ts";
import { FOREIGN_BOOLEAN, GROUPED_DIGITS, MISSING, plainValue, withoutGuard } from "./formats.ts";

/** As it stands in a record; or a whole number, which needs no judging. */
export type Cell = string | number;

export interface Dialect {
  /** It has the shape of our earlier releases' files, in which every row and text is data. */
  readonly isStored: boolean;
  /** As R writes a file: every text is quoted, and so a bare NA is missing. */
  readonly hasQuotedNames: boolean;
  readonly hasSemicolons: boolean;
}

/** A thousand in one country, and about one in another. */
const TWO_WAYS = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
/** Among numbers, only a quoted word is surely meant. In a stored file any word is, as in 2, 3 and any. */
const SLIP = /^(?!".)|^"-?[\d.]+$/s;
const STORED_SLIP = /^(?:"$|[#-]|\s*(?:inf|n\/?a)?\s*$|(?!").*\p{Nd})/iu;
const DECIMAL = /^-?\d+([.,])\d+(?:e[-+]?\d+)?$/i;
const decimalMarkIn = (cell: Cell): string | undefined => `${cell}`.match(DECIMAL)?.[1];
const isText = (value: unknown): value is string => typeof value === "string";
export const isQuoted = (cell: Cell): boolean => isText(cell) && cell[0] === '"';
export const textIn = (cell: Cell = ""): string => withoutGuard(`${cell}`.replace(/^"/, ""));

/** A cell's value, as far as the cell alone says it. */
export function valueIn(cell: Cell, { hasQuotedNames, hasSemicolons }: Partial<Dialect>): unknown {
  if (!isText(cell) || (hasSemicolons && TWO_WAYS.test(cell))) return cell;
  if (cell[0] === "'" || isQuoted(cell)) return textIn(cell);
  return hasQuotedNames && cell === "NA" ? null : plainValue(cell);
}

export function readColumn(name: string, cells: readonly Cell[], dialect: Dialect): unknown[] {
  const { isStored, hasQuotedNames, hasSemicolons } = dialect;
  const values = cells.map((cell) => valueIn(cell, dialect));
  const sureCells = hasSemicolons ? cells.filter((cell) => !TWO_WAYS.test(`${cell}`)) : [];
  const decimalMarks = new Set(sureCells.map(decimalMarkIn).filter(Boolean));
  const meaningOf = (value: unknown, i: number): unknown => {
    if (!isText(value)) return value;
    if (isQuoted(cells[i])) return value || isStored ? value : null;
    if (FOREIGN_BOOLEAN.test(value)) return value[0] === "T";
    if (MISSING.test(value) && !isStored) return null;
    return decimalMarks.has(decimalMarkIn(value)) ? plainValue(value.replace(",", ".")) : value;
  };
  // Those meanings hold only if they leave a column of numbers or booleans.
  const read = values.some((value, i) => isText(meaningOf(value, i))) ? [] : values.map(meaningOf);
  if (read.some((value) => value !== null)) return read;

  const hasNumbers = values.some((value) => typeof value === "number");
  const find = (pattern: RegExp, textOf: (cell: Cell) => string = String): Cell | undefined =>
    cells.find((cell, i) => isText(values[i]) && pattern.test(textOf(cell)));
  const grouped = find(GROUPED_DIGITS, hasQuotedNames ? String : textIn);
  const unclear = (hasNumbers || !isStored) && (grouped ?? find(TWO_WAYS));
  const example = unclear || find(MISSING) || (hasNumbers && find(isStored ? STORED_SLIP : SLIP));
  if (!example) return values;
  const advice = "Save numbers with no separator for thousands, and leave a missing value empty";
  warn(`the column ${quote(name)} has text, such as ${quote(textIn(example))}. ${advice}`);
  if (isStored || !unclear) return values;
  return values.map((value, i) => typeof value === "number" ? `${cells[i]}` : value);
}
