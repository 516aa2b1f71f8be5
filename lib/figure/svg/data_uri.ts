import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
// Native zlib compresses differently from one processor to the next; committed outputs must not.
import { zlibSync } from "fflate";

/** A PNG as a data URI. With a palette of #rrggbb colours a pixel is one index; without, four bytes. */
export function pngUri(
  width: number,
  pixels: Uint8Array | Uint8ClampedArray,
  palette?: readonly string[],
): string {
  const rowBytes = palette ? width : 4 * width;
  const height = pixels.length / rowBytes;
  // Each row starts with a filter byte, which stays 0.
  const rows = new Uint8Array(height * (rowBytes + 1));
  for (let y = 0; y < height; y++) {
    rows.set(pixels.subarray(y * rowBytes, (y + 1) * rowBytes), y * (rowBytes + 1) + 1);
  }
  const png = Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk(
      "IHDR",
      Buffer.concat([uint32(width), uint32(height), Uint8Array.of(8, palette ? 3 : 6, 0, 0, 0)]),
    ),
    ...palette ? [chunk("PLTE", Buffer.from(palette.join("").replaceAll("#", ""), "hex"))] : [],
    chunk("IDAT", zlibSync(rows)),
    chunk("IEND", new Uint8Array()),
  ]);
  return `data:image/png;base64,${png.toString("base64")}`;
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
