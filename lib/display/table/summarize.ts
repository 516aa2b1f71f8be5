// @ts-types="@types/d3-array"
import { deviation, flatGroup, mean, quantileSorted, sum } from "d3-array";
import { InputError } from "../../base/error.ts";
import { expectOneOf, expectString, refuse } from "../../base/expect.ts";
import { columnNames, valuesOf } from "./cells.ts";

/** What to summarize. */
export interface SummaryOptions<Row, By> {
  /** The column or columns that make the groups; without it, all rows are one group. */
  readonly by?: By | readonly By[];
  /** A column of numbers. `true` counts as 1, and `false` as 0. */
  readonly of: keyof Row & string;
}

/** The statistics of one group. They are `null` if it has no value. */
export interface Summary {
  /** The rows that have a value. */
  readonly count: number;
  /** The rows whose value is `null`, `undefined` or NaN, which the statistics leave out. */
  readonly missing: number;
  /** The arithmetic mean. */
  readonly mean: number | null;
  /** The smallest value. */
  readonly min: number | null;
  /** The first quartile, interpolated between values. */
  readonly q1: number | null;
  /** The median. */
  readonly median: number | null;
  /** The third quartile. */
  readonly q3: number | null;
  /** The largest value. */
  readonly max: number | null;
}

/** Two more statistics. A grouping column of the same name takes the place of either. */
export interface Spread {
  /** The sum; `null` if the group has no value. */
  readonly sum: number | null;
  /** The sample's standard deviation; `null` with fewer than two values. */
  readonly sd: number | null;
}

/** The groups come in the order of their first rows. */
export function summarize(
  rows: readonly object[],
  { by = [], of }: { by?: unknown; of?: unknown },
): object[] {
  const columns = columnNames(rows);
  const expectColumn = (name: unknown, option: string): string =>
    rows.length > 0 ? expectOneOf(name, option, columns) : expectString(name, option);
  const keys = [by].flat().map((name) => expectColumn(name, "by"));
  const column = expectColumn(of, "of");
  const taken = keys.find((key) =>
    key in summaryOfValues([], column) && key !== "sum" && key !== "sd"
  );
  if (taken) {
    throw new InputError(`cannot group by ${taken}: the summary has a column of that name`);
  }
  // A sweep's parameter can be a list, which is grouped by its contents, or a function, by its identity.
  const functions = new Map<unknown, number>();
  const keyOf = (_: string, value: unknown): unknown => {
    if (typeof value !== "function") {
      return Object(value) === value ? value : `${typeof (value ?? null)} ${value ?? ""}`;
    }
    if (!functions.has(value)) functions.set(value, functions.size);
    return functions.get(value);
  };
  return flatGroup(rows, (row) => JSON.stringify(valuesOf(row, keys), keyOf)).map(([, group]) => {
    const names = Object.fromEntries(keys.map((key) => [key, Reflect.get(group[0], key)]));
    return {
      ...names,
      ...summaryOfValues(group.map((row) => Reflect.get(row, column)), column),
      ...names,
    };
  });
}

function summaryOfValues(values: readonly unknown[], column: string): Summary & Spread {
  const present = values.filter((value) =>
    value !== null && value !== undefined && !Number.isNaN(value)
  );
  const sorted = present
    .map((value) =>
      ["number", "boolean", "bigint"].includes(typeof value)
        ? Number(value)
        : refuse(`the column ${column} to hold numbers`, value)
    )
    .sort((a, b) => a - b);
  const [min, q1, median, q3, max] = [0, 0.25, 0.5, 0.75, 1].map((p) =>
    quantileSorted(sorted, p) ?? null
  );
  const counts = { count: sorted.length, missing: values.length - sorted.length };
  const spread = { sum: sorted.length > 0 ? sum(sorted) : null, sd: deviation(sorted) ?? null };
  return { ...counts, mean: mean(sorted) ?? null, min, q1, median, q3, max, ...spread };
}
