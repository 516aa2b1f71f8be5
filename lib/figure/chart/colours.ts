// The colours of a named chart's series, and of the names in the marks that a user adds.
import * as Plot from "@observablehq/plot";
import { SERIES_COLOURS } from "../../display/theme.ts";
import { styleAt } from "../scales.ts";
import { asInputError } from "../svg/draw_plot.ts";
import { type ColourKey, fillKey } from "../svg/legend.ts";

/** A value in the user's marks that is one of our names gets its colour. The others get keys of their own. */
export function keysForUsersMarks(
  values: readonly unknown[],
  keys: readonly ColourKey[],
  asked: Plot.PlotOptions,
): ColourKey[] {
  const [ours, taken] = [keys.map(({ label }) => label), keys.map(({ colour }) => colour)];
  const names = values.map(String).filter((name) => !ours.includes(name));
  if (names.length === 0) return [];
  const spare = SERIES_COLOURS.filter((colour) => !taken.includes(colour));
  const colours = coloursFor([...ours, ...names], [...taken, ...spare], asked);
  return names.map((name, i) => fillKey(name, colours[ours.length + i]));
}

/** A colour for each name: our own, unless the user's colour options choose others. */
export function coloursFor(
  names: readonly string[],
  own: readonly string[],
  asked: Plot.PlotOptions,
): string[] {
  if (!asked.color) return names.map((_, i) => styleAt(i, own).colour);
  const { scheme, range, reverse } = asked.color;
  const domain = Array.from(asked.color.domain ?? [], String);
  const hasNames = names.every((name) => domain.includes(name));
  const color = {
    type: "ordinal",
    domain: hasNames ? domain : names,
    scheme,
    range: scheme ? range : range ?? own,
    reverse,
  } as const;
  const scale = asInputError(() => Plot.scale({ color }));
  return names.map((name) => scale.apply(name));
}
