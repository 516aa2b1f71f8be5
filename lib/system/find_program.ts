import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

export const IS_WINDOWS: boolean = process.platform === "win32";

/** The full path of a program in these folders, or on PATH. */
export function findProgram(
  name: string,
  folders: readonly string[] = (process.env.PATH ?? "").split(delimiter),
): string | undefined {
  const endings = IS_WINDOWS ? [".exe", ".bat"] : [""];
  return folders.filter(Boolean).flatMap((folder) =>
    endings.map((ending) => join(folder, name + ending))
  ).find(existsSync);
}
