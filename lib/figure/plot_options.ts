// The names of Plot's options. Plot ignores a name that it does not know, so we refuse it.

// Re-exporting Plot's own declarations would put all of them under deno doc's lint.
/** The options of Observable Plot's `plot`. */
export type PlotOptions = NonNullable<Parameters<typeof import("@observablehq/plot")["plot"]>[0]>;

export const SCALES = ["x", "y", "r", "color", "opacity", "symbol", "length", "fx", "fy"] as const;
// deno-fmt-ignore
export const LENGTHS = [
  "width", "height", "margin", "marginTop", "marginRight", "marginBottom", "marginLeft", "inset",
  "insetTop", "insetRight", "insetBottom", "insetLeft", "align", "padding",
] as const;
/** These go to Plot as they are. */
// deno-fmt-ignore
export const UNREAD = [
  "style", "className", "aspectRatio", "ariaLabel", "ariaDescription", "clip", "projection", "clamp",
  "nice", "zero", "round", "axis", "grid", "legend", "label", "labelArrow", "r", "opacity", "symbol",
  "length", "fx", "fy",
] as const;
const OTHERS = ["marks", "title", "subtitle", "caption", "figure", "document", "facet"] as const;
const KEYS = [...OTHERS, ...UNREAD, "x", "y", "color", ...LENGTHS] as const;

type Unlisted = Exclude<keyof PlotOptions, typeof KEYS[number]>;
/** If a new version of Plot has more options, this stops compiling. */
export const PLOT_KEYS: [Unlisted] extends [never] ? readonly string[] : never = KEYS;

/** A scale also takes its axis's and its legend's options. A test holds this list to Plot's types. */
export const SCALE_KEYS: readonly string[] = `type domain range unknown reverse transform interval
  percent scheme interpolate exponent base constant n quantiles pivot symmetric clamp nice zero round
  inset insetTop insetRight insetBottom insetLeft align padding paddingInner paddingOuter axis grid
  line label labelAnchor labelArrow labelOffset ticks tickSize tickSpacing tickPadding tickFormat
  tickRotate fontVariant ariaLabel ariaDescription legend width height columns swatchSize swatchWidth
  swatchHeight marginTop marginRight marginBottom marginLeft color opacity fill fillOpacity stroke
  strokeOpacity strokeWidth r style className bandwidth step apply invert`.split(/\s+/);

export const FACET_KEYS: readonly string[] = [
  "data",
  "x",
  "y",
  "grid",
  "label",
  ...LENGTHS.filter((key) => /^margin/.test(key)),
];

/** The colour options that shaded cells follow. */
export const CELL_COLOUR_KEYS = [
  "scheme",
  "range",
  "interpolate",
  "reverse",
  "domain",
  "type",
  "label",
  "legend",
];
