import { InputError } from "../base/error.ts";
import { expectList, expectOneOf, expectWhole, refuse } from "../base/expect.ts";
import { formatPosition, indexOf, type Position } from "./geometry.ts";
import { Grid } from "./grid.ts";

/** A rectangle of any numbers, row by row. NaN is a cell with no value. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

const SIDE = { least: 1, most: 5_000 };

/** From a `Grid`, rows of numbers, or a table's `row`, `column` and the column `value`. */
export function matrixOf(
  data: unknown,
  value: string | undefined,
  size: number | undefined,
): Matrix {
  const list = data instanceof Grid
    ? []
    : expectList(data as unknown[], "the data, if it is not a Grid,");
  if (list.length > 0 && typeof list[0] === "object" && !(Symbol.iterator in Object(list[0]))) {
    return fromTable(list as Record<string, unknown>[], value, size);
  }
  if ((value ?? size) !== undefined) {
    throw new InputError("expected value and size only with a table, found them with a grid");
  }
  if (data instanceof Grid) {
    return {
      rows: data.size,
      columns: data.size,
      values: Float64Array.from(data.cells, (amount) => amount === -1 ? NaN : amount),
    };
  }
  const rows = list as ArrayLike<unknown>[];
  if (typeof rows[0] !== "object") refuse("the data to start with a row", rows[0]);
  const matrix = emptyMatrix(rows.length, rows[0]?.length);
  for (const [i, row] of rows.entries()) {
    if (row?.length !== matrix.columns) {
      refuse(`row ${i + 1} to be a list of ${matrix.columns}`, row);
    }
    matrix.values.set(
      Array.from(row, (cell, j) => expectValue(cell, { row: i + 1, column: j + 1 })),
      i * matrix.columns,
    );
  }
  return matrix;
}

function fromTable(
  table: readonly Record<string, unknown>[],
  value: string | undefined,
  size: number | undefined,
): Matrix {
  if (size !== undefined) expectWhole(size, { name: "size", ...SIDE });
  const column = expectOneOf(value, "value", Object.keys(table[0] ?? {}));
  const cells = table.map((row): Position => ({
    row: expectWhole(row?.row, { name: "each row's row", ...SIDE, most: size ?? SIDE.most }),
    column: expectWhole(row.column, {
      name: "each row's column",
      ...SIDE,
      most: size ?? SIDE.most,
    }),
  }));
  const last = (axis: keyof Position): number =>
    size ?? Reflect.get(table, GRID_SIZE) ??
      cells.reduce((most, cell) => Math.max(most, cell[axis]), 1);
  const matrix = emptyMatrix(last("row"), last("column"));
  const isFilled = new Uint8Array(matrix.values.length);
  for (const [i, cell] of cells.entries()) {
    const index = indexOf(cell, matrix.columns);
    if (isFilled[index]++) {
      throw new InputError(
        `expected one row for each cell, found ${formatPosition(cell)} again; ` +
          "summarize by row and column first",
      );
    }
    matrix.values[index] = expectValue(table[i][column], cell);
  }
  return matrix;
}

/** A table of cells can carry its grid's N under this key, since walls have no rows. */
export const GRID_SIZE: unique symbol = Symbol("grid size");

function emptyMatrix(rows: number, columns: number): Matrix {
  expectWhole(rows, { name: "the number of rows", ...SIDE });
  expectWhole(columns, { name: "the number of columns", ...SIDE });
  return { rows, columns, values: new Float64Array(rows * columns).fill(NaN) };
}

function expectValue(value: unknown, cell: Position): number {
  if (value === null || value === undefined) return NaN;
  if (typeof value === "number" && Math.abs(value) !== Infinity) return value;
  return refuse(`a finite number or null at ${formatPosition(cell)}`, value);
}
