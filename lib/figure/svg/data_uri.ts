import { toBase64 } from "@exodus/bytes/base64.js";
import { encode } from "fast-png";

/**
 * A PNG as a data URI. With a palette of #rrggbb colours, a pixel is one index; without, four bytes.
 * fast-png compresses in JavaScript, so the result does not depend on the processor, as zlib's does.
 */
export function pngUri(
  width: number,
  data: Uint8Array | Uint8ClampedArray,
  colours?: readonly string[],
): string {
  const channels = colours ? 1 : 4;
  const palette = colours?.map((colour) => colour.match(/\w\w/g)!.map((hex) => parseInt(hex, 16)));
  const png = encode({ width, height: data.length / width / channels, data, channels, palette }, {
    zlib: { level: 6 },
  });
  return `data:image/png;base64,${toBase64(png)}`;
}
