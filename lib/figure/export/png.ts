import pngjs from "pngjs";
import type { Raster } from "./raster.ts";

/** pngjs ships no types. */
interface Pngjs {
  PNG: { sync: { write(image: object, options: object): Uint8Array } };
}

const { PNG }: Pngjs = pngjs;

/**
 * Figures have flat colours, which compress best with no filter and zlib's default strategy. The
 * renderer's own encoder has no such settings: it is slower, and its files are larger.
 */
export function toPng({ width, height, pixels }: Raster): Uint8Array {
  const options = { filterType: 0, deflateLevel: 6, deflateStrategy: 0 };
  return PNG.sync.write({ width, height, data: pixels }, options);
}
