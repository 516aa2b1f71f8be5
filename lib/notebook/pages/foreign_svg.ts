/// <reference lib="dom" />
// SVG from other libraries is written for a web page. As the source of an img, it has to be whole XML.
import { DOMParser } from "linkedom";
import { escapeMarkup } from "../../base/markup.ts";
import { figure } from "../../figure/figure.ts";
import { legendParts, nested } from "../../figure/svg/draw_plot.ts";
import type { Picture } from "./pictures.ts";

const NAMESPACES = {
  xmlns: "http://www.w3.org/2000/svg",
  "xmlns:xlink": "http://www.w3.org/1999/xlink",
};

export function standAloneSvg(markup: string): Picture {
  const isWhole = /<svg[^>]*\sxmlns=/.test(markup);
  const svg = isWhole ? undefined : parse(markup, "text/html").querySelector("svg");
  for (const [name, value] of Object.entries(NAMESPACES)) svg?.setAttribute(name, value);
  return { kind: "svg", bytes: new TextEncoder().encode(svg ? xmlOf(svg) : markup) };
}

/** What Observable Plot draws in a user's own document, as one picture with its titles and legends. */
export function plotAsPicture(markup: string): { picture: Picture; alt: string } | undefined {
  if (!/^\s*<(?:svg|figure)\b[^>]*\sclass="plot-[^]*<\/(?:svg|figure)>\s*$/.test(markup)) {
    return undefined;
  }
  const root =
    parse(xmlOf(parse(markup, "text/html").documentElement), "image/svg+xml").documentElement;
  const parts = root.localName === "svg" ? [root] : [...root.children];
  const [title, subtitle, caption] = ["h2", "h3", "figcaption"]
    .map((tag) => parts.find(({ localName }) => localName === tag)?.textContent ?? undefined);
  const drawn = parts.filter(({ localName }) => localName === "svg" || localName === "div");
  const body = nested(drawn.pop()!, 10);
  const keys = drawn.flatMap(legendParts);
  const { svg, alt } = figure({ title, subtitle, caption, draw: () => ({ body, keys }) });
  return { picture: standAloneSvg(svg), alt };
}

function parse(markup: string, type: "text/html" | "image/svg+xml"): Document {
  return new DOMParser().parseFromString(markup, type) as unknown as Document;
}

/** linkedom writes HTML with & and < as they are, which XML does not allow. */
function xmlOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return escapeMarkup(node.textContent!);
  if (node.nodeType !== node.ELEMENT_NODE) return "";
  const { localName, attributes, childNodes } = node as Element;
  const written = [...attributes].map(({ name, value }) => ` ${name}="${escapeMarkup(value)}"`);
  return `<${localName}${written.join("")}>${[...childNodes].map(xmlOf).join("")}</${localName}>`;
}
