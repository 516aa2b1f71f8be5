// Reads the options of a figure that takes Plot's too. No code behind this sees them raw.
import type * as Plot from "@observablehq/plot";
import { expectOptions, expectUnused } from "../base/arguments.ts";
import { refuse } from "../base/expect.ts";
import { zoomOf } from "./layout.ts";
import { once, userMarks } from "./marks/user_marks.ts";
import { type ChartOptions, figureOptions, type Wording } from "./options.ts";
import { FACET_KEYS, LENGTHS, PLOT_KEYS, SCALE_KEYS, SCALES, UNREAD } from "./plot_options.ts";

/** What the user set. Lengths are for a drawing at the usual size of text, which `zoom` then enlarges. */
export interface Settings extends Wording {
  readonly zoom: number;
  readonly x: AxisSettings;
  readonly y: AxisSettings;
  readonly fy: AxisSettings;
  readonly color: Plot.PlotOptions["color"];
  /** Whether the user asked for a legend, or for none. */
  readonly legend: boolean | undefined;
  readonly marks: readonly Plot.Markish[];
  readonly sizes: Pick<Plot.PlotOptions, typeof LENGTHS[number]>;
  /** Plot's other options, which no code of ours reads. */
  readonly others: Plot.PlotOptions;
}

export interface AxisSettings {
  /** Plot's options for the scale, to spread over our own. */
  readonly options: Plot.ScaleOptions;
  readonly domain: readonly number[] | undefined;
  readonly type: string;
  /** From a value to the axis's unit, if they differ. */
  readonly transform: ((value: number) => number) | undefined;
  readonly startsAtZero: boolean | undefined;
  readonly hasOwnTicks: boolean;
}

/** Our own marks use none of these. */
const MARK_KEYS = ["r", "opacity", "symbol", "length", "facet", "fx", "fy", "align", "padding"];

/** The function's `own` options, and the settings. `followed` lists those of MARK_KEYS that it uses. */
export function readOptions<Options extends object, Own extends keyof Options & string = never>(
  given: Options | undefined,
  own: readonly Own[] = [],
  followed: readonly string[] = [],
): Pick<Options, Own> & { readonly settings: Settings } {
  const { labelling, titles, ...all } = figureOptions<object>(given, [...own, ...PLOT_KEYS]);
  const plotKeys = PLOT_KEYS.filter((key) => !own.includes(key as Own));
  const options: ChartOptions = pick(all, plotKeys);
  expectUnused(options, ["figure", "document"], "a figure is one SVG, in a document of its own");
  const isForMarks = (key: string): boolean =>
    !options.marks && !followed.includes(key) && !Object(Reflect.get(options, key)).legend;
  expectUnused(options, MARK_KEYS.filter(isForMarks), "it serves only marks of your own");
  return { ...pick(all, own) as Options, settings: settingsOf(options, { labelling, titles }) };
}

function pick(record: object, keys: readonly string[]): object {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));
}

const NOT_FOR_GRIDS = ["height", "aspectRatio", "round", "clamp", "nice", "zero"];

/** The same for a board, or a heatmap of a grid. */
export function readGridOptions<Options extends object, Own extends keyof Options & string>(
  given: Options | undefined,
  own: readonly Own[],
): Pick<Options, Own> & { readonly settings: Settings } {
  const read = readOptions(given, own);
  expectUnused(given ?? {}, NOT_FOR_GRIDS, "a grid's cells are square, and width sets their size");
  return read;
}

export function expectScales(options: ChartOptions): void {
  for (const name of SCALES) {
    // `false` comes from `isLog && { type: "log" }`.
    if (options[name]) expectOptions(options[name], SCALE_KEYS, `${name} options`);
  }
  if (options.facet) expectOptions(options.facet, FACET_KEYS, "facet options");
}

function settingsOf(options: ChartOptions, wording: Wording): Settings {
  expectScales(options);
  const { facet, marks, color, legend } = options;
  const zoom = zoomOf(wording.titles);
  const askedLegend = color?.legend ?? legend;
  return {
    ...wording,
    zoom,
    x: axisSettings(options, "x", zoom),
    y: axisSettings(options, "y", zoom),
    fy: axisSettings(options, "fy", zoom),
    color: color || undefined,
    legend: askedLegend === undefined ? undefined : askedLegend !== false,
    marks: userMarks(marks),
    sizes: lengthsOf(options, zoom),
    others: {
      ...pick(options, UNREAD),
      facet: facet && { ...facet, x: once(facet.x), y: once(facet.y) },
    },
  };
}

function lengthsOf(options: ChartOptions, zoom: number): Settings["sizes"] {
  const lengths = LENGTHS.flatMap((name) => {
    const value = options[name] ?? (name.startsWith("margin") ? options.margin : undefined);
    if (value === undefined) return [];
    const isSize = name === "width" || name === "height";
    const isNumeric = typeof value === "number" || typeof value === "string";
    if (!isNumeric || !Number.isFinite(+value) || (isSize && +value <= 0)) {
      refuse(`${name} to be a number${isSize ? " above 0" : ""}`, value);
    }
    return [[name, name === "align" || name === "padding" ? +value : +value / zoom]];
  });
  return Object.fromEntries(lengths);
}

/** To Plot, `grid` alone is only the default for `y.grid`, so our own `y.grid` has to give way. */
const SCALE_DEFAULTS = ["grid", "label", "labelArrow", "nice", "axis", "padding"] as const;

function axisSettings(options: ChartOptions, name: "x" | "y" | "fy", zoom: number): AxisSettings {
  const scale: Plot.ScaleOptions = options[name] || {};
  const { type, transform, percent, zero = options.zero, range, ticks, tickSpacing } = scale;
  const domain = scale.domain && [...scale.domain];
  const shared = SCALE_DEFAULTS.filter((key) =>
    key in options && (name !== "fy" || key !== "grid")
  );
  return {
    options: {
      ...Object.fromEntries(shared.map((key) => [key, options[key]])),
      // A count of ticks would win over the user's spacing.
      ...tickSpacing && { ticks: undefined },
      ...scale,
      ...domain && { domain },
      ...range && { range: Array.from(range, (pixel) => pixel / zoom) },
    },
    domain,
    type: type ?? "linear",
    transform: transform ?? (percent ? (value) => 100 * value : undefined),
    startsAtZero: zero,
    hasOwnTicks: (ticks ?? tickSpacing ?? scale.interval ?? scale.tickRotate) !== undefined,
  };
}

export const NO_SETTINGS: Settings = readOptions({}).settings;

/** With no marks of the user's, the colour options that our own marks do not follow change nothing. */
export function expectUsedColours({ color = {}, marks }: Settings, used: readonly string[]): void {
  const unused = marks.length > 0 ? [] : SCALE_KEYS.filter((key) => !used.includes(key));
  expectUnused(color, unused, `here color takes only ${used.join(", ")}`);
}
