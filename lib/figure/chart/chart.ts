import * as Plot from "@observablehq/plot";
import { SERIES_COLOURS } from "../../display/theme.ts";
import type { Draw, Drawn } from "../description.ts";
import { type Figure, figure, zoomOf } from "../figure.ts";
import { type ChartOptions, titlesOf } from "../options.ts";
import { hasLegend, warnOfUnusedColours } from "../plot_options.ts";
import { asInputError, drawPlot, overridden, type Plotted } from "../svg/draw_plot.ts";
import { type ColourKey, fillKey, type Key } from "../svg/legend.ts";
import { forMeasuring, isRepeatable, writtenTicks } from "../user_marks.ts";
import { roomForLabels } from "./axes.ts";

/** Below this height, our own margins would leave the marks no room. */
const SHORT = 150;

/**
 * Draws a chart's own options under the user's, with room for its labels. `colouring` can add colour
 * options, once the user's marks have shown which colour scale they need.
 */
export function drawChart(
  own: Plot.PlotOptions,
  asked: ChartOptions,
  colouring?: (scale: Plot.Scale | undefined) => Plot.PlotOptions["color"],
): Draw {
  const isFixed = (name: string): boolean =>
    Reflect.get(asked, name) !== undefined ||
    (name.startsWith("margin") && asked.margin !== undefined);
  // The user's marks are drawn only once, so stand-ins are measured in their place.
  const trial = (options: Plot.PlotOptions): Plotted =>
    drawPlot(asked.marks ? { ...options, marks: forMeasuring(options.marks) } : options);
  // Wider margins can crowd the other axis, so the labels are measured twice.
  const fitted = (options: Plot.PlotOptions, rounds = 2): Plotted => {
    const tried = trial(options);
    const changes = rounds > 0 && roomForLabels(tried, options, isFixed, asked.x);
    if (changes) return fitted(overridden(options, changes), rounds - 1);
    if (!asked.marks) return tried;
    return drawPlot(overridden(options, { color: colouring?.(tried.element.scale("color")) }));
  };

  const options = overridden(sized(own, asked), asked);
  if (zoomOf(asked) !== 1 && !options.height && !options.aspectRatio && !options.projection) {
    const { chart, element } = trial(options);
    // Plot's own height gives each name on a y axis its row, which has to stay.
    const hasRows = element.scale("fy") || element.scale("y")?.bandwidth !== undefined;
    if (!hasRows && chart.height > 2 * SHORT) {
      options.height = Math.round(chart.height / Math.sqrt(zoomOf(asked)));
    }
  }
  const { chart, legends, element } = fitted(options);
  const narrow = (width: number): Plotted => {
    const { ticks: usual, tickFormat } = options.x ?? {};
    const isOwnFormat = typeof asked.x?.tickFormat === "function" &&
      element.scale("x")?.bandwidth === undefined;
    const fewer = isOwnFormat
      ? writtenTicks(tickFormat as object, 5)
      : typeof usual === "number"
      ? Math.min(4, usual)
      : usual;
    const ticks = fewer === usual ? {} : { x: { ticks: fewer } };
    return fitted(overridden(options, { width, ...ticks }));
  };
  // Facets side by side need all of their width.
  const keepsWidth = isFixed("width") || Boolean(element.scale("fx")) || !isRepeatable(asked);
  // The name of a short chart's x axis hangs below it.
  const body = { ...chart, height: chart.height + (options.x?.labelOffset === 38 ? 10 : 0) };
  return ({ width }) => ({ body: width ? narrow(width).chart : body, keys: legends, keepsWidth });
}

/** Our own sizes, where they suit the user's. A larger font keeps the width, and adds some height. */
function sized(own: Plot.PlotOptions, asked: ChartOptions): Plot.PlotOptions {
  const zoom = zoomOf(asked);
  const isShort = (asked.height ?? SHORT) < SHORT;
  const isDropped = (name: string): boolean =>
    (name.startsWith("margin") && asked.margin !== undefined) ||
    (isShort && /margin(?:Top|Bottom)/.test(name));
  const kept = Object.fromEntries(Object.entries(own).filter(([name]) => !isDropped(name)));
  const hasAutoHeight = !own.height || Boolean(asked.aspectRatio);
  const height = hasAutoHeight ? undefined : Math.round(own.height! / Math.sqrt(zoom));
  // Plot's own bottom margin is too low for the axis's name below labels in our larger font.
  if (isShort && (asked.margin ?? asked.marginBottom) === undefined) {
    kept.x = { ...kept.x, labelOffset: 38 };
  }
  return { ...kept, width: Math.max(Math.round(own.width! / zoom), 300), height };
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
  asked: ChartOptions,
  keys: readonly ColourKey[],
): Figure {
  const hasNames = keys.some(({ label }) => [...asked.color?.domain ?? []].includes(label));
  const used = ["scheme", "range", "reverse", "legend", ...hasNames ? ["domain"] : []];
  if (!asked.marks) warnOfUnusedColours(asked.color, used);
  let otherKeys: Key[] = [];
  const draw = drawChart(
    own,
    asked.marks ? asked : { ...asked, color: undefined },
    (scale) => {
      if (!scale || scale.type === "identity") return undefined;
      if (scale.type !== "ordinal" || asked.color?.domain) {
        return {
          legend: asked.color?.legend ?? true,
        };
      }
      const others = [...scale.domain!].filter((value) =>
        !keys.some(({ label }) => label === value)
      );
      const domain = [...keys.map(({ label }) => label), ...others];
      const taken = keys.map(({ colour }) => colour);
      const spare = SERIES_COLOURS.filter((colour) => !taken.includes(colour));
      const range = [
        ...taken,
        ...coloursFor(domain, [...taken, ...spare], asked).slice(taken.length),
      ];
      otherKeys = others.map((value, i) => fillKey(String(value), range[taken.length + i]));
      return { domain, range, scheme: undefined, reverse: false, legend: false };
    },
  );
  const withKeys = (drawn: Drawn): Drawn => (
    { ...drawn, keys: hasLegend(asked) ? [...keys, ...otherKeys, ...drawn.keys] : [] }
  );
  return figure({ draw: (space) => withKeys(draw(space)) }, titlesOf(overridden(own, asked)));
}
