import gifenc from "gifenc";
import { rasterize } from "./raster.ts";

type Palette = number[][];

/** gifenc ships no types. */
interface Gifenc {
  quantize(pixels: Uint8Array, colours: number): Palette;
  applyPalette(pixels: Uint8Array, palette: Palette): Uint8Array;
  GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: Palette; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}

const { GIFEncoder, applyPalette, quantize }: Gifenc = gifenc;

/** A looping GIF of SVGs that share one size. It rests on the last. */
export async function toGif(svgs: readonly string[], delay: number): Promise<Uint8Array> {
  const gif = GIFEncoder();
  for (const [i, svg] of svgs.entries()) {
    const { width, height, pixels } = await rasterize(svg, 1);
    const palette = quantize(pixels, 256);
    gif.writeFrame(applyPalette(pixels, palette), width, height, {
      palette,
      delay: i === svgs.length - 1 ? 3 * delay : delay,
    });
  }
  gif.finish();
  return gif.bytes();
}
