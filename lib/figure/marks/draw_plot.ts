/// <reference lib="dom" />
import * as Plot from "@observablehq/plot";
import { InputError, messageOf } from "../../base/error.ts";
import { expectRecord, refuse } from "../../base/expect.ts";
import { COLOURS, FONT } from "../../display/theme.ts";
import type { Drawn } from "../description.ts";
import { plotDocument } from "../svg/document.ts";
import { type Drawing, moved, text } from "../svg/drawing.ts";
import type { Key } from "../svg/legend.ts";
import { withPlainLogTicks } from "../svg/tick_text.ts";
import { markTipsIn } from "../tips/marks.ts";

/** Its keys are the legends that the options asked for. */
export interface Plotted extends Required<Pick<Drawn, "body" | "keys" | "margins">> {
  /** Plot's own element, with its scales. */
  readonly plot: Plot.Plot;
  readonly svg: Element;
}

/** Runs Plot without a browser. */
export function runPlot(options: Plot.PlotOptions): Element & Plot.Plot {
  const given = {
    ...withPlainLogTicks(options),
    style: null,
    document: plotDocument() as Document,
  };
  return asInputError(() => Plot.plot(given)) as unknown as Element & Plot.Plot;
}

/** `mend` may change the SVG. */
export function drawPlot(
  options: Plot.PlotOptions,
  mend?: (svg: Element) => void,
): Plotted {
  const plot = runPlot(options);
  const parts = plot.localName === "svg" ? [plot] : [...plot.children];
  const svg = parts.pop()!;
  applyStyle(svg, styleOf(options.style));
  mend?.(svg);
  const body = { ...nested(svg, 12), element: plot, tips: markTipsIn(svg) };
  if (!Number.isFinite(body.width + body.height)) refuse("the figure's size to be a number", NaN);
  const ends = (axis: "x" | "y", length: number): number[] => {
    const range = (plot.scale(`f${axis}`) ?? plot.scale(axis))?.range ?? [0, length];
    return [Math.min(...range), length - Math.max(...range)];
  };
  const [[left, right], [top, bottom]] = [ends("x", body.width), ends("y", body.height)];
  return {
    body,
    margins: { left, top, right, bottom },
    keys: parts.flatMap(legendParts),
    plot,
    svg,
  };
}

/** One of Plot's legends, as a ramp or as its entries. */
export function legendParts(legend: Element): Key[] {
  if (legend.localName === "svg") {
    return [{ kind: "drawn", label: "", drawing: moved(nested(legend, 11), 8, 0) }];
  }
  // Plot writes these legends in HTML: a span for each entry, with a small SVG and a label.
  return [...legend.children].filter(({ localName }) => localName !== "style").map((entry) => {
    const [[swatch], label] = [entry.querySelectorAll("svg"), entry.textContent ?? ""];
    return {
      kind: "drawn",
      label: swatch ? label : "",
      // A symbol is told by its shape too, so only a plain swatch is known by its colour.
      colour: swatch?.querySelector("rect") ? swatch.getAttribute("fill")! : undefined,
      drawing: swatch ? nested(swatch, 12) : text(label),
    };
  });
}

/** Plot throws plain errors for options that it cannot use. */
export function asInputError<T>(usePlot: () => T): T {
  try {
    return usePlot();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw Object.assign(new InputError(`Plot cannot draw this: ${messageOf(cause)}`), { cause });
  }
}

/** Plot's `style`, a string or an object, as CSS properties. */
export function styleOf(style: Plot.PlotOptions["style"]): Record<string, string> {
  const entries = typeof style === "string"
    ? [...style.matchAll(/([\w-]+)\s*:\s*([^;]+)/g)].map(([, name, value]) => [name, value.trim()])
    : Object.entries(expectRecord(style ?? {}, "style"));
  return Object.fromEntries(entries.map(([name, value]) => [
    String(name).replace(/[A-Z]/g, "-$&").toLowerCase(),
    typeof value === "number" && /size/i.test(String(name)) ? `${value}px` : String(value),
  ]));
}

/** The size of a chart's text, in pixels. */
export function fontSizeOf(style: Plot.PlotOptions["style"]): number {
  return pixelsOf(styleOf(style)["font-size"], 12);
}

/** A CSS font size. `inherited` also stands in for a size that has no number, such as "larger". */
export function pixelsOf(size: unknown, inherited: number): number {
  if (typeof size !== "string") return Number(size) || inherited;
  const units: Record<string, number> = { em: inherited, "%": inherited / 100, rem: 16, pt: 4 / 3 };
  return parseFloat(size) * (units[size.replace(/^[\d.]+/, "")] ?? 1) || inherited;
}

/** A nested SVG has no background of its own, so that becomes a rectangle. */
export function applyStyle(
  svg: Element,
  { background, "background-color": fill = background, ...rest }: Record<string, string>,
): void {
  const css = Object.entries(rest).map(([name, value]) => `${name}:${value}`).join(";");
  if (css) svg.setAttribute("style", css);
  if (!fill) return;
  const rectangle = svg.ownerDocument.createElementNS(svg.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ width: "100%", height: "100%", fill })) {
    rectangle.setAttribute(name, value);
  }
  svg.prepend(rectangle);
}

/** One of Plot's SVGs, fit to go inside another. */
export function nested(svg: Element, fontSize: number): Drawing {
  // Plot's style sheet is for a page; it would size this SVG by the outer one.
  for (const child of svg.children) if (child.localName === "style") child.remove();
  svg.setAttribute("font-family", FONT);
  svg.setAttribute("font-size", String(fontSize));
  if (!svg.hasAttribute("overflow")) svg.setAttribute("overflow", "visible");
  // Figures are always light.
  const whole = svg.outerHTML.replaceAll("var(--plot-background)", COLOURS.paper);
  const markup = whole.includes("light-dark(")
    ? whole.replace(/(?<=="|:)light-dark\(\s*([^,()]+(?:\([^()]*\))?)\s*,[^";]*\)/g, "$1")
    : whole;
  return {
    width: Number(svg.getAttribute("width")),
    height: Number(svg.getAttribute("height")),
    markup,
  };
}
