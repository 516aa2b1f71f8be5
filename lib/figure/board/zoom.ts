import type * as Plot from "@observablehq/plot";
import type { Window } from "./window.ts";

/** Whether the columns run from right to left, and the rows from the bottom up. */
export type Flips = Readonly<Record<"x" | "y", boolean>>;

/** The whole cells within the user's domains, and Plot's options for showing only those. */
export function zoomedIn(
  whole: Window,
  asked: Plot.PlotOptions,
): { window: Window; isFlipped: Flips; options: Plot.PlotOptions } {
  const [window, options] = [{ ...whole }, { ...asked }];
  const isFlipped = { x: false, y: false };
  for (const [axis, near, far] of [["x", "left", "right"], ["y", "top", "bottom"]] as const) {
    const [from, to]: number[] = [...asked[axis]?.domain ?? []];
    // Plot's y rises upwards, and a board's rows count downwards.
    isFlipped[axis] = (axis === "x" ? from > to : from < to) !== Boolean(asked[axis]?.reverse);
    const first = Math.max(whole[near], Math.ceil(Math.min(from, to)));
    const last = Math.min(whole[far], Math.floor(Math.max(from, to)));
    if (!(first <= last) || (first === whole[near] && last === whole[far])) continue;
    [window[near], window[far]] = [first, last];
    const domain = [first - 0.5, last + 0.5];
    options[axis] = { ...asked[axis], domain: from > to ? domain.reverse() : domain };
  }
  return { window, isFlipped, options };
}
