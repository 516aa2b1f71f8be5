import { InputError } from "../base/error.ts";
import { expectWhole } from "../base/expect.ts";
import { range } from "../base/numbers.ts";
import { commas } from "../base/phrases.ts";
import { formatGrid, type Grid } from "./grid.ts";

/** A trace of more cells than this would be over 100 MB of text. */
const MOST_CELLS = 30_000_000;

/** The steps to trace: those asked for, or all from 0, which is the input. */
export function tracedSteps(
  asked: readonly number[] | undefined,
  length: number,
  cellsPerStep: number,
): readonly number[] {
  const count = asked?.length ?? length + 1;
  if (count > 1 && count * cellsPerStep > MOST_CELLS) {
    throw new InputError(
      `cannot print ${commas(count)} steps of a grid this large; pick fewer with --steps`,
    );
  }
  return asked?.map((step) => expectWhole(step, { name: "each step", least: 0, most: length })) ??
    range(0, length);
}

/** Remarks start with #, and a board is in the judge's layout, so that a program's boards can be diffed. */
export function traceEntry(remarks: readonly string[], grid?: Grid): string {
  return remarks.map((remark) => `# ${remark}\n`).join("") + (grid ? `${formatGrid(grid)}\n` : "");
}
