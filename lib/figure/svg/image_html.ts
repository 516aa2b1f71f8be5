import { toBase64 } from "@exodus/bytes/base64.js";
import { escapeMarkup } from "../../base/markup.ts";
import { type Drawing, PHONE_WIDTH } from "./drawing.ts";

/** A whole SVG. */
export interface Image extends Pick<Drawing, "width" | "height" | "tips"> {
  readonly svg: string;
  /** How much its text is enlarged. */
  readonly zoom: number;
}

const SMALLEST_TEXT = 9;
/** Screens up to this width get the narrow layout. */
const PHONE_SCREEN = 600;

/**
 * An img, since an untrusted notebook hides SVG outputs but shows an img that holds one. It shrinks
 * to fit until its smallest text would be too small to read, and from there it scrolls.
 */
export function imageHtml(
  wide: Image,
  narrow: Image | undefined,
  alt: string,
  script = "",
): string {
  // An inline style has no media queries. The middle term is huge or negative, so it picks an end.
  const least = narrow
    ? `clamp(${leastWidth(narrow)}px,(100vw - ${PHONE_SCREEN}px)*999,${leastWidth(wide)}px)`
    : `${leastWidth(wide)}px`;
  const source = narrow
    ? `<source media="(max-width:${PHONE_SCREEN}px)" ` +
      `srcset="${svgUri(narrow)}" width="${narrow.width}">`
    : "";
  const image = `<img src="${svgUri(wide)}" alt="${escapeMarkup(alt)}" ` +
    `width="${wide.width}" style="max-width:100%;min-width:${least};height:auto">`;
  return `<div${
    script && ' class="dustdevil-tips"'
  } style="overflow-x:auto;padding:1px"><picture>${source}${image}</picture>${script}</div>`;
}

/** The layout for a phone, if the wide one is too wide and that one is better. */
export function narrower(wide: Image, layOutNarrow: () => Image): Image | undefined {
  const narrow = leastWidth(wide) > PHONE_WIDTH ? layOutNarrow() : undefined;
  return narrow && leastWidth(narrow) < leastWidth(wide) ? narrow : undefined;
}

function leastWidth({ svg, width, zoom }: Image): number {
  const sizes = new Set(
    Array.from(svg.matchAll(/font-size(?:="|:)([\d.]+)(?:px)?[";]/g), ([, size]) => Number(size)),
  );
  return Math.min(width, Math.ceil(width * SMALLEST_TEXT / zoom / Math.min(12, ...sizes)));
}

function svgUri({ svg }: Image): string {
  return `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(svg))}`;
}
