import { refuse } from "../base/expect.ts";
import { escapeMarkup } from "../base/markup.ts";
import { saver } from "../display/kernel.ts";
import { showable } from "../display/showable.ts";
import { COLOURS, FONT } from "../display/theme.ts";
import { type Description, type Drawn, PHONE, type Titles } from "./description.ts";
import { type Drawing, moved, PHONE_WIDTH, stack, text, zoomed } from "./svg/drawing.ts";
import { imageHtml, narrower } from "./svg/image_html.ts";
import { drawLegend } from "./svg/legend.ts";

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

export type Image = Pick<Figure, "svg" | "width" | "height"> & { readonly zoom?: number };

/** A figure's description, and that drawn at its own size. */
export type Source = Description & { readonly natural: Drawn };

/** An enumerable key, so that a copy of the figure has its source too. */
const SOURCE = Symbol("dustdevil.source");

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
  { title = "", subtitle = "", caption = "", fontSize }: Titles,
  { body, keys }: Drawn,
  isNarrow = false,
): Drawing {
  const zoom = zoomOf({ fontSize });
  const wrap = Math.max(body.width, (isNarrow ? PHONE_WIDTH : NARROWEST_TEXT) / Math.max(1, zoom));
  const faint = { size: 13, colour: COLOURS.faint, wrap };
  const head = stack([text(title, { size: 17, bold: true, wrap }), text(subtitle, faint)], 1);
  return zoomed(stack([head, drawLegend(keys, wrap), body, text(caption, faint)], 10), zoom);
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
export function figure(own: Description, asked: Titles = {}): Figure {
  const { title = own.title, subtitle = own.subtitle, caption = own.caption, fontSize } = asked;
  const source = { title, subtitle, caption, fontSize, draw: own.draw, natural: own.draw({}) };
  const alt = [title, subtitle].filter(Boolean).join(". ") || "Chart";
  const { svg, width, height } = toSvg(compose(source, source.natural), alt);
  const save = saver(async (path, options) =>
    (await import("./export/save.ts")).saveFigure(path, svg, options)
  );
  return shown({ svg, alt, width, height, save, [SOURCE]: source }, () => `Figure: ${alt}`);
}

/** Makes a figure show itself, with `text` for a terminal. */
export function shown<T extends Figure>(made: T, text: () => string): T {
  return showable(made, { html: () => figureHtml(made), text });
}

export function figureHtml(made: Figure): string {
  return imageHtml({ ...made, zoom: zoomOf(sourceOf(made)) }, made.alt, () => narrowImage(made));
}

/** The picture for a blog, which has only one for all screens: the one that a page shows on a phone. */
export function blogSvg(made: Figure): string {
  return (narrower({ ...made, zoom: zoomOf(sourceOf(made)) }, () => narrowImage(made)) ?? made).svg;
}

function narrowImage(made: Figure): Image {
  const source = sourceOf(made);
  const drawn = source.natural.keepsWidth ? source.natural : source.draw(PHONE);
  return { ...toSvg(compose(source, drawn, true), made.alt), zoom: zoomOf(source) };
}

export function sourceOf(made: Figure): Source {
  return Reflect.get(made, SOURCE);
}
