// Tables import this file only when they are saved, so that simulating needs no file system.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { InputError, messageOf } from "../../base/error.ts";
import { expectOneOf, expectPath } from "../../base/expect.ts";
import { saveAs } from "../../system/files.ts";
import { Progress } from "../progress.ts";
import { columnNames, valuesOf } from "./cells.ts";
import { csvLine, jsonLine, parseCsv, parseJson } from "./formats.ts";
import { type Table, table } from "./table.ts";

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
    inPieces(rows, "[\n", (row, i) => `${i > 0 ? ",\n" : ""}${jsonLine(row)}`, "\n]\n");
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

/**
 * Reads what a table's `save` wrote, by the extension. An empty cell of a CSV file becomes `null`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { readTable, table } from "../../mod.ts";
 *
 * const path = await Deno.makeTempFile({ suffix: ".csv" });
 * await table([{ name: "=1", lost: 7 }]).save(path);
 * assert.deepEqual(await readTable(path), [{ name: "=1", lost: 7 }]);
 * await Deno.remove(path);
 * ```
 */
export async function readTable<Row extends object = Record<string, unknown>>(
  path: string,
): Promise<Table<Row>> {
  const extension = extname(expectPath(path, "a path to read")).toLowerCase();
  const parse = expectOneOf(extension, `the extension of ${path}`, [".csv", ".json"]) === ".csv"
    ? parseCsv
    : parseJson;
  try {
    return table(
      parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path))) as Row[],
    );
  } catch (error) {
    const isEncoding = error instanceof TypeError;
    throw new InputError(
      `cannot read ${path}: ${isEncoding ? "it is not UTF-8; save it as UTF-8" : messageOf(error)}`,
    );
  }
}
