// Players import this file only when they are saved.

import { saveAs } from "../../system/files.ts";
import { toGif } from "../export/pictures.ts";
import { scaleIn } from "../export/save.ts";
import type { SaveOptions } from "../figure.ts";
import { captionedFrames, type Reel } from "./frames.ts";

export function savePlayer(
  path: string,
  html: string,
  reel: Reel,
  options: SaveOptions | undefined,
): Promise<void> {
  const scale = scaleIn(options, path, ".gif");
  return saveAs(path, { ".html": () => html, ".gif": () => gifOf(reel, { scale }) });
}

export function gifOf(
  reel: Reel,
  { scale, isNarrow = false }: { scale?: number; isNarrow?: boolean },
): Promise<Uint8Array> {
  return toGif(captionedFrames(reel, isNarrow), reel.delay, scale);
}
