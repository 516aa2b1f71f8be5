// Figures import this file only when they are saved, so that drawing needs no file system.
import { saveAs } from "../../system/files.ts";

export function saveFigure(path: string, svg: string): Promise<void> {
  return saveAs(path, { ".svg": () => svg, ".png": () => toPng(svg) });
}

export function savePlayer(
  path: string,
  html: string,
  frames: () => readonly string[],
  delay: number,
): Promise<void> {
  return saveAs(path, {
    ".html": () => html,
    ".gif": async () => (await import("./gif.ts")).toGif(frames(), delay),
  });
}

export async function toPng(svg: string): Promise<Uint8Array> {
  const { rasterize } = await import("./raster.ts");
  return (await rasterize(svg, 2)).png;
}
