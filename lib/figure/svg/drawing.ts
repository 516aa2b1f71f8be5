// Just enough layout to put titles, legends and Plot's SVGs together.
import { escapeMarkup } from "../../base/markup.ts";
import { columnsOf } from "../../base/terminal_width.ts";
import { COLOURS } from "../../display/theme.ts";
import type { Region } from "./region.ts";

/** SVG markup whose top left corner is at the origin. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
  /** For a drawing by Plot: its element, which the explorer shows. */
  readonly element?: unknown;
  /** What it tells the pointer. Only HTML needs that, so it is worked out on demand. */
  readonly tips?: () => Region[];
}

export interface TextStyle {
  readonly size?: number;
  readonly colour?: string;
  readonly bold?: boolean;
  /** The width at which lines wrap. */
  readonly wrap?: number;
}

function emsOf(letter: string): number {
  if (columnsOf(letter) === 2 || /[MWmw%@]/.test(letter)) return 0.98;
  return /[ .,:;'!|()ijlftr]/.test(letter) ? 0.32 : /[A-Z&]/.test(letter) ? 0.72 : 0.58;
}

const ASCII_EMS = Array.from({ length: 128 }, (_, code) => emsOf(String.fromCharCode(code)));

/** A slightly generous guess: the reader's font is not known. */
export function textWidth(text: string, size: number, bold = false): number {
  let ems = 0;
  for (const letter of text) ems += ASCII_EMS[letter.charCodeAt(0)] ?? emsOf(letter);
  return Math.ceil(ems * size * (bold ? 1.06 : 1));
}

export function text(content: string, style: TextStyle = {}): Drawing {
  const { size = 12, colour = COLOURS.ink, bold = false, wrap = Infinity } = style;
  const lines: string[] = [];
  // A word that is wider than a line is broken between letters.
  const piecesOf = (word: string): string[] => {
    if (textWidth(word, size, bold) <= wrap) return [word];
    const pieces = [""];
    for (const { segment } of new Intl.Segmenter().segment(word)) {
      if (textWidth(pieces.at(-1) + segment, size, bold) > wrap) pieces.push(segment);
      else pieces[pieces.length - 1] += segment;
    }
    return pieces;
  };
  for (const word of content.split(/\s+/).filter(Boolean).flatMap(piecesOf)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size, bold) <= wrap) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const leading = Math.round(size * 1.4);
  const font = `font-size="${size}" fill="${colour}"${bold ? ' font-weight="700"' : ""}`;
  return {
    width: Math.max(0, ...lines.map((line) => textWidth(line, size, bold))),
    height: lines.length * leading,
    markup: lines.map((line, i) =>
      `<text y="${i * leading + size}" ${font}>${escapeMarkup(line)}</text>`
    ).join(""),
  };
}

export function moved({ width, height, markup, tips }: Drawing, x: number, y: number): Drawing {
  return {
    width: width + x,
    height: height + y,
    markup: `<g transform="translate(${x},${y})">${markup}</g>`,
    tips: mapBoxes(tips, ([left, top, ...size]) => [left + x, top + y, ...size]),
  };
}

export function zoomed(drawing: Drawing, zoom: number): Drawing {
  const { width, height, markup, tips } = drawing;
  return zoom === 1 ? drawing : {
    width: width * zoom,
    height: height * zoom,
    markup: `<g transform="scale(${zoom})">${markup}</g>`,
    tips: mapBoxes(tips, (box) => box.map((length) => length * zoom)),
  };
}

function mapBoxes(
  tips: Drawing["tips"],
  change: (box: Region["box"]) => Region["box"],
): Drawing["tips"] {
  return tips && (() => tips().map((region) => ({ ...region, box: change(region.box) })));
}

/** The drawings on top of each other, at one origin. */
export function overlay(drawings: readonly Drawing[]): Drawing {
  const tips = drawings.flatMap(({ tips }) => tips ?? []);
  return {
    width: drawings.reduce((most, { width }) => Math.max(most, width), 0),
    height: drawings.reduce((most, { height }) => Math.max(most, height), 0),
    markup: drawings.map(({ markup }) => markup).join(""),
    tips: tips.length > 0 ? () => tips.flatMap((regions) => regions()) : undefined,
  };
}

/** Left to right, starting a new row where the next would pass `wrap`. */
export function flow(
  drawings: readonly Drawing[],
  gap: number,
  wrap = Infinity,
  rowGap: number = gap,
): Drawing {
  let [x, y, bottom] = [0, 0, 0];
  return overlay(
    drawings.filter(({ height }) => height > 0).map((drawing) => {
      if (x > 0 && x + drawing.width > wrap) [x, y] = [0, bottom + rowGap];
      const placed = moved(drawing, x, y);
      [x, bottom] = [placed.width + gap, Math.max(bottom, placed.height)];
      return placed;
    }),
  );
}

export function stack(drawings: readonly Drawing[], gap: number): Drawing {
  return flow(drawings, gap, 0);
}

/** The widths of a figure's contents that fit a phone, and a page on a laptop. */
export const PHONE_WIDTH = 340;
export const PAGE_WIDTH = 860;

/** The width and the height of a figure's SVG. */
export function sizeOf(svg: string): number[] {
  return svg.match(/ width="(\d+)" height="(\d+)"/)!.slice(1).map(Number);
}
