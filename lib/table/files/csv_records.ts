// Splits a CSV file into records, and keeps which cells were quoted.
// @ts-types="@types/d3-array"
import { greatest, mode } from "d3-array";
// @ts-types="@types/d3-dsv"
import { dsvFormat } from "d3-dsv";
import { InputError } from "../../base/error.ts";
import { warn } from "../../base/warn.ts";

/** In a record, a quoted cell keeps its opening quote. `head` has the first hundred or so. */
export interface Records {
  readonly delimiter: string;
  readonly head: string[][];
  map<Row extends object>(make: (record: string[], index: number) => Row | undefined): Row[];
  lineOf(index: number): number;
}

const SEP_LINE = /^sep=([,;:|\t])[,;\t]*(?=[\r\n])/i;
const HEAD = /^(?:(?:"[^"]*"|[^\n][^"\n]*)*\n?){100}/;

export function recordsOf(whole: string, mayBeStored: boolean): Records {
  // A tool that changes a file's line endings changes those within quotes too.
  const lineEnd = whole.includes("\n") ? /\r\n/g : /\r/g;
  const text = /(?<!\r)\n/.test(whole) ? whole : whole.replace(lineEnd, "\n");
  const [sepLine = "", delimiter = delimiterOf(text, mayBeStored)] = text.match(SEP_LINE) ?? [];
  const lineAfter = (start: string): number => start.split(/\r\n?|\n/).length;
  // The parser neither says which cells were quoted, nor refuses a quote that is left open.
  const edge = `[${delimiter}\\r\\n]`;
  const quoted = new RegExp(`(?<=^|${edge}) *"(?:([^"]*(?:""[^"]*)*)" *(?=$|${edge}))?`, "g");
  const body = text.slice(sepLine.length);
  const marked = !body.includes('"') ? body : body.replace(quoted, (_, inside, at) => {
    if (inside !== undefined) return `"""${inside}"`;
    const line = lineAfter(body.slice(0, at));
    throw new InputError("a quote opens a cell, and is not closed at the cell's end", line);
  });
  const { parseRows } = dsvFormat(delimiter);
  const [start] = marked.match(HEAD)!;
  const head = parseRows(start).slice(0, start.length < marked.length ? -1 : undefined);
  const lineOf = (i: number): number => i + lineAfter(parseRows(marked).slice(0, i).join());
  return { delimiter, head, lineOf, map: (make) => parseRows(marked, make) };
}

/** The one that splits most of the first lines evenly. Any but the comma must split the first line, or most. */
function delimiterOf(text: string, mayBeStored: boolean): string {
  const lines = text.match(HEAD)![0].replace(/"[^"]*"/g, "x").match(/[^\r\n]+/g) ?? [];
  const scoreOf = (delimiter: string): number => {
    const widths = lines.map((line) => line.split(delimiter).length);
    const usual = mode(widths.filter((width) => width > 1));
    const score = widths.filter((width) => width === usual).length;
    return widths[0] > 1 || 2 * score > widths.length ? score : 0;
  };
  const best = mayBeStored && /^[^;\t\n]+\n/.test(text) ? "," : greatest(",;\t", scoreOf)!;
  const rival = greatest(",;\t".replace(best, ""), scoreOf)!;
  const isClose = scoreOf(rival) >= Math.max(2, scoreOf(best));
  if (isClose) warn(`another separator fits too; if it is meant, start with the line sep=${rival}`);
  return best;
}
