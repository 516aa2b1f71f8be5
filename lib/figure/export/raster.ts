// Loaded on first use: the renderer and its fonts are 4 MB.
import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly pixels: Uint8Array;
  readonly png: Uint8Array;
}

let fonts: Promise<Uint8Array[]> | undefined;

/** Without a font of its own, resvg drops all text. Pretendard's "latin" files have Hangul and α. */
async function start(): Promise<Uint8Array[]> {
  const read = (specifier: string): Promise<Uint8Array> =>
    readFile(new URL(import.meta.resolve(specifier)));
  // Deno fetches a package only when something is imported from it.
  await import("@fontsource/pretendard/package.json", { with: { type: "json" } });
  await initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));
  return Promise.all(
    [400, 700].map((weight) =>
      read(`@fontsource/pretendard/files/pretendard-latin-${weight}-normal.woff2`)
    ),
  );
}

export async function rasterize(svg: string, zoom: number): Promise<Raster> {
  const fontBuffers = await (fonts ??= start());
  // Browsers and resvg have different names for crisp pixels, and each ignores the other's.
  const renderer = new Resvg(
    svg.replaceAll('image-rendering="pixelated"', 'image-rendering="optimizeSpeed"'),
    {
      fitTo: { mode: "zoom", value: zoom },
      background: "white",
      font: { fontBuffers, defaultFontFamily: "Pretendard", sansSerifFamily: "Pretendard" },
    },
  );
  const image = renderer.render();
  try {
    return { width: image.width, height: image.height, pixels: image.pixels, png: image.asPng() };
  } finally {
    image.free();
    renderer.free();
  }
}
