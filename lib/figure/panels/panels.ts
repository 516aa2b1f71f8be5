// @ts-types="@types/d3-array"
import { greatest } from "d3-array";
import { expectBoolean, expectList, expectOneOf, expectWhole, refuse } from "../../base/expect.ts";
import { range } from "../../base/numbers.ts";
import { isPlainObject, summaryOf } from "../../base/phrases.ts";
import type { Space } from "../description.ts";
import { type Figure, figure, type Source, sourceOf } from "../figure.ts";
import { zoomOf } from "../layout.ts";
import { type DiagramOptions, expectSide, figureOptions } from "../options.ts";
import { PAGE_WIDTH } from "../svg/drawing.ts";
import { arranged, type Panel } from "./arrange.ts";

/** How to combine figures. */
export interface PanelsOptions extends DiagramOptions {
  /** The number of panels in a row.
   * @default up to three, or more of many small boards */
  readonly columns?: number;
  /** The scales on which the panels agree. A domain that you gave to a panel stays.
   * @default ["color"] */
  readonly share?: readonly ("x" | "y" | "color")[];
  /** Whether to mark the panels (a), (b) and so on.
   * @default false */
  readonly labels?: boolean;
  /** The whole figure's width in pixels.
   * @default at most that of a page, 892 */
  readonly width?: number;
  /** Under the figure. */
  readonly caption?: string;
}

export const MOST_PANELS = 64;
const GAP = 22;
/** About what a panel's heading and note take. */
const HEAD_HEIGHT = 60;

/**
 * Sets figures side by side, as one figure. A record's names head its panels.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cleaners, panels } from "../../mod.ts";
 *
 * const run = cleaners.simulate(cleaners.examples.office);
 * const both = panels({ room: cleaners.board(run), dust: cleaners.dustChart(run) }, { labels: true });
 * assert.match(both.svg, /\(b\) dust/);
 * ```
 * @throws {InputError} for something that is no figure, and for none or more than 64.
 */
export function panels(
  figures: readonly Figure[] | Readonly<Record<string, Figure>>,
  options: PanelsOptions = {},
): Figure {
  const { titles, ...own } = figureOptions(options, [
    "columns",
    "share",
    "labels",
    "width",
    "caption",
  ]);
  const sources = sourcesIn(figures);
  const hasLabels = expectBoolean(own.labels ?? false, "labels");
  const share = expectList(own.share ?? ["color"], "share")
    .map((channel) => expectOneOf(channel, "each scale in share", ["x", "y", "color"] as const));
  const width = expectSide(own.width, "width");
  // One figure has one size of text.
  const fontSize = titles.fontSize ?? Math.max(...sources.map(({ fontSize = 12 }) => fontSize));
  const zoom = zoomOf({ fontSize });
  const subtitles = new Set(sources.map(({ subtitle }) => subtitle));
  const [common] = sources.length > 1 && subtitles.size === 1 ? subtitles : [];
  const all = sources.map(({ name, title, subtitle, caption, draw, natural }, i): Panel => ({
    heading: [hasLabels ? `(${lettersOf(i)})` : "", name ?? title].join(" "),
    note: sentencesOf(name === undefined ? "" : title, common ? "" : subtitle),
    caption,
    draw,
    natural,
  }));
  const columns = own.columns === undefined
    ? undefined
    : expectWhole(own.columns, { name: "columns", least: 1, most: MOST_PANELS });
  const draw = arranged(all, {
    gap: GAP,
    columns: (space) => columns ?? usualColumns(all, space),
    share,
  });
  const alt = sentencesOf(
    ...all.map(({ heading, note }) => [heading.trim(), note].filter(Boolean).join(": ")),
  );
  return figure(
    { draw: (space) => draw({ width: PAGE_WIDTH / zoom, ...space }), alt, width },
    {
      ...titles,
      subtitle: titles.subtitle === "" ? "" : sentencesOf(titles.subtitle, common),
      fontSize,
    },
  );
}

function sourcesIn(figures: unknown): (Source & { name: string | undefined })[] {
  const isList = Array.isArray(figures) && !summaryOf(figures);
  const isRecord = isPlainObject(figures) && !summaryOf(figures) &&
    !sourceOf(Object(figures));
  if (!isList && !isRecord) refuse("a list of figures, or a record of them by name", figures);
  const entries = Object.entries(isList ? [...figures] : figures as object);
  expectWhole(entries.length, { name: "the number of panels", least: 1, most: MOST_PANELS });
  return entries.map(([name, value], i) => ({
    ...sourceOf(Object(value)) ?? refuse(`panel ${isList ? i + 1 : name} to be a figure`, value),
    name: isList ? undefined : name,
  }));
}

/** A chart needs about 200 pixels, and a board about 90. A given height can make another count far better. */
export function usualColumns(all: readonly Panel[], { width = PAGE_WIDTH, height }: Space): number {
  const { length } = all;
  const most = length === 4 ? 2 : length <= 9 ? 3 : Math.ceil(Math.sqrt(length));
  const least = all.every(({ natural }) => natural.shape === "fixed") ? 105 : 200;
  const usual = Math.max(1, Math.min(most, length, Math.floor(width / least)));
  if (height === undefined) return usual;
  const shortSideWith = (count: number): number =>
    Math.min(width / count, height / Math.ceil(length / count) - HEAD_HEIGHT);
  const best = greatest(range(1, length), shortSideWith)!;
  return shortSideWith(best) > 1.3 * shortSideWith(usual) ? best : usual;
}

/** a to z, and then aa, ab and so on. */
function lettersOf(index: number): string {
  return (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : "") +
    String.fromCharCode(97 + index % 26);
}

function sentencesOf(...texts: (string | undefined)[]): string {
  const some = texts.filter((text) => text?.trim());
  return some.map((text, i) => i < some.length - 1 && !/[.?!]$/.test(text!) ? `${text}.` : text)
    .join(" ");
}
