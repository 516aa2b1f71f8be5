import { atLine, InputError } from "../base/error.ts";
import type { Limit } from "../base/expect.ts";
import { counted, quote } from "../base/phrases.ts";
import { expectCells } from "../grid/expect.ts";
import { Grid } from "../grid/grid.ts";
import { contentsOf, type Line, type Lines } from "./lines.ts";
import type { Cursor } from "./scan.ts";

/** What follows a case's header, a row at a time. */
export interface Body {
  /** Fills `numbers` with the next row, and returns its line's number. `why` explains its length. */
  readRow(numbers: Float64Array, name: string, why?: string): number;
  /** No more numbers than this can follow, whatever the header says. */
  readonly capacity: number;
}

/** `firstRow` is a row that was already taken from `lines`. */
export function bodyOnLines(lines: Lines, capacity: number, firstRow?: Line): Body {
  /** What the last row was part of, if it was plain: the grid, or the robots. */
  let plainPart: string | undefined;
  const readRow = (numbers: Float64Array, name: string, why = ""): number => {
    const refusal = (found: string, line: number, reason = ""): InputError => {
      const length = counted(numbers.length, "whole number") + reason;
      return new InputError(`expected ${name} (${length}), found ${found}`, line);
    };
    if (lines.prose && !firstRow) throw refusal(quote(lines.prose.text), lines.prose.number);
    const line = firstRow ?? lines.next;
    if (!line) throw refusal("the end of the input after this line", lines.number, why);
    if (line.doubt) throw refusal(line.doubt, line.number);
    if (line.marker?.endsWith("answer")) throw refusal(`an answer: ${line.excerpt()}`, line.number);
    if (line.count !== numbers.length) {
      throw refusal(contentsOf(line), line.number, line.nonNumber ? "" : why);
    }
    const part = name.replace(/\d+/, "");
    if (line.statement && part === plainPart) throw refusal(`code: ${line.excerpt()}`, line.number);
    plainPart = line.marker || line.statement ? undefined : part;
    line.cursor().read(numbers);
    if (!firstRow) lines.take();
    firstRow = undefined;
    return line.number;
  };
  return { readRow, capacity };
}

/** The caller has made sure that the line holds enough numbers. */
export function bodyOnOneLine(cursor: Cursor, line: number): Body {
  const readRow = (numbers: Float64Array): number => {
    cursor.read(numbers);
    return line;
  };
  return { readRow, capacity: Infinity };
}

export function readGrid(body: Body, size: number, limit: Limit): Grid {
  const cells = new Int32Array(Math.min(size * size, body.capacity));
  const row = new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const line = body.readRow(row, `row ${i + 1} of ${size}`, ", as the grid is square");
    atLine(line, () => expectCells(row, i * size, size, limit));
    cells.set(row, i * size);
  }
  return new Grid(size, cells);
}
