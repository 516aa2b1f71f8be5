import gifenc from "gifenc";
import type { Raster } from "./raster.ts";

export type Palette = number[][];

/** gifenc ships no types. */
interface Gifenc {
  quantize(pixels: Uint8Array, colours: number): Palette;
  applyPalette(pixels: Uint8Array, palette: Palette): Uint8Array;
  GIFEncoder(options: { auto: boolean }): {
    writeHeader(): void;
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}

export interface FrameSettings {
  readonly palette: Palette;
  readonly delay: number;
  readonly first: boolean;
  readonly last: boolean;
}

const { GIFEncoder, applyPalette, quantize }: Gifenc = gifenc;

/** One palette serves all frames: each has the legend, which shows every colour. */
export function paletteOf({ pixels }: Raster): Palette {
  return quantize(pixels, 256);
}

/** A frame's bytes. The frames of a GIF, joined in order, are the whole file. */
export function gifFrame(
  { pixels, width, height }: Raster,
  { palette, delay, first, last }: FrameSettings,
): Uint8Array {
  const gif = GIFEncoder({ auto: false });
  if (first) gif.writeHeader();
  gif.writeFrame(applyPalette(pixels, palette), width, height, {
    palette: first ? palette : undefined,
    delay,
    first,
  });
  if (last) gif.finish();
  return gif.bytes();
}
