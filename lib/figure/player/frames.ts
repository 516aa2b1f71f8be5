// A player's frames, in the form in which its HTML carries them.

import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { compose, type Image, PADDING, toSvg, zoomOf } from "../figure.ts";
import { toBase64 } from "../svg/data_uri.ts";
import { type Drawing, sizeOf, zoomed } from "../svg/drawing.ts";

interface Frame {
  readonly svg: string;
  /** The same for a phone, if it is too wide for one. */
  readonly narrow?: string;
  readonly caption: string;
}

/** All that a GIF is made from. A player's element has it as JSON, in `data-reel`. */
export interface Reel {
  /** The frames as JSON, deflated, in base64. */
  readonly packed: string;
  readonly delay: number;
  readonly fontSize?: number;
}

export function packFrames(frames: readonly Frame[]): string {
  return toBase64(zlibSync(strToU8(JSON.stringify(frames))));
}

/** Frames of different sizes would make the picture jump. */
export function atOneSize(drawings: readonly Drawing[], alts: readonly string[]): Image[] {
  const width = Math.max(...drawings.map(({ width }) => width));
  const height = Math.max(...drawings.map(({ height }) => height));
  return drawings.map(({ markup }, i) => toSvg({ markup, width, height }, alts[i] ?? ""));
}

/** The packed frames as SVGs, each with its caption drawn under it. */
export function captionedFrames({ packed, fontSize }: Reel, isNarrow: boolean): string[] {
  const frames: Frame[] = JSON.parse(strFromU8(unzlibSync(strToU8(atob(packed), true))));
  const drawings = frames.map(({ svg: wide, narrow = wide, caption }) => {
    const svg = isNarrow ? narrow : wide;
    const [width, height] = sizeOf(svg).map((side) => side - 2 * PADDING);
    const markup = `<g transform="translate(${-PADDING},${-PADDING})">${svg}</g>`;
    const body = zoomed({ width, height, markup }, 1 / zoomOf({ fontSize }));
    return compose({ caption, fontSize }, { body, keys: [] }, isNarrow);
  });
  return atOneSize(drawings, []).map(({ svg }) => svg);
}
