import type { Mistake } from "./problem.ts";

/** A problem's mistakes. Each example is the judge's text, with a semicolon for each line break. */
export function catalogueOf<Id extends string, Scenario>(
  examples: Readonly<Record<Id, string>>,
  words: Readonly<Record<Id, Pick<Mistake<Scenario>, "title" | "rule" | "hint">>>,
  parse: (text: string) => Scenario,
): Mistake<Scenario>[] {
  return (Object.keys(examples) as Id[]).map((id) => ({
    id,
    ...structuredClone(words[id]),
    example: parse(examples[id].replaceAll(";", "\n")),
  }));
}
