import { InputError } from "../base/error.ts";
import { commas } from "../base/phrases.ts";
import { bodyOnOneLine } from "./body.ts";
import type { Layout } from "./layout.ts";
import type { Line } from "./lines.ts";

/** How one line divides into whole cases, or why it does not. */
export type Division =
  | { readonly counted: boolean; readonly cases: number }
  | { readonly mismatch: string };

export function divide<Scenario>(line: Line, layout: Layout<Scenario>): Division {
  const plain = walk(line, layout, false);
  const counted = walk(line, layout, true);
  if ("mismatch" in counted || counted.cases !== line.cursor().take(1)[0]) return plain;
  if ("mismatch" in plain) return counted;
  return { mismatch: "its first number could be a count of cases or the start of one" };
}

function walk<Scenario>(line: Line, layout: Layout<Scenario>, counted: boolean): Division {
  const cursor = line.cursor();
  let left = line.count;
  let cases = 0;
  if (counted && left > 0) left -= cursor.take(1).length;
  try {
    for (; left >= layout.header.length; cases++) {
      const length = layout.bodyLength(cursor.take(layout.header.length));
      left -= layout.header.length + length;
      if (left < 0) return { mismatch: `it ends ${commas(-left)} short of a whole case` };
      if (left > 0) cursor.skip(length);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (cases === 0) return { mismatch: error.reason };
    return { mismatch: `it has ${commas(left)} too many, or else ${error.reason}` };
  }
  if (cases === 0) return { mismatch: "it is too short" };
  return left === 0 ? { counted, cases } : { mismatch: `it has ${commas(left)} too many` };
}

export function readOneLine<Scenario>(
  line: Line,
  layout: Layout<Scenario>,
  { counted, cases }: { counted: boolean; cases: number },
): Scenario[] {
  const cursor = line.cursor();
  if (counted) cursor.skip(1);
  const body = bodyOnOneLine(cursor, line.number);
  return Array.from({ length: cases }, () => layout.read(cursor.take(layout.header.length), body));
}
