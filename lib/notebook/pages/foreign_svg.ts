/// <reference lib="dom" />
// SVG from other libraries is written for a web page. As the source of an img, it has to be whole XML.
// domino parses HTML as a browser does, which keeps the capitals in names such as clipPath.
import * as domino from "@mixmark-io/domino";
import { DOMParser } from "linkedom";
import { escapeMarkup } from "../../base/markup.ts";
import { figure } from "../../figure/figure.ts";
import { applyStyle, legendParts, nested, styleOf } from "../../figure/marks/draw_plot.ts";
import { dataUri, type Picture } from "./pictures.ts";

/** The style sheet of every chart from Observable Plot sets this, whatever the chart's class is. */
const PLOT_STYLE = "--plot-background:";

export function standAloneSvg(markup: string): Picture {
  const isFile = /^\s*<(?:\?xml|!DOCTYPE)[^]*\sxmlns=/.test(markup);
  const svg = isFile ? undefined : bodyOf(markup).querySelector("svg");
  return asPicture(svg ? xmlOf(svg) : markup);
}

export function hasPlots(markup: string): boolean {
  return markup.includes(PLOT_STYLE) && markup.includes("<svg");
}

/** The HTML, with each chart that Plot drew in a user's own document as one image, with its titles and legends. */
export function withPlotsAsImages(html: string): string {
  if (!hasPlots(html)) return html;
  return withSvgsReplaced(html, (svg) => {
    if (!svg.querySelector("style")?.textContent?.includes(PLOT_STYLE)) return;
    const parent = svg.parentElement!;
    const isPlotsFigure = parent.localName === "figure" && /-figure\b/.test(parent.className);
    const root = isPlotsFigure ? parent : svg;
    const { svg: drawn, alt } = plotFigure(root);
    root.outerHTML = `<figure><div>${imageHtml(drawn, alt)}</div></figure>`;
  });
}

/** The HTML, with each inline SVG as an image. */
export function withSvgsAsImages(html: string): string {
  if (!html.includes("<svg")) return html;
  return withSvgsReplaced(html, (svg) => {
    svg.outerHTML = imageHtml(xmlOf(svg), svg.getAttribute("aria-label") ?? "");
  });
}

function withSvgsReplaced(html: string, replace: (svg: Element) => void): string {
  const body = bodyOf(html);
  Array.from(body.querySelectorAll("svg")).filter((svg) => !svg.parentElement!.closest("svg"))
    .forEach(replace);
  return body.innerHTML;
}

function plotFigure(element: Element): { svg: string; alt: string } {
  const { documentElement: root } = new DOMParser()
    .parseFromString(xmlOf(element), "image/svg+xml") as unknown as Document;
  const parts = root.localName === "svg" ? [root] : [...root.children];
  const [title, subtitle, caption] = ["h2", "h3", "figcaption"]
    .map((tag) => parts.find(({ localName }) => localName === tag)?.textContent ?? undefined);
  const drawn = parts.filter(({ localName }) => localName === "svg" || localName === "div");
  const chart = drawn.pop()!;
  applyStyle(chart, styleOf(chart.getAttribute("style")));
  const [body, keys] = [nested(chart, 10), drawn.flatMap(legendParts)];
  return figure({ title, subtitle, caption, draw: () => ({ body, keys }) });
}

function imageHtml(svg: string, alt: string): string {
  return `<img src="${dataUri(asPicture(svg))}" alt="${escapeMarkup(alt)}">`;
}

function asPicture(svg: string): Picture {
  return { kind: "svg", bytes: new TextEncoder().encode(svg) };
}

function bodyOf(html: string): HTMLElement {
  const { createDocument } = domino as unknown as { createDocument(html: string): Document };
  return createDocument(`<body>${html}`).body;
}

/** An element declares its namespace where that changes, as it does inside a foreignObject. */
function xmlOf(node: Node, outerNamespace?: string | null): string {
  if (node.nodeType === node.TEXT_NODE) return escapeMarkup(node.textContent!);
  if (node.nodeType !== node.ELEMENT_NODE) return "";
  const { localName, namespaceURI, attributes, childNodes } = node as Element;
  const all = {
    ...Object.fromEntries(Array.from(attributes, ({ name, value }) => [name, value])),
    ...namespaceURI !== outerNamespace && { xmlns: namespaceURI! },
    ...!outerNamespace && { "xmlns:xlink": "http://www.w3.org/1999/xlink" },
  };
  const written = Object.entries(all).map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`);
  const children = Array.from(childNodes, (child) => xmlOf(child, namespaceURI));
  return `<${localName}${written.join("")}>${children.join("")}</${localName}>`;
}
