import { saver } from "../display/kernel.ts";
import { showable } from "../display/showable.ts";
import { type Description, type Drawn, PHONE, type Titles } from "./description.ts";
import type { SaveFigureOptions } from "./export/options.ts";
import { compose, composeAt, toSvg, zoomOf } from "./layout.ts";
import { type Image, imageHtml, narrower } from "./svg/image_html.ts";
import { tipsScript } from "./tips/script.ts";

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
  save(path: string, options?: SaveFigureOptions): Promise<void>;
}

export interface Source extends Description {
  /** The body at its own size. */
  readonly natural: Drawn;
  readonly image: Image;
  /** Kept, so that a figure that is shown twice warns of its tips once. */
  html?: string;
}

/** An enumerable key, so that a copy of the figure has its source too. */
const SOURCE = Symbol("dustdevil.source");

/** The titles that a user asked for take the place of our own. */
export function figure(own: Description, asked: Titles = {}): Figure {
  const { title = own.title, subtitle = own.subtitle, caption = own.caption, fontSize } = asked;
  const description = { title, subtitle, caption, fontSize, draw: own.draw };
  const alt = [title || own.alt, subtitle].filter(Boolean).join(". ") || "Chart";
  const exact = own.width ? composeAt(description, { width: own.width }) : undefined;
  const natural = exact?.drawn ?? own.draw({});
  const image = toSvg(exact?.content ?? compose(description, natural), alt, zoomOf(description));
  const { svg, width, height } = image;
  const svgAt = (size: SaveFigureOptions): string =>
    size.width ?? size.height
      ? toSvg(composeAt(description, { width, ...size }).content, alt).svg
      : svg;
  const save = saver<SaveFigureOptions>(async (path, options) =>
    (await import("./export/save.ts")).saveFigure(path, svgAt, options)
  );
  const source: Source = { ...description, natural, image };
  return shown({ svg, alt, width, height, save, [SOURCE]: source }, () => `Figure: ${alt}`);
}

/** Makes a figure show itself, with `text` for a terminal. */
export function shown<T extends Figure>(made: T, text: () => string): T {
  return showable(made, { html: () => figureHtml(made), text });
}

export function figureHtml(made: Figure): string {
  const source = sourceOf(made);
  if (source.html) return source.html;
  const narrow = narrower(source.image, () => phoneImage(made));
  return source.html = imageHtml(source.image, narrow, made.alt, tipsScript(source.image, narrow));
}

/** The picture for a blog, which has only one for all screens: the one that a page shows on a phone. */
export function blogSvg(made: Figure): string {
  return (narrower(sourceOf(made).image, () => phoneImage(made)) ?? made).svg;
}

function phoneImage(made: Figure): Image {
  const source = sourceOf(made);
  const drawn = source.natural.keepsWidth ? source.natural : source.draw(PHONE);
  return toSvg(compose(source, drawn, true), made.alt, zoomOf(source));
}

export function sourceOf(made: Figure): Source {
  return Reflect.get(made, SOURCE);
}
