// How the panels of one figure agree on their scales.
// @ts-types="@types/d3-array"
import { extent, InternSet, sort } from "d3-array";
import { SERIES_COLOURS, SERIES_DASHES } from "../display/theme.ts";

/** A scale that panels can share. */
export type Channel = "x" | "y" | "color";

export interface Scale {
  readonly channel: Channel;
  /** Two scales of one channel are shared only if they agree in this. */
  readonly quantity: string;
  /** Two ends, or each name. */
  readonly domain: readonly unknown[];
  /** The colour of each name, if the user chose them. */
  readonly colours?: readonly string[];
  /** The user's own lines cannot be dashed by name, so their names are solid in every panel. */
  readonly hasSolidLines?: boolean;
}

export function seriesScale(names: readonly string[], colours?: readonly string[]): Scale {
  return { channel: "color", quantity: "series", domain: names, colours };
}

export function amountScale(label: string, least: number, most: number): Scale {
  return { channel: "color", quantity: `amount of ${label}`, domain: [least, most] };
}

/** The scales that are shared with `own`, itself included; none if no other panel has one. */
export function peersOf(own: Scale, all: readonly Scale[] = []): Scale[] {
  const peers = all.filter(({ channel, quantity }) =>
    channel === own.channel && quantity === own.quantity
  );
  return peers.length > 1 ? peers : [];
}

export function sharedExtent(own: Scale, all?: readonly Scale[]): [number, number] {
  const ends = [own, ...peersOf(own, all)].flatMap(({ domain }) => domain as number[]);
  return extent(ends) as [number, number];
}

/** Every value of the scales, in the order in which they come; numbers and dates in rising order. */
export function unionOf(scales: readonly Scale[]): unknown[] {
  const values = [...new InternSet(scales.flatMap(({ domain }) => domain))];
  return values.some((value) => typeof value === "string") ? values : sort(values);
}

export interface SeriesStyle {
  readonly colour: string;
  readonly dash: string;
}

export function styleAt(index: number, colours: readonly string[] = SERIES_COLOURS): SeriesStyle {
  return {
    colour: colours[index % colours.length],
    dash: SERIES_DASHES[index % SERIES_DASHES.length],
  };
}

/**
 * The colour and dash of each of `own`'s names, if it shares them. A name that the user gave a colour
 * in one panel gets that colour in the others.
 */
export function sharedStyles(
  own: Scale,
  all?: readonly Scale[],
): Map<unknown, SeriesStyle> | undefined {
  const peers = peersOf(own, all);
  if (peers.length === 0) return undefined;
  const chosen = new Map(
    [...peers.toReversed(), own].flatMap(({ domain, colours = [] }) =>
      colours.map((colour, i) => [domain[i], colour] as const)
    ),
  );
  const spare = SERIES_COLOURS.filter((colour) => ![...chosen.values()].includes(colour));
  const solid = peers.flatMap(({ domain, hasSolidLines }) => hasSolidLines ? domain : []);
  let next = 0;
  return new Map(
    unionOf(peers).map((name, i) => [name, {
      colour: chosen.get(name) ?? styleAt(next++, spare.length > 0 ? spare : undefined).colour,
      dash: styleAt(solid.includes(name) ? 0 : i).dash,
    }]),
  );
}
