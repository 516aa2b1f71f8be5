// A player's frames, in the form in which its HTML carries them.

import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { compose, type Image, PADDING, type Parts, toSvg } from "../figure.ts";
import { toBase64 } from "../svg/data_uri.ts";
import { sizeOf } from "../svg/drawing.ts";
import type { PlayerSettings } from "./controls.ts";

interface Frame {
  readonly svg: string;
  readonly caption: string;
}

/** All that a GIF is made from. */
export type Reel = Pick<PlayerSettings, "packed" | "delay">;

export function packFrames(frames: readonly Frame[]): string {
  return toBase64(zlibSync(strToU8(JSON.stringify(frames))));
}

/** Frames of different sizes would make the picture jump. */
export function atOneSize(frames: readonly Parts[]): Image[] {
  const drawings = frames.map((parts) => compose(parts));
  const width = Math.max(...drawings.map(({ width }) => width));
  const height = Math.max(...drawings.map(({ height }) => height));
  return drawings.map(({ markup }, i) => toSvg({ markup, width, height }, frames[i].title ?? ""));
}

/** The packed frames as SVGs, each with its caption drawn under it. */
export function captionedFrames(packed: string): string[] {
  const frames: Frame[] = JSON.parse(strFromU8(unzlibSync(strToU8(atob(packed), true))));
  return atOneSize(frames.map(({ svg, caption }) => {
    const [width, height] = sizeOf(svg).map((side) => side - 2 * PADDING);
    const markup = `<g transform="translate(${-PADDING},${-PADDING})">${svg}</g>`;
    return { caption, body: { width, height, markup } };
  })).map(({ svg }) => svg);
}
