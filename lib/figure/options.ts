import { expectOptions } from "../base/arguments.ts";
import { InputError } from "../base/error.ts";
import { expectList, expectString, expectWhole, refuse } from "../base/expect.ts";
import { expectLang, type Lang } from "../base/language.ts";
import { range } from "../base/numbers.ts";
import type { Origin } from "../grid/geometry.ts";
import type { Titles } from "./description.ts";
import { zoomOf } from "./layout.ts";
import type { PlotOptions } from "./plot_options.ts";

/** How a figure or a post is labelled. */
export interface LabelOptions {
  /** The language of the labels.
   * @default "en" */
  readonly lang?: Lang;
  /** With 0, rows and columns are labelled from 0. Positions that you pass in still count from 1.
   * @default 1 */
  readonly origin?: Origin;
}

/** What every figure takes. */
export interface TextOptions extends LabelOptions {
  /** The size of ordinary text in pixels, from 4 to 96. Titles, legends and margins follow.
   * @default 12 */
  readonly fontSize?: number;
}

/** What every diagram takes. */
export interface DiagramOptions extends TextOptions {
  /** In place of the diagram's own title. */
  readonly title?: string;
  /** In place of its own subtitle; empty for none. */
  readonly subtitle?: string;
}

/** A diagram of one step or turn. */
export interface StepOptions extends DiagramOptions {
  /** Counts from 1.
   * @default 1 */
  readonly step?: number;
}

/** Any Plot options, which override a named chart's own; marks are added to its marks. */
export interface ChartOptions extends PlotOptions, TextOptions {
  /** In place of the chart's own title. */
  readonly title?: PlotOptions["title"];
  /** In place of its own subtitle; empty for none. */
  readonly subtitle?: PlotOptions["subtitle"];
  /** Below the chart. */
  readonly caption?: PlotOptions["caption"];
  /** Marks of your own. Plot's other options work too, such as `width`, `color` and `y: { domain }`. */
  readonly marks?: PlotOptions["marks"];
}

/** A board at one moment. In Plot's options, x is the column and y is the row. */
export interface BoardOptions extends ChartOptions {
  /** The step or turn after which to show the board; 0 is the input.
   * @default the last */
  readonly step?: number;
}

/** Boards at several moments. */
export interface FilmstripOptions extends DiagramOptions {
  /** Up to 24 steps or turns.
   * @default six, evenly spread */
  readonly steps?: readonly number[];
}

export type Labelling = Required<LabelOptions>;

export function labellingOf({ lang, origin = 1 }: LabelOptions): Labelling {
  if (origin !== 0 && origin !== 1) refuse("origin to be 0 or 1", origin);
  return { lang: expectLang(lang), origin };
}

/** What a figure, a player or a post reads from its options, with the defaults filled in. */
export interface Wording {
  readonly labelling: Labelling;
  readonly titles: Titles;
}

/** The options of a player or a post, which have a title but no subtitle. */
export function titledOptions<T extends LabelOptions>(
  given: T | undefined,
  others: readonly string[],
): T & Wording {
  if (others.includes("step") && (Object(given).turn ?? null) !== null) {
    throw new InputError("expected the option step, found turn; step serves both problems");
  }
  const options = expectOptions(given, [...new Set([...others, "title", "lang", "origin"])]);
  return { ...options, titles: titlesOf(options), labelling: labellingOf(options) };
}

export function figureOptions<T extends LabelOptions>(
  given: T | undefined,
  others: readonly string[] = [],
): T & Wording {
  return titledOptions(given, [...others, "subtitle", "fontSize"]);
}

function titlesOf(options: ChartOptions): Titles {
  const [title, subtitle, caption] = (["title", "subtitle", "caption"] as const)
    .map((name) => options[name] === undefined ? undefined : expectString(options[name], name));
  zoomOf(options);
  return { title, subtitle, caption, fontSize: options.fontSize };
}

/** A whole figure's width or height, if one is given. */
export function expectSide(side: number | undefined, name: string): number | undefined {
  return side === undefined ? side : expectWhole(side, { name, least: 1, most: 32_768 });
}

const MOST_STEPS = 24;

export function expectSteps(steps: readonly number[], least: number, most: number): number[] {
  expectWhole(expectList(steps, "steps").length, {
    name: "the number of steps",
    least: 1,
    most: MOST_STEPS,
  });
  return [
    ...new Set(Array.from(steps, (step) => expectWhole(step, { name: "each step", least, most }))),
  ];
}

export function filmstripSteps(steps: FilmstripOptions["steps"], length: number): number[] {
  return expectSteps(steps ?? range(0, 5).map((i) => Math.round(i * length / 5)), 0, length);
}
