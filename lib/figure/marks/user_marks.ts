// The user's own marks. A figure is drawn several times, but a channel's accessor runs once for each row.

import * as Plot from "@observablehq/plot";
import { expectOneOf, refuse } from "../../base/expect.ts";
import { noteRendering } from "../tips/marks.ts";

interface Channel {
  readonly label?: string;
  readonly scale?: unknown;
  value: unknown;
  domain?: unknown;
}

type Channels = Record<string, Channel>;

/** What Plot's types leave out of a mark. */
export interface MarkInsides extends Plot.RenderableMark {
  readonly data: Plot.Data;
  readonly ariaLabel?: string;
  readonly transform?: Plot.TransformFunction;
  readonly initializer?: Plot.InitializerFunction;
  readonly clip?: unknown;
  readonly channels?: Record<string, { readonly value: Plot.ChannelValue }>;
  readonly fx?: Plot.ChannelValue;
  readonly fy?: Plot.ChannelValue;
  initialize(
    facets: unknown,
    facetChannels: Channels | undefined,
    options: unknown,
  ): { channels: Channels };
}

export function listOf(marks: Plot.Markish): MarkInsides[] {
  return ([marks].flat(Infinity as 1) as MarkInsides[]).filter((mark) => (mark ?? null) !== null);
}

/** A changed copy of a mark. */
export function standIn(mark: MarkInsides, changes: object): MarkInsides {
  const copy: object = { __proto__: Object.getPrototypeOf(mark), ...mark, ...changes };
  return copy as MarkInsides;
}

export function userMarks(marks: Plot.Markish): Plot.Markish[] {
  return listOf(marks).map((mark) => {
    if (typeof mark === "function") return mark;
    if (typeof mark.render !== "function") refuse("each of the marks to be a Plot mark", mark);
    return withChannelsKept(mark);
  });
}

/** A stand-in for the mark, which computes its transform and its channels for the first drawing only. */
function withChannelsKept(mark: MarkInsides): MarkInsides {
  for (const facet of [mark.fx, mark.fy]) {
    if (typeof facet === "string") Plot.valueof(watched(mark.data), facet);
  }
  let first: { state: { channels: Channels }; facetChannels?: Channels } | undefined;
  const initialize: MarkInsides["initialize"] = (facets, facetChannels, options) => {
    if (!first) {
      const checked = withDataWatched(mark);
      first = { state: checked.initialize(facets, facetChannels, options), facetChannels };
      Object.values(first.state.channels).forEach(packPositions);
    }
    // A mark's `sort` leaves the order of the facets there.
    for (const name in facetChannels) {
      facetChannels[name].domain = first.facetChannels?.[name].domain;
    }
    return { ...first.state, channels: { ...first.state.channels } };
  };

  let isPlacedBySize = Object.hasOwn(mark, "render");
  const initializer: Plot.InitializerFunction = function (this: MarkInsides, ...args) {
    const update = mark.initializer!.apply(this, args);
    // Only an initializer that returns channels counts: every dot has one that only sorts.
    isPlacedBySize ||= Object.values(update.channels ?? {}).some(Boolean);
    return update;
  };

  return standIn(mark, {
    original: mark,
    initialize,
    initializer: mark.initializer && initializer,
    isPlacedBySize: () => isPlacedBySize && !isGuide(mark),
    render(this: MarkInsides, ...args: Parameters<Plot.RenderFunction>): SVGElement | null {
      noteRendering(this, args);
      return mark.render.apply(this, args);
    },
    fx: once(mark.fx),
    fy: once(mark.fy),
    colourLabel: (): string | undefined =>
      Object.values(first?.state.channels ?? {}).find(({ scale }) => scale === "color")?.label,
  });
}

/** Plot would make the same array, several times more slowly. The user's own transforms have run by now. */
function packPositions(channel: Channel): void {
  const { scale, value } = channel;
  if (scale !== "x" && scale !== "y") return;
  if (Array.isArray(value) && value.every((one) => typeof one === "number")) {
    channel.value = new Float64Array(value);
  }
}

