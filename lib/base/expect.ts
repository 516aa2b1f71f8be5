import { formatPosition, type Offset, positionOf } from "../grid/geometry.ts";
import { Grid } from "../grid/grid.ts";
import { InputError } from "./error.ts";
import { commas, describe } from "./phrases.ts";

/** A whole number's name in messages, and its bounds. */
export interface Limit {
  readonly name: string;
  readonly least: number;
  readonly most: number;
}

export function refuse(expected: string, found: unknown): never {
  throw new InputError(`expected ${expected}, found ${describe(found)}`);
}

export function expectWhole(value: unknown, { name, least, most }: Limit): number {
  // Adding 0 turns -0 into 0.
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value + 0;
  }
  return refuse(`${name} to be a whole number from ${commas(least)} to ${commas(most)}`, value);
}

export function expectFraction(value: unknown, name: string): number {
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  return refuse(`${name} to be a number from 0 to 1`, value);
}

export function expectSeconds(value: unknown, name: string): number {
  if (typeof value === "number" && value > 0 && value <= 86_400) return value;
  return refuse(`${name} to be above 0 and at most 86,400 seconds`, value);
}

export function expectSeed(value: unknown): number {
  const most = Number.MAX_SAFE_INTEGER;
  return expectWhole(value, { name: "seed", least: -most, most });
}

export function expectOneOf<T extends string>(
  value: unknown,
  name: string,
  choices: readonly T[],
): T {
  return choices.find((choice) => choice === value) ??
    refuse(`${name} to be one of ${choices.join(", ")}`, value);
}

export function expectList<T>(value: readonly T[], name: string): readonly T[] {
  return Array.isArray(value) ? value : refuse(`${name} to be a list`, value);
}

/** A `[least, most]` pair within `limit`. */
export function expectSpan(value: readonly number[], limit: Limit): [number, number] {
  if (value?.length !== 2) refuse(`${limit.name} to be a pair, smaller first`, value);
  const least = expectWhole(value[0], { ...limit, name: `the start of ${limit.name}` });
  return [least, expectWhole(value[1], { ...limit, name: `the end of ${limit.name}`, least })];
}

export function expectOffset(value: Offset, name: string): Offset {
  const far = { least: -1_000_000, most: 1_000_000 };
  return {
    row: expectWhole(value?.row, { name: `the row of ${name}`, ...far }),
    column: expectWhole(value?.column, { name: `the column of ${name}`, ...far }),
  };
}

/** A misspelt option would otherwise be a silent default. */
export function expectKeys(given: object, what: string, known: readonly string[]): void {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    refuse(`the ${what} to be an object`, given);
  }
  for (const key of Object.keys(given)) expectOneOf(key, `each of the ${what}`, known);
}

/** `defaults`, overridden by whatever `given` defines. */
export function withDefaults<T extends object>(defaults: T, given: Partial<T>, what: string): T {
  expectKeys(given, what, Object.keys(defaults));
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(defined) };
}

/** Checks a run of cells that starts at index `first` of a grid. */
export function expectCells(
  cells: ArrayLike<number>,
  first: number,
  size: number,
  limit: Limit,
): void {
  const { least, most } = limit;
  for (let i = 0; i < cells.length; i++) {
    const amount = cells[i];
    if (
      typeof amount === "number" && (amount | 0) === amount && amount >= least && amount <= most
    ) continue;
    const where = formatPosition(positionOf(first + i, size));
    expectWhole(amount, { ...limit, name: `${limit.name} at ${where}` });
  }
}

/** A grid from plain rows, or a checked copy of another grid. */
export function expectGrid(
  rows: Grid | readonly ArrayLike<number>[],
  expectSize: (size: number) => number,
  limit: Limit,
): Grid {
  const list = rows instanceof Grid ? rows.toArray() : expectList(rows, limit.name);
  const size = expectSize(list.length);
  const cells = new Int32Array(size * size);
  for (const [i, row] of list.entries()) {
    if (row?.length !== size) refuse(`row ${i + 1} to be a list of ${size}`, row);
    expectCells(row, i * size, size, limit);
    cells.set(row, i * size);
  }
  return new Grid(size, cells);
}

/** Says how `value` breaks one of the judge's limits, if it does. */
export function breach(value: number, { name, least, most }: Limit): string[] {
  if (value >= least && value <= most) return [];
  return [`${name} is ${commas(value)}; the judge allows ${commas(least)} to ${commas(most)}`];
}
