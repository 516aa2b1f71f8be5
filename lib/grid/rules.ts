import { InputError, messageOf } from "../base/error.ts";
import { isThenable } from "../base/phrases.ts";
import type { Offset } from "./geometry.ts";

/** Whether two patterns have the same entries, in any order. */
export function samePattern(a: readonly Offset[], b: readonly Offset[]): boolean {
  const key = (pattern: readonly Offset[]): string =>
    pattern.map((entry) => JSON.stringify(entry)).sort().join();
  return a === b || (a.length === b.length && key(a) === key(b));
}

/** The rules that differ from the defaults, whichever rules a problem has. */
export function changedRules<Rules extends { readonly pattern: readonly Offset[] }>(
  rules: Rules,
  defaults: Rules,
): Partial<Rules> {
  const changed = Object.entries(rules).filter(([name, value]) =>
    name === "pattern"
      ? !samePattern(rules.pattern, defaults.pattern)
      : String(value) !== String(Reflect.get(defaults, name))
  );
  return Object.fromEntries(changed) as Partial<Rules>;
}

/** Runs a user's rule. What it throws is kept as the cause of a refusal that says where it was. */
export function callRule<T>(name: string, call: () => T): T {
  let result: T;
  try {
    result = call();
  } catch (cause) {
    throw Object.assign(new InputError(`${name} threw: ${messageOf(cause)}`), { cause });
  }
  if (!isThenable(result)) return result;
  // The refusal is the one error to report, whatever becomes of the promise.
  result.then(undefined, () => {});
  throw new InputError(
    `${name} returned a promise; it cannot be async, so await what it needs first`,
  );
}
