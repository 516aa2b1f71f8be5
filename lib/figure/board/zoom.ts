import type * as Plot from "@observablehq/plot";
import { InputError } from "../../base/error.ts";
import { spelledOut } from "../../base/phrases.ts";
import type { Settings } from "../settings.ts";
import type { Window } from "./window.ts";

/**
 * The whole cells within the user's domains, and Plot's options for showing only those. The order of a
 * domain's ends says nothing, so row 1 stays at the top. Only `reverse` turns an axis.
 */
export function zoomedIn(
  whole: Window,
  settings: Settings,
): { window: Window; axes: Record<"x" | "y", Plot.ScaleOptions> } {
  const cellsIn = (axis: "x" | "y", first: number, last: number): number[] => {
    const { domain = [first, last] } = settings[axis];
    const ends = [
      Math.max(first, Math.ceil(Math.min(...domain))),
      Math.min(last, Math.floor(Math.max(...domain))),
    ];
    if (ends[0] <= ends[1]) return ends;
    throw new InputError(
      `expected ${axis}.domain to hold some of the cells from ${first} to ${last}, found ${
        spelledOut(domain)
      }`,
    );
  };
  const [[left, right], [top, bottom]] = [
    cellsIn("x", whole.left, whole.right),
    cellsIn("y", whole.top, whole.bottom),
  ];
  return {
    window: { left, right, top, bottom },
    axes: {
      x: { ...settings.x.options, domain: [left - 0.5, right + 0.5] },
      y: { ...settings.y.options, domain: [bottom + 0.5, top - 0.5] },
    },
  };
}
