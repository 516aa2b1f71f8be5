import { InputError } from "../base/error.ts";
import { expectKeys, expectList, expectWhole } from "../base/expect.ts";
import { expectLang, type Lang } from "../base/language.ts";
import { range } from "../base/numbers.ts";
import { type ChartOptions, titlesOf } from "./plot.ts";

/** What every diagram takes. */
export interface DiagramOptions {
  /** The language of the labels; `en` by default. */
  readonly lang?: Lang;
  /** In place of the diagram's own title. */
  readonly title?: string;
  /** In place of its own subtitle; empty for none. */
  readonly subtitle?: string;
}

/** A diagram of one step or turn. */
export interface StepOptions extends DiagramOptions {
  /** Counts from 1; 1 by default. */
  readonly step?: number;
}

/** A board at one moment. In Plot's options, x is the column and y is the row. */
export interface BoardOptions extends ChartOptions {
  /** The step or turn after which to show the board; the last by default, and 0 for the input. */
  readonly step?: number;
}

/** Boards at several moments. */
export interface FilmstripOptions extends DiagramOptions {
  /** Up to 24 steps or turns; by default six, evenly spread. */
  readonly steps?: readonly number[];
}

/** Checks that the options are `lang`, `title` and `others`, and returns the language. */
export function langOf(options: DiagramOptions, ...others: string[]): Lang {
  expectKeys(options, "options", ["lang", "title", ...others]);
  titlesOf(options);
  return expectLang(options.lang);
}

/** The same for a diagram, which takes a subtitle too. */
export function diagramLang(options: DiagramOptions, ...others: string[]): Lang {
  return langOf(options, "subtitle", ...others);
}

/** Plot ignores options that it does not know, which would make `turn` a silent "last turn". */
export function boardStep(options: BoardOptions, last: number): number {
  if ("turn" in options) {
    throw new InputError("expected the option step, found turn; step serves both problems");
  }
  return options.step ?? last;
}

const MOST_STEPS = 24;

export function expectSteps(steps: readonly number[], least: number, most: number): number[] {
  expectWhole(expectList(steps, "steps").length, {
    name: "the number of steps",
    least: 1,
    most: MOST_STEPS,
  });
  return [...new Set(steps.map((step) => expectWhole(step, { name: "each step", least, most })))];
}

export function filmstripSteps({ steps }: FilmstripOptions, length: number): number[] {
  return expectSteps(steps ?? range(0, 5).map((i) => Math.round(i * length / 5)), 0, length);
}
