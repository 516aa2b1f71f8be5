// A figure may be drawn several times, but a user's function must run only as often as Plot runs it.

import * as Plot from "@observablehq/plot";
import { usedOptions } from "../base/arguments.ts";
import { expectOneOf, refuse } from "../base/expect.ts";

interface Channel {
  readonly label?: string;
  readonly filter?: unknown;
  domain?: unknown;
}

type Channels = Record<string, Channel>;

/** What Plot's types leave out of a mark. */
interface MarkInsides extends Plot.RenderableMark {
  readonly data?: unknown;
  readonly transform?: unknown;
  readonly ariaLabel?: string;
  initializer?(...args: unknown[]): unknown;
  readonly channels?: Record<string, { readonly value: Plot.ChannelValue }>;
  readonly fx?: Plot.ChannelValue;
  readonly fy?: Plot.ChannelValue;
  initialize(
    facets: unknown,
    facetChannels: Channels | undefined,
    options: unknown,
  ): { channels: Channels };
}

export function userMarks(marks: Plot.Markish): Plot.Markish[] {
  return ([marks].flat(Infinity as 1) as unknown[]).flatMap((mark): Plot.Markish[] => {
    if (mark === null || mark === undefined) return [];
    if (typeof mark === "function") return [mark as Plot.RenderFunction];
    if (typeof (mark as MarkInsides).render !== "function") {
      refuse("each of the marks to be a Plot mark", mark);
    }
    return [withChannelsKept(mark as MarkInsides)];
  });
}

/** A stand-in for the mark, which computes its transform and its channels for the first drawing only. */
function withChannelsKept(mark: MarkInsides): MarkInsides {
  let first: { state: { channels: Channels }; facetChannels?: Channels } | undefined;
  const initialize: MarkInsides["initialize"] = (facets, facetChannels, options) => {
    if (!first) {
      const rows = Array.isArray(mark.data) ? mark.data : [];
      const [state, missed] = notingMisses(
        rows[0],
        () => mark.initialize(facets, facetChannels, options),
      );
      first = { state, facetChannels };
      // A frozen row notes nothing, but a plain channel names its column.
      const plain = mark.transform
        ? []
        : Object.values(mark.channels ?? {}).map(({ value }) => value);
      for (const value of [...plain, mark.fx, mark.fy]) {
        if (typeof value === "string") missed.add(value);
      }
      expectColumns(rows, missed, { ...state.channels, ...facetChannels });
    }
    // A mark's `sort` leaves the order of the facets there.
    for (const name in facetChannels) {
      facetChannels[name].domain = first.facetChannels?.[name].domain;
    }
    return { ...first.state, channels: { ...first.state.channels } };
  };
  let labels: unknown;
  const { initializer } = mark;
  return Object.assign(Object.create(mark), {
    initialize,
    fx: once(mark.fx),
    fy: once(mark.fy),
    isRepeatable: !initializer && !Object.hasOwn(mark, "render"),
    ...isTickLabel(mark) && {
      initializer(...args: unknown[]): unknown {
        return labels ??= initializer?.apply(this, args);
      },
    },
  });
}

function isTickLabel({ ariaLabel }: MarkInsides): boolean {
  return /-axis tick label$/.test(ariaLabel ?? "");
}

/** A channel whose function runs over the data once, however often Plot asks. */
export function once<T>(value: T): T {
  if (typeof value !== "function") return value;
  let values: unknown;
  return {
    transform: (data: Plot.Data) => values ??= Plot.valueof(data, value as () => unknown),
  } as T;
}

/** A scale whose functions give the result that they gave before, for the same value. */
export function withResultsKept<T extends object>(scale: T): T {
  const entries = Object.entries(scale).map(([name, value]) => {
    if (typeof value !== "function" || name === "transform") return [name, value];
    const results = new Map<string, unknown>();
    const apply = (_: unknown, self: unknown, args: unknown[]): unknown => {
      const key = JSON.stringify(
        args.slice(0, Math.max(1, value.length)),
        (_, arg) => typeof arg === "bigint" ? `${arg}` : arg,
      );
      if (!results.has(key)) results.set(key, value.apply(self, args));
      return results.get(key);
    };
    return [name, new Proxy(value, { apply })];
  });
  return Object.fromEntries(entries);
}

/** Marks that give the same scales and axes, but draw nothing else, and so run none of the user's code. */
export function forMeasuring(marks: Plot.Markish): Plot.Markish[] {
  const all = [marks].flat(Infinity as 1) as MarkInsides[];
  return all.filter((mark) => mark && typeof mark !== "function").map((mark) =>
    isTickLabel(mark)
      ? mark
      : Object.assign(Object.create(mark), { initializer: null, tip: false, render: () => null })
  );
}

/** Whether a figure can be drawn again, for a phone, without running the user's code again. */
export function isRepeatable({ marks, x, y, fx, fy }: Plot.PlotOptions): boolean {
  return [marks ?? []].flat().every((mark) => Reflect.get(Object(mark), "isRepeatable")) &&
    [x, y, fx, fy].every((scale) => typeof scale?.tickFormat !== "function");
}

/** A mark is drawn whole without these, so a constant in one of them does no harm. */
const TEXT_CHANNELS = ["title", "href", "ariaLabel"];

/** Runs `read`, and notes the keys that it looks for in vain in `row`. The row keeps its identity. */
function notingMisses<T>(row: object, read: () => T): [T, Set<string | symbol>] {
  const missed = new Set<string | symbol>();
  const parent = Object.getPrototypeOf(row ?? {});
  const get: ProxyHandler<object>["get"] = (...args) => (missed.add(args[1]), Reflect.get(...args));
  const isWatched = parent === Object.prototype && row &&
    Reflect.setPrototypeOf(row, new Proxy(parent, { get }));
  try {
    return [read(), missed];
  } finally {
    if (isWatched) Reflect.setPrototypeOf(row, parent);
  }
}

/** Plot draws nothing for a missing column. A user's function may look for one, but labels no channel with it. */
function expectColumns(rows: readonly object[], missed: Set<unknown>, channels: Channels): void {
  for (const [name, { label = "", filter }] of Object.entries(channels)) {
    if (!missed.has(label) || TEXT_CHANNELS.includes(name) || rows.length === 0) continue;
    if (rows.some((row) => label in Object(row) || "geometry" in Object(row))) continue;
    const columns = Object.keys(rows[0]);
    if (name !== "z" && filter !== null) expectOneOf(label, "each of a mark's columns", columns);
    usedOptions({ [label]: true }, columns, "column");
  }
}
