import { escapeMarkup } from "../base/markup.ts";
import { withinCell } from "../display/kernel.ts";
import { showable } from "../display/showable.ts";
import { COLOURS, FONT } from "../display/theme.ts";
import { toBase64 } from "./svg/data_uri.ts";
import { type Drawing, flow, moved, stack, text } from "./svg/drawing.ts";

/** A chart or a diagram. It shows itself in a notebook. */
export interface Figure {
  /** One stand-alone SVG, with its own background, title and legend. */
  readonly svg: string;
  /** The title and subtitle, as alt text. */
  readonly alt: string;
  /** In CSS pixels. */
  readonly width: number;
  /** In CSS pixels. */
  readonly height: number;
  /** Writes .svg, or .png at twice the size, by the extension. */
  save(path: string): Promise<void>;
}

export interface Parts {
  readonly title?: string;
  readonly subtitle?: string;
  readonly legend?: readonly Drawing[];
  readonly body: Drawing;
  readonly caption?: string;
}

const PADDING = 16;
const NARROWEST_TEXT = 400;

/** Lays the parts out from top to bottom. */
export function compose(
  { title = "", subtitle = "", legend = [], body, caption = "" }: Parts,
): Drawing {
  const wrap = Math.max(body.width, NARROWEST_TEXT);
  const faint = { size: 13, colour: COLOURS.faint, wrap };
  const head = stack([text(title, { size: 17, bold: true, wrap }), text(subtitle, faint)], 1);
  return stack([head, flow(legend, 16, wrap, 4), body, text(caption, faint)], 10);
}

export function toSvg(
  content: Drawing,
  alt: string,
): { svg: string; width: number; height: number } {
  const width = Math.ceil(content.width) + 2 * PADDING;
  const height = Math.ceil(content.height) + 2 * PADDING;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ` +
    `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ` +
    `font-family="${FONT}" color="${COLOURS.ink}"><title>${escapeMarkup(alt)}</title>` +
    `<rect width="${width}" height="${height}" rx="6" fill="${COLOURS.paper}"/>` +
    `${moved(content, PADDING, PADDING).markup}</svg>`;
  return { svg: tidy(svg), width, height };
}

/** Plot numbers its ids across all figures, and XML forbids most control characters. */
function tidy(svg: string): string {
  const ids = [...svg.matchAll(/ id="(plot-[a-z]+-\d+)"/g)].map(([, id]) => id);
  return svg
    .replace(/(?<= id="|url\(#)plot-[a-z]+-\d+/g, (id) => `part-${ids.indexOf(id)}`)
    .replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff\p{Cs}]/gu, "\ufffd");
}

/** The title and subtitle that a user asked for take the place of our own. */
export function figure(own: Parts, asked: Pick<Parts, "title" | "subtitle"> = {}): Figure {
  const parts = {
    ...own,
    title: asked.title ?? own.title,
    subtitle: asked.subtitle ?? own.subtitle,
  };
  const alt = [parts.title, parts.subtitle].filter(Boolean).join(". ") || "Chart";
  const { svg, width, height } = toSvg(compose(parts), alt);
  const save = (path: string): Promise<void> =>
    withinCell(async () => (await import("./export/save.ts")).saveFigure(path, svg));
  const made = { svg, alt, width, height, save };
  return showable(made, { html: () => imageHtml(made), text: () => `Figure: ${alt}` });
}

/** An untrusted notebook hides SVG outputs, but shows an img that holds one. */
export function imageHtml({ svg, alt, width }: Pick<Figure, "svg" | "alt" | "width">): string {
  const source = `data:image/svg+xml;base64,${toBase64(svg)}`;
  return `<img src="${source}" alt="${escapeMarkup(alt)}" width="${width}" ` +
    `style="max-width:100%;height:auto">`;
}
