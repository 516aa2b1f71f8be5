// Which keys go into the legend of the whole figure, and which stay with their panel.
// @ts-types="@types/d3-array"
import { group } from "d3-array";
import type { Key } from "../svg/legend.ts";

export interface Legends {
  readonly common: readonly Key[];
  /** By panel. */
  readonly own: readonly (readonly Key[])[];
}

/**
 * A panel's keys of one sort, such as its series, stay together. They go into the common legend if
 * another panel has one of them too, unless some panel gives one of their labels another colour.
 */
export function splitLegends(legends: readonly (readonly Key[])[]): Legends {
  if (legends.length === 1) return { common: legends[0], own: [[]] };
  const all = legends.flatMap((keys, panel) =>
    keys.map((key) => ({ key, panel, sort: sortOf(key), look: lookOf(key) }))
  );
  const byLabel = group(all, ({ key, sort }) => `${sort} ${key.label}`);
  const staying = new Set<object>();
  for (const entries of group(all, ({ panel, sort }) => `${panel} ${sort}`).values()) {
    const rivals = entries.filter(({ key }) => key.kind !== "title").flatMap((
      { key, panel, sort, look },
    ) =>
      byLabel.get(`${sort} ${key.label}`)!.filter((other) => other.panel !== panel)
        .map((other) => other.look === look)
    );
    if (rivals.length === 0 || rivals.includes(false)) {
      entries.forEach((entry) => staying.add(entry));
    }
  }
  const common = new Map<string, Key>();
  for (const { key, sort } of all.filter((entry) => !staying.has(entry))) {
    // A line shows a name's dash as well as its colour.
    if (!common.has(`${sort} ${key.label}`) || key.kind === "line") {
      common.set(`${sort} ${key.label}`, key);
    }
  }
  const own = legends.map((_, i) =>
    all.filter((entry) => entry.panel === i && staying.has(entry)).map(({ key }) => key)
  );
  return { common: [...common.values()], own };
}

function sortOf(key: Key): string {
  if (key.kind === "ramp" || (key.kind === "drawn" && !key.colour)) return key.kind;
  return key.kind === "line" || key.kind === "drawn" || key.kind === "title" ? "lines" : "areas";
}

function lookOf(key: Key): string {
  if ("colour" in key && key.colour) return key.colour;
  // Plot numbers its ids across all figures.
  return JSON.stringify(key).replace(/plot-[a-z]+-\d+/g, "");
}
