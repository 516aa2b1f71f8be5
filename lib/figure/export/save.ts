// Figures import this file only when they are saved, so that drawing needs no file system.
import { saveAs } from "../../system/files.ts";
import { expectSide } from "../options.ts";
import { type SaveFigureOptions, saveOptions } from "./options.ts";
import { toPngs } from "./pictures.ts";

export function saveFigure(
  path: string,
  svgAt: (size: SaveFigureOptions) => string,
  given: SaveFigureOptions | undefined,
): Promise<void> {
  const { scale, ...size } = saveOptions(given, path, ".png", ["width", "height"]);
  expectSide(size.width, "width");
  expectSide(size.height, "height");
  return saveAs(path, {
    ".svg": () => svgAt(size),
    ".png": async () => (await toPngs([svgAt(size)], { scale }))[0],
  });
}
