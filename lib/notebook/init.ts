import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "../system/files.ts";
import { denoConfigFor, HOME } from "../system/home.ts";

/** Copies our notebooks, with what they need to import this copy of the library. */
export async function init(folder: string): Promise<{ written: string[]; kept: string[] }> {
  const target = join(folder, "notebooks");
  const files: Record<string, string> = {};
  for (
    const name of (await readdir(join(HOME, "notebooks"))).filter((name) => name.endsWith(".ipynb"))
      .sort()
  ) {
    files[join(target, name)] = await readFile(join(HOME, "notebooks", name), "utf8");
  }
  const config = denoConfigFor(target);
  if (config) files[join(target, "deno.json")] = config;
  const kept = Object.keys(files).filter(existsSync);
  const written = Object.keys(files).filter((path) => !kept.includes(path));
  await writeWhole(Object.fromEntries(written.map((path) => [path, files[path]])));
  return { written, kept };
}
