// Bundles lib/explorer/ with the library. A clone does it on first use, and a package when it is built.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../base/error.ts";
import { HOME, IS_CLONE } from "../system/home.ts";
import { asPlainProgram } from "../system/process_tree.ts";
import { makeScratchFolder, removeScratchFolder } from "../system/scratch.ts";

/** Where a package has the script, from its dist/ folder. */
export const BUILT_SCRIPT = "lib/explorer.bundle.js";
/** These need linkedom or a file system. */
const REPLACED = ["figure/svg/document.ts", "figure/export/save.ts", "display/table/files.ts"];

let script: string | undefined;

export function explorerScript(): string {
  return script ??= IS_CLONE ? bundle() : readFileSync(join(HOME, BUILT_SCRIPT), "utf8");
}

function bundle(): string {
  const urlOf = (path: string): string => pathToFileURL(join(HOME, "lib", path)).href;
  const pins = JSON.parse(readFileSync(join(HOME, "deno.json"), "utf8")).imports;
  const imports = {
    ...pins,
    ...Object.fromEntries(REPLACED.map((path) => [urlOf(path), urlOf("explorer/in_browser.ts")])),
  };
  const cwd = makeScratchFolder("bundle");
  try {
    writeFileSync(join(cwd, "deno.json"), JSON.stringify({ imports, nodeModulesDir: "none" }));
    copyFileSync(join(HOME, "deno.lock"), join(cwd, "deno.lock"));
    const flags = [
      "--quiet",
      "--config=deno.json",
      "--platform=browser",
      "--format=iife",
      "--minify",
      "--output=page.js",
    ];
    const { status, stderr } = spawnSync(asPlainProgram(Deno.execPath()), [
      "bundle",
      ...flags,
      urlOf("explorer/main.ts"),
    ], { cwd, encoding: "utf8" });
    if (status !== 0) {
      throw new InputError(
        `cannot bundle the explorer; the first time, Deno needs the network to fetch its bundler.\n${stderr}`,
      );
    }
    return readFileSync(join(cwd, "page.js"), "utf8");
  } finally {
    removeScratchFolder(cwd);
  }
}
