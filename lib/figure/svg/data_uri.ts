import { encode } from "fast-png";
import { strFromU8, strToU8 } from "fflate";

/** The explorer runs this in browsers, where a Uint8Array may lack its own `toBase64`. */
export function toBase64(data: string | Uint8Array): string {
  return btoa(strFromU8(typeof data === "string" ? strToU8(data) : data, true));
}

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
