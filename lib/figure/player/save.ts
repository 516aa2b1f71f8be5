// Players import this file only when they are saved.

import { saveAs } from "../../system/files.ts";
import { toGif } from "../export/pictures.ts";
import { captionedFrames, type Reel } from "./frames.ts";

export function savePlayer(path: string, html: string, reel: Reel): Promise<void> {
  return saveAs(path, { ".html": () => html, ".gif": () => gifOf(reel) });
}

export function gifOf({ packed, delay }: Reel): Promise<Uint8Array> {
  return toGif(captionedFrames(packed), delay);
}
