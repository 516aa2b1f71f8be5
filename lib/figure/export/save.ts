// Figures import this file only when they are saved, so that drawing needs no file system.
import { saveAs } from "../../system/files.ts";
import { toPngs } from "./pictures.ts";

export function saveFigure(path: string, svg: string): Promise<void> {
  return saveAs(path, { ".svg": () => svg, ".png": async () => (await toPngs([svg]))[0] });
}
