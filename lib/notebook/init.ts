import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { writeWhole } from "../system/files.ts";
import { HOME, IS_CLONE } from "../system/home.ts";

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
  const config = configFor(resolve(target));
  if (config) files[join(target, "deno.json")] = JSON.stringify(config, null, 2) + "\n";
  const kept = Object.keys(files).filter(existsSync);
  const written = Object.keys(files).filter((path) => !kept.includes(path));
  await writeWhole(Object.fromEntries(written.map((path) => [path, files[path]])));
  return { written, kept };
}

/** What the kernel needs in order to find "dustdevil", unless a node_modules above has it. */
function configFor(target: string): object | undefined {
  if (IS_CLONE) {
    // Before 2.8, Deno refuses a link to a folder that has a package.json, unless it uses node_modules.
    const nodeModulesDir = /^2\.[5-7]\./.test(Deno.version.deno) ? "auto" : undefined;
    return {
      links: [relative(target, HOME)],
      imports: { dustdevil: "jsr:@dustdevil/dustdevil" },
      nodeModulesDir,
    };
  }
  for (let above = target; above !== dirname(above); above = dirname(above)) {
    if (
      existsSync(join(above, "node_modules", "dustdevil")) &&
      existsSync(join(above, "package.json"))
    ) return undefined;
  }
  return {
    nodeModulesDir: "manual",
    imports: { dustdevil: pathToFileURL(join(HOME, "lib", "mod.js")).href },
  };
}
