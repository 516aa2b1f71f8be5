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
