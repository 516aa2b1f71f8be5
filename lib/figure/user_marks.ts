// A figure may be drawn several times, but a user's function must run only as often as Plot runs it.

import type * as Plot from "@observablehq/plot";
import { usedOptions } from "../base/arguments.ts";
import { expectOneOf, refuse } from "../base/expect.ts";

interface Channel {
  readonly value: ArrayLike<unknown> | null;
  readonly label?: string;
  readonly filter?: unknown;
  domain?: unknown;
}

type Channels = Record<string, Channel>;

/** What Plot's types leave out of a mark. */
interface MarkInsides extends Plot.RenderableMark {
  readonly data?: unknown;
  readonly channels?: Record<string, { readonly value: Plot.ChannelValue }>;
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
      first = { state: mark.initialize(facets, facetChannels, options), facetChannels };
      expectColumns(mark, { ...first.state.channels, ...facetChannels });
    }
    // A mark's `sort` leaves the order of the facets there.
    for (const name in facetChannels) {
      facetChannels[name].domain = first.facetChannels?.[name].domain;
    }
    return { ...first.state, channels: { ...first.state.channels } };
  };
  return Object.assign(Object.create(mark), { initialize });
}

/** A mark is drawn whole without these, so a constant in one of them does no harm. */
const TEXT_CHANNELS = ["title", "href", "ariaLabel"];

/** Plot draws nothing for a column that is not there. A transform hides the name, but keeps it as a label. */
function expectColumns(
  { data: rows, channels: asked = {} }: MarkInsides,
  channels: Channels,
): void {
  if (!Array.isArray(rows) || Object(rows[0]) !== rows[0] || rows[0].type === "Feature") return;
  for (const [name, { value, label, filter }] of Object.entries(channels)) {
    const isOwnLabel = typeof asked[name]?.value === "function" || label === "Frequency";
    if (!label || isOwnLabel || TEXT_CHANNELS.includes(name)) continue;
    if (
      rows.some((row) => label in Object(row)) || Array.prototype.some.call(value ?? [], Boolean)
    ) continue;
    const columns = Object.keys(rows[0]);
    if (name !== "z" && filter !== null) expectOneOf(label, "each of a mark's columns", columns);
    usedOptions({ [label]: true }, columns, "column");
  }
}
