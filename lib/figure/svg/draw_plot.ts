import * as Plot from "@observablehq/plot";
import { COLOURS, FONT } from "../../display/theme.ts";
import { type Element, plotDocument } from "./document.ts";
import { type Drawing, moved, text } from "./drawing.ts";
import { keyEntry } from "./legend.ts";

export interface Plotted {
  readonly chart: Drawing;
  /** The legends that the options asked for. */
  readonly legends: Drawing[];
  colourOf(value: unknown): string | undefined;
}

/** Runs Plot without a browser. Titles are left out: Plot would write them in HTML. */
export function drawPlot(options: Plot.PlotOptions): Plotted {
  const plotted = Plot.plot({
    ...options,
    title: undefined,
    subtitle: undefined,
    caption: undefined,
    figure: undefined,
    document: plotDocument() as Plot.PlotOptions["document"],
  });
  const root = plotted as unknown as Element;
  const parts = root.localName === "svg" ? [root] : [...root.children];
  return {
    chart: nested(parts.pop()!, 12),
    legends: parts.flatMap((legend) =>
      legend.localName === "svg" ? [moved(nested(legend, 11), 8, 0)] : swatches(legend)
    ),
    colourOf: (value) => plotted.scale("color")?.apply(value),
  };
}

function nested(svg: Element, fontSize: number): Drawing {
  // Plot's style sheet is for a page; it would size this SVG by the outer one.
  for (const sheet of svg.querySelectorAll("style")) sheet.remove();
  svg.setAttribute("font-family", FONT);
  svg.setAttribute("font-size", String(fontSize));
  svg.setAttribute("overflow", "visible");
  return {
    width: Number(svg.getAttribute("width")),
    height: Number(svg.getAttribute("height")),
    markup: svg.outerHTML.replaceAll("var(--plot-background)", COLOURS.paper),
  };
}

/** Plot writes these legends in HTML: a span for each entry, with a small SVG and a label. */
function swatches(legend: Element): Drawing[] {
  return [...legend.children].filter(({ localName }) => localName !== "style").map((entry) => {
    const [swatch] = entry.querySelectorAll("svg");
    return swatch ? keyEntry(nested(swatch, 12), entry.textContent) : text(entry.textContent);
  });
}

/** A chart's own options under the user's: scales merge key by key, and marks are added on top. */
export function overridden(own: Plot.PlotOptions, overrides: Plot.PlotOptions): Plot.PlotOptions {
  const merged: Record<string, unknown> = { ...own };
  for (const [key, value] of Object.entries(overrides)) {
    const base = merged[key];
    if (key === "marks") merged.marks = [own.marks, value];
    else if (typeof base === "object" && typeof value === "object" && value) {
      merged[key] = { ...base, ...value };
    } else if (value !== undefined) merged[key] = value;
  }
  return merged;
}
