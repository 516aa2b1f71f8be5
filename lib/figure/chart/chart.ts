// The one description of a chart. Drawing takes only this, the scales that panels share, and the space.
import type * as Plot from "@observablehq/plot";
import type { Description } from "../description.ts";
import type { Scale } from "../scales.ts";
import type { AxisSettings, Settings } from "../settings.ts";
import type { ColourKey, Key } from "../svg/legend.ts";
import type { Readings } from "../tips/readings.ts";

export type Extent = readonly [least: number, most: number];
export type Words = Pick<Description, "title" | "subtitle" | "alt">;

/** The user's settings, with our defaults filled in. Its `marks` and `color` are the user's own. */
export interface Chart extends Settings {
  /** Our own, which the user's `titles` replace. */
  readonly words?: Words;
  readonly x: Axis;
  readonly y: Axis;
  /** Sizes, margins and style. */
  readonly frame: Plot.PlotOptions;
  /** A plot of the user's marks alone has none. */
  readonly series?: SeriesPart;
  /** The names among the series' keys that keep their colours across panels. */
  readonly names?: Scale;
  /** The values in the user's marks that take their colours from the series' keys. */
  readonly namesInMarks?: readonly unknown[];
}

/** What the values on an axis of one of our own charts are. */
export interface AxisValues {
  /** An axis is shared only with those of the same unit, so that steps are not shared with laps. */
  readonly unit?: string;
  /** Whether no mark has a value on it, so that it takes the domain of other panels and adds nothing. */
  readonly isEmpty?: boolean;
  /** What the chart's own marks need. An axis of names has a `type` and a `domain` instead. */
  readonly extent?: Extent;
  readonly hasFractions?: boolean;
}

/** Its `options` are ours with the user's on top, and lack only what depends on the domain. */
export interface Axis extends AxisSettings, AxisValues {
  /** What our marks and the user's need together. */
  readonly span?: Extent;
}

/** Our own marks, and their legend. */
export interface SeriesPart {
  readonly keys: readonly ColourKey[];
  readonly legendTitle?: string;
  /** They have constant colours, those of `keys`, so the colour scale is free for the user's marks. */
  marks(keys: readonly ColourKey[], shown: Extent, shared?: readonly Scale[]): Plot.Markish;
  readings?(keys: readonly ColourKey[], shown: Extent): Readings<unknown>;
  /** For marks that are shaded by an amount: its scale, and its key on the scales that panels share. */
  readonly shading?: { readonly scale: Scale; on(shared?: readonly Scale[]): { key: Key } };
}

/** Our own sizes under the user's. A larger font keeps the width, and adds some height. */
export function frameOf(own: Plot.PlotOptions, { sizes, others, zoom }: Settings): Chart["frame"] {
  const width = Math.max(Math.round(own.width! / zoom), 300);
  const height = own.height && !others.aspectRatio
    ? Math.round(own.height / Math.sqrt(zoom))
    : undefined;
  return { ...others, ...own, width, height, ...sizes };
}