/** The marks for one of our own facets. A mark that has the channel `axis` keeps only the rows whose value `isIn` it. */
export function inFacet(
  marks: readonly Plot.Markish[],
  axis: "fx" | "fy",
  isIn: (value: unknown) => boolean,
): Plot.Markish[] {
  return (marks as MarkInsides[]).map((mark) => {
    if (!mark[axis]) return mark;
    const values = Plot.valueof(mark.data, mark[axis])!;
    const isKept = (_: unknown, i: number): boolean => isIn(values[i]);
    const channels = Object.entries(mark.channels ?? {}).map(([name, channel]) => [
      name,
      Array.isArray(channel.value) ? { ...channel, value: channel.value.filter(isKept) } : channel,
    ]);
    const part = {
      data: [...mark.data as unknown[]].filter(isKept),
      channels: Object.fromEntries(channels),
      [axis]: null,
    };
    return withChannelsKept(standIn(Object(mark).original, part));
  });
}

/** The name of the column that the user's marks take their colours from, once they have been drawn. */
export function colourLabelOf(marks: readonly Plot.Markish[]): string | undefined {
  return marks.map((mark) => Object(mark).colourLabel?.()).find(Boolean);
}

/** An axis, its name or a grid. */
export function isGuide({ ariaLabel = "", data }: MarkInsides): boolean {
  return /^f?[xy]-(?:axis|grid)/.test(ariaLabel) || (Array.isArray(data) && data.length === 0);
}

/** A channel whose function runs over the data once, however often Plot asks. */
export function once<T>(value: T): T {
  if (typeof value !== "function") return value;
  const results = new WeakMap<object, unknown>();
  const transform = (data: Plot.Data): unknown => {
    if (!results.has(data)) results.set(data, Plot.valueof(data, value as () => unknown));
    return results.get(data);
  };
  return { transform } as T;
}

/**
 * Whether any mark computes its shapes from the figure's size. That takes long, and at another size
 * it can give another picture. For a mark with an initializer, it is known once that has been drawn.
 */
export function dependsOnSize(marks: readonly Plot.Markish[]): boolean {
  return marks.some((mark) => typeof mark === "function" || Object(mark).isPlacedBySize?.());
}

/** Whether the user's marks take their colours from data, and so need the colour scale. */
export function usesColour(marks: readonly Plot.Markish[]): boolean {
  return (marks as MarkInsides[]).some(({ channels }) => channels?.fill ?? channels?.stroke);
}

/** The mark with its rows watched, and also any new rows that its transform gives. */
function withDataWatched(mark: MarkInsides): MarkInsides {
  const data = watched(mark.data);
  const transform: Plot.TransformFunction = (...args) => {
    const result = mark.transform!(...args);
    const isKept = result.data === data || Array.isArray(result.data?.[0]);
    return isKept ? result : { ...result, data: watched(result.data!) as unknown[] };
  };
  return standIn(mark, { data, transform: mark.transform && transform });
}

/**
 * Plot draws nothing for a column that the rows lack. It asks an Arrow table for each column by name,
 * so the rows get that interface, and refuse there. Their `map` keeps its results, because Plot runs
 * a dot's `filter` and `sort` again for each drawing.
 */
function watched(data: Plot.Data): Plot.Data {
  const rows: Record<string, unknown>[] = Array.isArray(data) ? data : [];
  if (Object(rows[0]) !== rows[0] || "geometry" in rows[0]) return data;
  const getChild = (name: string): object => {
    if (!rows.some((row) => name in Object(row))) {
      expectOneOf(name, "each of a mark's columns", Object.keys(rows[0]));
    }
    return { toArray: () => rows.map((row) => row[name]) };
  };
  const results = new Map<unknown, unknown>();
  const map = (accessor: () => unknown): unknown =>
    results.get(accessor) ??
      results.set(accessor, Array.prototype.map.call(rows, accessor)).get(accessor);
  const arrow = { schema: { fields: [] }, toArray: () => rows, getChild };
  return Object.assign(rows.slice(), arrow, { map });
}
