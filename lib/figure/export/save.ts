// Figures import this file only when they are saved, so that drawing needs no file system.
import { usedOptions } from "../../base/arguments.ts";
import { refuse } from "../../base/expect.ts";
import { saveAs } from "../../system/files.ts";
import type { SaveFigureOptions } from "../figure.ts";
import { expectSide } from "../options.ts";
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

/**
 * `scale` is only for a path with that extension. `save` was released with one parameter, so what is no
 * object of options stays ignored.
 */
export function saveOptions(
  given: SaveFigureOptions | undefined,
  path: string,
  extension: string,
  others: readonly string[] = [],
): SaveFigureOptions {
  if (given?.constructor !== Object) return {};
  const isUnused = (key: string): boolean =>
    key === "scale" && !`${path}`.toLowerCase().endsWith(extension);
  const options = usedOptions(given, ["scale", ...others], "option", isUnused);
  const { scale = 1 } = options;
  const isScale = typeof scale === "number" && scale >= 0.1 && scale <= 100;
  return isScale ? options : refuse("scale to be a number from 0.1 to 100", scale);
}
