// Plot ignores what it does not know, and draws an empty picture. These checks refuse it instead.
import * as Plot from "@observablehq/plot";
import { InputError } from "../base/error.ts";
import { expectOneOf, expectRecord, refuse } from "../base/expect.ts";
import { didYouMean, nearMiss } from "../base/spelling.ts";

// Re-exporting Plot's own declarations would put all of them under deno doc's lint.
/** The options of Observable Plot's `plot`. */
export type PlotOptions = NonNullable<Parameters<typeof import("@observablehq/plot")["plot"]>[0]>;

const SCALES = ["x", "y", "r", "color", "opacity", "symbol", "length", "fx", "fy"] as const;
const LENGTHS = [
  "width",
  "height",
  "margin",
  "marginTop",
  "marginRight",
  "marginBottom",
  "marginLeft",
  "inset",
  "insetTop",
  "insetRight",
  "insetBottom",
  "insetLeft",
  "align",
  "padding",
] as const;
const OTHERS = [
  "marks",
  "title",
  "subtitle",
  "caption",
  "style",
  "className",
  "figure",
  "aspectRatio",
  "ariaLabel",
  "ariaDescription",
  "document",
  "clip",
  "projection",
  "facet",
  "clamp",
  "nice",
  "zero",
  "round",
  "axis",
  "grid",
  "legend",
  "label",
  "labelArrow",
] as const;

type Unlisted = Exclude<
  keyof PlotOptions,
  typeof SCALES[number] | typeof LENGTHS[number] | typeof OTHERS[number]
>;
/** If a new version of Plot has more options, this stops compiling. */
export const PLOT_KEYS: [Unlisted] extends [never] ? readonly string[] : never = [
  ...OTHERS,
  ...SCALES,
  ...LENGTHS,
];

/** A scale also takes its axis's and its legend's options, so only near misses of these are refused. */
const SCALE_KEYS =
  ("type domain range label legend scheme grid ticks tickSize tickFormat tickRotate reverse zero nice " +
    "percent interval round clamp axis line base width height color pivot fill").split(" ");

export function expectPlotValues<T extends PlotOptions>(options: T): T {
  for (const name of LENGTHS) {
    const value = options[name] ?? 1;
    const isSize = name === "width" || name === "height";
    const isNumeric = typeof value === "number" || typeof value === "string";
    if (!isNumeric || !Number.isFinite(+value) || (isSize && +value <= 0)) {
      refuse(`${name} to be a number${isSize ? " above 0" : ""}`, value);
    }
  }
  for (const name of SCALES) {
    const keys = Object.keys(expectRecord(options[name] ?? {}, `the scale ${name}`));
    const misspelt = keys.find((key) =>
      !SCALE_KEYS.includes(key) && !key.startsWith("label") && nearMiss(key, SCALE_KEYS)
    );
    if (misspelt) {
      throw new InputError(
        `expected an option of the scale ${name}, found ` +
          `"${misspelt}"${didYouMean(misspelt, SCALE_KEYS)}`,
      );
    }
  }
  for (const mark of [options.marks].flat(Infinity as 1) as unknown[]) {
    const isMark = typeof mark === "function" ||
      typeof (mark as Plot.RenderableMark)?.render === "function";
    if (isMark) expectColumns(mark as MarkInsides);
    else if (mark !== null && mark !== undefined) {
      refuse("each of the marks to be a Plot mark", mark);
    }
  }
  return options;
}

interface MarkInsides {
  readonly data?: unknown;
  readonly fx?: Plot.ChannelValue;
  readonly fy?: Plot.ChannelValue;
  readonly channels?: Record<string, { value: Plot.ChannelValue }>;
  transform?(data: unknown[], facets: number[][], options: object): { data: unknown[] };
}

/**
 * A transform hides which columns it reads, so the mark is tried on one row that notes them. When a
 * named column is missing, Plot next reads `type`, to look for GeoJSON. That tells its reads from
 * those of a user's function, which may well look for an optional column.
 */
function expectColumns(mark: MarkInsides): void {
  const rows = mark.data;
  if (
    !Array.isArray(rows) || typeof rows[0] !== "object" || rows[0] === null ||
    rows[0].type === "Feature"
  ) return;
  const missing = new Set<string>();
  let lastMiss: string | undefined;
  const probe = new Proxy({}, {
    get(_, key) {
      if (key === "type" && lastMiss) missing.add(lastMiss);
      lastMiss = typeof key === "string" && key !== "type" && !(key in rows[0]) ? key : undefined;
      return rows[0][key];
    },
  });
  try {
    const { data } = mark.transform?.([probe], [[0]], {}) ?? { data: [probe] };
    for (const { value } of Object.values(mark.channels ?? {})) {
      if (typeof value === "string") Plot.valueof(data, value);
    }
    for (const value of [mark.fx, mark.fy]) {
      if (typeof value === "string") Plot.valueof([probe], value);
    }
  } catch {
    // A transform may need more than one row. What it read before it failed still counts.
  }
  const unknown = [...missing].find((name) => !rows.some((row) => name in Object(row)));
  if (unknown) expectOneOf(unknown, "each of a mark's columns", Object.keys(rows[0]));
}
