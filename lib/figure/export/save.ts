// Figures import this file only when they are saved, so that drawing needs no file system.
import { saveAs } from "../../system/files.ts";
import { captionedFrames, type Reel } from "../player/frames.ts";
import { toGif, toPngs } from "./pictures.ts";

export function saveFigure(path: string, svg: string): Promise<void> {
  return saveAs(path, { ".svg": () => svg, ".png": async () => (await toPngs([svg]))[0] });
}

export function savePlayer(path: string, html: string, reel: Reel): Promise<void> {
  return saveAs(path, { ".html": () => html, ".gif": () => gifOf(reel) });
}

export function gifOf({ packed, delay }: Reel): Promise<Uint8Array> {
  return toGif(captionedFrames(packed), delay);
}
