// A notebook checks no types, so the public functions check their options with these.
import { InputError } from "./error.ts";
import { expectOneOf, expectRecord } from "./expect.ts";
import { quote } from "./phrases.ts";
import { nearMiss } from "./spelling.ts";
import { warn } from "./warn.ts";

/** A call's second argument, unless that is the index or key that `map` or `forEach` passes. */
export function secondOf<T>([item, key, items]: IArguments): T | undefined {
  const isCallback = items instanceof Set
    ? key === item
    : items instanceof Map
    ? items.get(key) === item
    : Array.isArray(items) && typeof key === "number" && items[key] === item;
  return isCallback ? undefined : key;
}

/** The options that have a value. A key that is not `known` is refused. */
export function expectOptions<T extends object>(given: T | undefined, known: readonly string[]): T {
  const { options, spare } = sortKeys(given, known);
  for (const key of spare) expectOneOf(key, "each of the options", known);
  return options;
}

/**
 * The same for the functions that were released taking any key: they warn of one that is not
 * `known`, unless it looks like a slip for one that is missing. A number is the index from `Array.from`,
 * and `false` comes from `condition && options`. `isUnused` picks known keys to drop and warn of too.
 */
export function usedOptions<T extends object>(
  given: T | undefined,
  known: readonly string[],
  what = "option",
  isUnused: (key: string) => boolean = () => false,
): T {
  const isNone = typeof given === "number" || Object.is(given, false) || Object.is(given, "") ||
    (Array.isArray(given) && given.length === 0);
  const { options, spare } = sortKeys(isNone ? undefined : given, known);
  for (const key of spare) {
    const meant = nearMiss(key, known);
    if (meant === undefined || meant in options) continue;
    throw new InputError(`unknown ${what} ${quote(key)}; did you mean ${meant}?`);
  }
  for (const key of Object.keys(options).filter(isUnused)) {
    spare.push(key);
    Reflect.deleteProperty(options, key);
  }
  if (spare.length > 0) warn(`ignored the ${what} ${spare.map(quote).join(", ")}: not used here`);
  return options;
}

/** To Plot, `null` for one of these means "none". For any other key it means "left out". */
const MEANT_AS_NULL = ["axis", "label", "labelArrow", "clip", "tickFormat", "unknown", "type"];

function sortKeys<T extends object>(
  given: T | undefined,
  known: readonly string[],
): { options: T; spare: string[] } {
  const record = expectRecord(given === undefined ? {} : given, "the options");
  const hasValue = (key: string): boolean =>
    record[key] === null
      ? known.includes(key) && MEANT_AS_NULL.includes(key)
      : record[key] !== undefined;
  return {
    options: Object.fromEntries(known.filter(hasValue).map((key) => [key, record[key]])) as T,
    spare: Object.keys(record).filter((key) => hasValue(key) && !known.includes(key)),
  };
}
