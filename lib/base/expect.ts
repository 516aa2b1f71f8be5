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

/** Says how `value` breaks one of the judge's limits, if it does. */
export function breach(value: number, { name, least, most }: Limit): string[] {
  if (value >= least && value <= most) return [];
  return [`${name} is ${commas(value)}; the judge allows ${commas(least)} to ${commas(most)}`];
}
