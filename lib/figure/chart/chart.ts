import * as Plot from "@observablehq/plot";
import { SERIES_COLOURS } from "../../display/theme.ts";
import { type Figure, figure } from "../figure.ts";
import { titlesOf } from "../options.ts";
import { asInputError, drawPlot, overridden, type Plotted } from "../svg/draw_plot.ts";
import { type Drawing, type Layouts, PHONE_WIDTH } from "../svg/drawing.ts";
import { fillKey } from "../svg/legend.ts";
import { roomForLabels } from "./axes.ts";

/** Draws a chart's own options under the user's, with room for its labels. */
export function drawChart(
  own: Plot.PlotOptions,
  asked: Plot.PlotOptions,
): Layouts & Pick<Plotted, "legends" | "element"> {
  const isFixed = (name: string): boolean =>
    Reflect.get(asked, name) !== undefined ||
    (name.startsWith("margin") && asked.margin !== undefined);
  // Wider margins can crowd the other axis, so the labels are measured twice.
  const fitted = (options: Plot.PlotOptions, rounds = 2): Plotted => {
    const drawn = drawPlot(options);
    const changes = rounds > 0 ? roomForLabels(drawn, options, isFixed) : undefined;
    return changes ? fitted(overridden(options, changes), rounds - 1) : drawn;
  };
  // A margin on all sides takes the place of our own for each side.
  const kept = Object.entries(own).filter(([name]) =>
    asked.margin === undefined || !name.startsWith("margin")
  );
  const options = overridden(Object.fromEntries(kept), asked);
  const { chart, legends, element } = fitted(options);
  const narrow = (): Drawing => {
    const ticks = typeof options.x?.ticks === "number"
      ? { x: { ticks: Math.min(4, options.x.ticks) } }
      : {};
    return fitted(overridden(options, { width: PHONE_WIDTH, ...ticks })).chart;
  };
  // Facets side by side need all of their width.
  const canNarrow = !isFixed("width") && !element.scale("fx");
  return { body: chart, narrow: canNarrow ? narrow : undefined, legends, element };
}

/** A colour for each name: our own, unless the user's colour options choose others. */
export function coloursFor(
  names: readonly string[],
  own: readonly string[],
  asked: Plot.PlotOptions,
): string[] {
  const { scheme, range, domain, reverse } = asked.color ?? {};
  const hasNames = domain && names.every((name) => [...domain].includes(name));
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

/**
 * A named chart. Its own marks have constant colours, so the colour scale is free for the user's
 * marks, whose colours join the legend. A value of theirs that is one of our names gets its colour.
 */
export function namedChart(
  own: Plot.PlotOptions,
  asked: Plot.PlotOptions,
  keys: readonly { name: string; colour: string; key: Drawing }[],
): Figure {
  let drawn = drawChart(own, asked);
  const scale = asked.marks ? drawn.element.scale("color") : undefined;
  const legend = keys.map(({ key }) => key);
  if (scale?.type === "ordinal" && !asked.color?.domain) {
    const others = [...scale.domain!].filter((value) => !keys.some(({ name }) => name === value));
    const domain = [...keys.map(({ name }) => name), ...others];
    const taken = keys.map(({ colour }) => colour);
    const spare = SERIES_COLOURS.filter((colour) => !taken.includes(colour));
    const range = [
      ...taken,
      ...coloursFor(domain, [...taken, ...spare], asked).slice(taken.length),
    ];
    drawn = drawChart(own, {
      ...asked,
      color: { ...asked.color, domain, range, scheme: undefined, reverse: false, legend: false },
    });
    legend.push(...others.map((value, i) => fillKey(String(value), range[taken.length + i])));
  } else if (scale && scale.type !== "identity") {
    drawn = drawChart(own, { ...asked, color: { legend: true, ...asked.color } });
  }
  const { body, narrow, legends } = drawn;
  return figure({
    ...titlesOf(overridden(own, asked)),
    legend: [...legend, ...scale || !asked.color ? legends : []],
    body,
    narrow,
  });
}
