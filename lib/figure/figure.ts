import { refuse } from "../base/expect.ts";
import { escapeMarkup } from "../base/markup.ts";
import { saver } from "../display/kernel.ts";
import { showable } from "../display/showable.ts";
import { COLOURS, FONT } from "../display/theme.ts";
import {
  type Drawing,
  flow,
  type Layouts,
  moved,
  PHONE_WIDTH,
  stack,
  text,
  zoomed,
} from "./svg/drawing.ts";
import { imageHtml, narrower } from "./svg/image_html.ts";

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
  /** Writes .svg or .png, by the extension.
   * @throws {InputError} if the file cannot be written. */
  save(path: string, options?: SaveOptions): Promise<void>;
}

/** How to save a picture. */
export interface SaveOptions {
  /** A PNG's or a GIF's pixels for each of the figure's.
   * @default 2 for a PNG, and 1 for a GIF */
  readonly scale?: number;
}

export interface Parts extends Layouts {
  readonly title?: string;
  readonly subtitle?: string;
  readonly legend?: readonly Drawing[];
  readonly caption?: string;
  readonly fontSize?: number;
}

export type Image = Pick<Figure, "svg" | "width" | "height"> & { readonly zoom?: number };

/** By each figure's `save`, which a copy of the figure shares. */
const sources = new WeakMap<Figure["save"], Parts>();

export const PADDING = 16;
const NARROWEST_TEXT = 400;

/** Everything is laid out for this size of text, and then enlarged as a whole. */
const FONT_SIZE = 12;

export function zoomOf({ fontSize = FONT_SIZE }: { fontSize?: number }): number {
  const isSize = typeof fontSize === "number" && fontSize >= 4 && fontSize <= 96;
  return isSize ? fontSize / FONT_SIZE : refuse("fontSize to be a number from 4 to 96", fontSize);
}

/** Lays the parts out from top to bottom. */
export function compose(
  { title = "", subtitle = "", legend = [], body, caption = "", fontSize }: Parts,
  isNarrow = false,
): Drawing {
  const zoom = zoomOf({ fontSize });
  const wrap = Math.max(body.width, (isNarrow ? PHONE_WIDTH : NARROWEST_TEXT) / Math.max(1, zoom));
  const faint = { size: 13, colour: COLOURS.faint, wrap };
  const head = stack([text(title, { size: 17, bold: true, wrap }), text(subtitle, faint)], 1);
  return zoomed(stack([head, flow(legend, 16, wrap, 4), body, text(caption, faint)], 10), zoom);
}

export function toSvg(content: Drawing, alt: string): Image {
  const width = Math.ceil(content.width) + 2 * PADDING;
  const height = Math.ceil(content.height) + 2 * PADDING;
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
    `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ` +
    `font-family="${FONT}" color="${COLOURS.ink}"><title>${escapeMarkup(alt)}</title>` +
    `<rect width="${width}" height="${height}" rx="6" fill="${COLOURS.paper}"/>` +
    `${moved(content, PADDING, PADDING).markup}</svg>`;
  return { svg: tidy(svg), width, height };
}

/** Plot numbers its ids across all figures, and XML forbids most control characters. */
function tidy(svg: string): string {
  const ids = [...new Set(svg.match(/(?<= id=")plot-[a-z]+-\d+/g))];
  return svg
    .replace(/(?<= id="|url\(#)plot-[a-z]+-\d+/g, (id) => `part-${ids.indexOf(id)}`)
    .replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff\p{Cs}]/gu, "\ufffd");
}

/** The title and subtitle that a user asked for take the place of our own. */
export function figure(
  own: Parts,
  asked: Pick<Parts, "title" | "subtitle" | "fontSize"> = {},
): Figure {
  const parts = {
    ...own,
    title: asked.title ?? own.title,
    subtitle: asked.subtitle ?? own.subtitle,
    fontSize: asked.fontSize ?? own.fontSize,
  };
  const alt = [parts.title, parts.subtitle].filter(Boolean).join(". ") || "Chart";
  const { svg, width, height } = toSvg(compose(parts), alt);
  const save = saver(async (path, options) =>
    (await import("./export/save.ts")).saveFigure(path, svg, options)
  );
  const made = showable({ svg, alt, width, height, save }, {
    html: (): string => figureHtml(made),
    text: () => `Figure: ${alt}`,
  });
  sources.set(save, parts);
  return made;
}

export function figureHtml(shown: Figure): string {
  return imageHtml({ ...shown, zoom: zoomOf(partsOf(shown)) }, shown.alt, () => narrowImage(shown));
}

/** The picture for a blog, which has only one for all screens: the one that a page shows on a phone. */
export function blogSvg(shown: Figure): string {
  return narrower({ ...shown, zoom: zoomOf(partsOf(shown)) }, () => narrowImage(shown))?.svg ??
    shown.svg;
}

function narrowImage(shown: Figure): Image {
  const parts = partsOf(shown);
  const content = compose({ ...parts, body: parts.narrow?.() ?? parts.body }, true);
  return { ...toSvg(content, shown.alt), zoom: zoomOf(parts) };
}

/** What a figure was put together from. */
export function partsOf({ save }: Figure): Parts {
  return sources.get(save)!;
}
