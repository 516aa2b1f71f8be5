// Figures import this file only when they are saved, so that drawing needs no file system.
import { usedOptions } from "../../base/arguments.ts";
import { refuse } from "../../base/expect.ts";
import { saveAs } from "../../system/files.ts";
import { toPngs } from "./pictures.ts";

export function saveFigure(
  path: string,
  svg: string,
  options: { scale?: number } | undefined,
): Promise<void> {
  const scale = scaleIn(options, path, ".png");
  return saveAs(path, {
    ".svg": () => svg,
    ".png": async () => (await toPngs([svg], { scale }))[0],
  });
}

/** `save` was released with one parameter, so what is no object of options stays ignored. */
export function scaleIn(
  given: { scale?: number } | undefined,
  path: string,
  extension: string,
): number | undefined {
  if (given?.constructor !== Object) return undefined;
  const { scale } = usedOptions(
    given,
    ["scale"],
    "option",
    () => !`${path}`.toLowerCase().endsWith(extension),
  );
  const isScale = scale === undefined ||
    (typeof scale === "number" && scale >= 0.1 && scale <= 100);
  return isScale ? scale : refuse("scale to be a number from 0.1 to 100", scale);
}
