// A figure's title, legend, body and caption, from top to bottom, as one SVG.
import { refuse } from "../base/expect.ts";
import { escapeMarkup } from "../base/markup.ts";
import { COLOURS, FONT } from "../display/theme.ts";
import { type Description, type Drawn, refuseSize, type Titles } from "./description.ts";
import { type Drawing, moved, PHONE_WIDTH, stack, text, zoomed } from "./svg/drawing.ts";
import type { Image } from "./svg/image_html.ts";
import { drawLegend } from "./svg/legend.ts";

export const PADDING = 16;
const NARROWEST_TEXT = 400;
const SMALLEST_BODY = 40;

/** Everything is laid out for this size of text, and then enlarged as a whole. */
const FONT_SIZE = 12;

export function zoomOf({ fontSize = FONT_SIZE }: { fontSize?: number }): number {
  const isSize = typeof fontSize === "number" && fontSize >= 4 && fontSize <= 96;
  return isSize ? fontSize / FONT_SIZE : refuse("fontSize to be a number from 4 to 96", fontSize);
}

/** The text wraps at the body's width, unless that is very small. */
export function compose(titles: Titles, drawn: Drawn, isPhone = false): Drawing {
  const zoom = zoomOf(titles);
  const least = (isPhone ? PHONE_WIDTH : NARROWEST_TEXT) / Math.max(1, zoom);
  return zoomed(stacked(titles, drawn, Math.max(drawn.body.width, least)), zoom);
}

function stacked(
  { title = "", subtitle = "", caption = "" }: Titles,
  { body, keys }: Drawn,
  wrap: number,
): Drawing {
  const faint = { size: 13, colour: COLOURS.faint, wrap };
  const head = stack([text(title, { size: 17, bold: true, wrap }), text(subtitle, faint)], 1);
  return stack([head, drawLegend(keys, wrap), body, text(caption, faint)], 10);
}

/** Lays a figure out to fill a size, padding included. Without a height, it takes what it needs. */
export function composeAt(
  description: Description,
  size: { width: number; height?: number },
): { drawn: Drawn; content: Drawing } {
  const zoom = zoomOf(description);
  const inner = (side: number): number => (side - 2 * PADDING) / zoom;
  const width = inner(size.width);
  if (width < SMALLEST_BODY) refuseSize("the figure");
  let drawn = description.draw({ width });
  let { height } = drawn.body;
  if (size.height !== undefined) {
    height += inner(size.height) - stacked(description, drawn, width).height;
    if (height < SMALLEST_BODY) refuseSize("the title and the legend");
    drawn = description.draw({ width, height });
  }
  const [across, down] = [width - drawn.body.width, height - drawn.body.height];
  const body = { ...moved(drawn.body, Math.floor(across / 2), Math.floor(down / 2)), height };
  const content = stacked(description, { ...drawn, body }, width);
  if (Math.min(across, down) < -1 || content.width > width + PADDING / zoom) {
    refuseSize("the figure");
  }
  const exact = {
    width: size.width - 2 * PADDING,
    ...size.height && { height: size.height - 2 * PADDING },
  };
  return { drawn, content: { ...zoomed(content, zoom), ...exact } };
}

export function toSvg(content: Drawing, alt: string, zoom = 1): Image {
  const width = Math.ceil(content.width) + 2 * PADDING;
  const height = Math.ceil(content.height) + 2 * PADDING;
  const { markup, tips } = moved(content, PADDING, PADDING);
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
    `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ` +
    `font-family="${FONT}" color="${COLOURS.ink}"><title>${escapeMarkup(alt)}</title>` +
    `<rect width="${width}" height="${height}" rx="6" fill="${COLOURS.paper}"/>${markup}</svg>`;
  return { svg: tidy(svg), width, height, zoom, tips };
}

/** Plot numbers its ids across all figures, and XML forbids most control characters. */
function tidy(svg: string): string {
  const ids = new Map<string, number>();
  return svg
    .replace(/( id="|url\(#)(plot-[a-z]+-\d+)/g, (_, start, id) => {
      if (!ids.has(id)) ids.set(id, ids.size);
      return `${start}part-${ids.get(id)}`;
    })
    .replace(/[^\t\n\r -~\xa0-\ufffd]/g, "\ufffd").toWellFormed();
}
