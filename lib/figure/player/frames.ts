// A player's frames, in the form in which its HTML carries them.

import { toBase64 } from "@exodus/bytes/base64.js";
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { compose, PADDING, toSvg, zoomOf } from "../layout.ts";
import { type Drawing, sizeOf, zoomed } from "../svg/drawing.ts";
import type { Image } from "../svg/image_html.ts";

export interface Frame {
  readonly svg: string;
  /** The same for a phone, if it is too wide for one. */
  readonly narrow?: string;
  readonly caption: string;
}

/** A player's element has this as JSON, in `data-reel`. A GIF can be made from it. */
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

export function unpackFrames(packed: string): Frame[] {
  return JSON.parse(strFromU8(unzlibSync(strToU8(atob(packed), true))));
}

/** The frames as SVGs, each with its caption drawn under it. */
export function captionedFrames(
  frames: readonly Frame[],
  fontSize: number | undefined,
  isNarrow: boolean,
): string[] {
  const drawings = frames.map(({ svg: wide, narrow = wide, caption }) => {
    const svg = isNarrow ? narrow : wide;
    const [width, height] = sizeOf(svg).map((side) => side - 2 * PADDING);
    // The inner SVG's clip and second background would double the time that resvg takes.
    const inner = svg.replace("<svg ", '<svg overflow="visible" ').replace(/<rect [^>]*>/, "");
    const markup = `<g transform="translate(${-PADDING},${-PADDING})">${inner}</g>`;
    const body = zoomed({ width, height, markup }, 1 / zoomOf({ fontSize }));
    return compose({ caption, fontSize }, { body, keys: [] }, isNarrow);
  });
  return atOneSize(drawings, []).map(({ svg }) => svg);
}
