// Tables import this file only when they are saved, so that simulating needs no file system.
import { saveAs } from "../../system/files.ts";
import { Progress } from "../progress.ts";
import { columnNames, jsonOf, valuesOf } from "./cells.ts";
import { csvLine } from "./formats.ts";

const ROWS_AT_A_TIME = 20_000;

export function saveTable(path: string, rows: readonly object[]): Promise<void> {
  const csv = (): Iterable<string> => {
    const columns = columnNames(rows);
    // Without the byte order mark, Excel reads UTF-8 in the system's code page.
    return inPieces(
      rows,
      `\ufeff${csvLine(columns, true)}\n`,
      (row) => `${csvLine(valuesOf(row, columns))}\n`,
      "",
    );
  };
  const json = (): Iterable<string> =>
    inPieces(rows, "[\n", (row, i) => `${i > 0 ? ",\n" : ""}${jsonOf(row)}`, "\n]\n");
  return saveAs(path, { ".csv": csv, ".json": json });
}

/** The whole text of a large table would take several times the table's own memory. */
function* inPieces(
  rows: readonly object[],
  head: string,
  write: (row: object, index: number) => string,
  tail: string,
): Generator<string> {
  const progress = new Progress("rows", rows.length);
  try {
    yield head;
    for (let start = 0; start < rows.length; start += ROWS_AT_A_TIME) {
      progress.update(start);
      yield rows.slice(start, start + ROWS_AT_A_TIME).map((row, i) => write(row, start + i)).join(
        "",
      );
    }
    yield tail;
  } finally {
    progress.end();
  }
}
