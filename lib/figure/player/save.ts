// Players import this file only when they are saved.

import { saveAs } from "../../system/files.ts";
import { toGif } from "../export/pictures.ts";
import { type SaveOptions, saveOptions } from "../export/options.ts";
import { captionedFrames, type Frame, type Reel, unpackFrames } from "./frames.ts";

export function savePlayer(
  path: string,
  html: () => string,
  { frames, delay, fontSize }: Omit<Reel, "packed"> & { frames: readonly Frame[] },
  options: SaveOptions | undefined,
): Promise<void> {
  const { scale } = saveOptions(options, path, ".gif");
  const gif = (): Promise<Uint8Array> =>
    toGif(captionedFrames(frames, fontSize, false), delay, scale);
  return saveAs(path, { ".html": html, ".gif": gif });
}

/** The GIF for a blog, which is laid out for a phone. */
export function blogGif({ packed, delay, fontSize }: Reel): Promise<Uint8Array> {
  return toGif(captionedFrames(unpackFrames(packed), fontSize, true), delay, 1.5);
}
