import { extname } from "node:path";
import { expectOneOf, expectPath } from "../../base/expect.ts";
import { reading, readText } from "../../system/read.ts";
import { parseCsv, parseJson } from "./formats.ts";
import { type Table, table } from "./table.ts";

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
 * @throws {InputError} for a file that is missing, ragged or not UTF-8.
 */
export async function readTable<Row extends object = Record<string, unknown>>(
  path: string,
): Promise<Table<Row>> {
  const extension = extname(expectPath(path, "a path to read")).toLowerCase();
  const parse = expectOneOf(extension, `the extension of ${path}`, [".csv", ".json"]) === ".csv"
    ? parseCsv
    : parseJson;
  const text = readText(path);
  return await Promise.resolve(reading(path, () => table(parse(text) as Row[])));
}
