// A table as a reader sees it, in HTML and as text. A long one is cut in the middle.
// @ts-types="@types/d3-array"
import { max } from "d3-array";
import { htmlCell, htmlTable } from "../base/markup.ts";
import { commas, counted } from "../base/phrases.ts";
import { columnsOf } from "../base/terminal_width.ts";
import { columnNames, textOf, valuesOf } from "./cells.ts";

/** As in pandas. */
export const MOST_SHOWN_WHOLE = 60;
const ROWS_AT_EACH_END = 6;
const LONGEST_CELL = 40;
/** Numbers that differ by less than this part of their size differ only by rounding. */
const ROUNDING = 1e-14;

export interface Cell {
  readonly text: string;
  readonly align: "left" | "right";
}

/** The heading's cells, and those of each row that is shown. `undefined` stands for the rows between. */
function cellsOf(
  rows: readonly object[],
  length: number,
): { head: Cell[]; body: (Cell[] | undefined)[] } {
  const columns = columnNames(rows);
  const shown = length <= MOST_SHOWN_WHOLE
    ? rows
    : [...rows.slice(0, ROWS_AT_EACH_END), undefined, ...rows.slice(-ROWS_AT_EACH_END)];
  const values = shown.map((row) => row && valuesOf(row, columns));
  const head = columns.map((text, i): Cell => ({
    text,
    align: values.some((row) => typeof row?.[i] === "number") ? "right" : "left",
  }));
  const body = values.map((row) =>
    row?.map((value, i) => ({ ...head[i], text: shownText(value) }))
  );
  return { head, body };
}

/** `rows` may already lack the middle of the table's `length` rows. */
export function tableHtml(rows: readonly object[], length: number = rows.length): string {
  const { head, body } = cellsOf(rows, length);
  const gap = [`<td colspan="${head.length}" style="text-align:center">⋮</td>`];
  const html = (cells: readonly Cell[], tag: "td" | "th"): string[] =>
    cells.map(({ text, align }) => htmlCell(text, `text-align:${align}`, tag));
  const shown = body.map((cells) => cells ? html(cells, "td") : gap);
  return htmlTable(shown, { head: html(head, "th") }) +
    `<p><small>${footOf(length)}</small></p>`;
}

export function tableText(rows: readonly object[]): string {
  const { head, body } = cellsOf(rows, rows.length);
  const lines = [head, ...body].map((cells) =>
    head.map((_, i) => cells ? onOneLine(cells[i].text) : "⋮")
  );
  return [...head.length > 0 ? alignedLines(lines, head) : [], footOf(rows.length)].join("\n");
}

function footOf(length: number): string {
  return counted(length, "row") + (length > MOST_SHOWN_WHOLE ? "; tabulate() shows them all" : "");
}

/** Texts in columns, for a terminal. */
export function alignedLines(
  lines: readonly (readonly string[])[],
  head: readonly Cell[],
): string[] {
  const widths = head.map((_, i) => max(lines, (texts) => columnsOf(texts[i]))!);
  const aligned = (text: string, i: number): string => {
    const space = " ".repeat(widths[i] - columnsOf(text));
    return head[i].align === "right" ? space + text : text + space;
  };
  return lines.map((texts) => texts.map(aligned).join("  ").trimEnd());
}

/** A control character would break the line, or give the terminal a command. */
function onOneLine(text: string): string {
  const letters = [...text.replace(/\p{Cc}+/gu, " ")];
  return letters.length > LONGEST_CELL
    ? `${letters.slice(0, LONGEST_CELL - 1).join("")}…`
    : letters.join("");
}

/** A value as tables and tips show it, with a fraction rounded. */
export function shownText(value: unknown): string {
  if (typeof value !== "number") return textOf(value);
  if (Number.isInteger(value)) return commas(value);
  return commas(Math.abs(value) < 1 ? +value.toPrecision(4) : +value.toFixed(3));
}

/** Like `shownText`, but a number gets more digits where it would read as another of `values` does. */
export function distinctTexts(values: Iterable<unknown>): (value: unknown) => string {
  const numbers = Float64Array.from(new Set([...values].filter(Number.isFinite) as number[]))
    .sort();
  const longer = new Map<unknown, string>();
  numbers.forEach((value, i) => {
    const gapTo = (other = Infinity): number => {
      const gap = Math.abs(other - value);
      return gap > ROUNDING * Math.abs(value) ? gap : Infinity;
    };
    const gap = Math.min(gapTo(numbers[i - 1]), gapTo(numbers[i + 1]));
    const shownStep = Math.min(0.001, 10 ** (Math.floor(Math.log10(Math.abs(value))) - 3));
    if (gap > shownStep) return;
    // Rounded to a step that is smaller than their gap, two numbers differ.
    const decimals = Math.min(100, Math.floor(-Math.log10(gap)) + 1);
    longer.set(value, commas(Number(value.toFixed(decimals))));
  });
  return (value) => longer.get(value) ?? shownText(value);
}
