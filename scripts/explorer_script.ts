// Prints the explorer's script. Bundling takes most of a second, so the last script is kept in the
// clone's .cache folder, behind a hash of every file that can change it.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "../lib/system/files.ts";
import { HOME } from "../lib/system/home.ts";
import { textOrEmpty } from "../lib/system/read.ts";

const CACHE = join(HOME, ".cache", "explorer.txt");
const SETTINGS = ["deno.json", "deno.lock", "package.json", "scripts/bundle_explorer.ts"];

function hashOfSources(): string {
  const library = readdirSync(join(HOME, "lib"), { recursive: true, encoding: "utf8" })
    .sort().map((name) => join("lib", name));
  const hash = createHash("sha256");
  for (const path of [...SETTINGS, ...library]) {
    hash.update(`${path}\0${textOrEmpty(join(HOME, path))}\0`);
  }
  return hash.digest("hex");
}

// A cache that cannot be read or written is no error: the script is then bundled each time.
const hash = hashOfSources();
const kept = await readFile(CACHE, "utf8").catch(() => "");
if (kept.startsWith(hash)) console.log(kept.slice(hash.length));
else {
  const { bundleExplorer } = await import("./bundle_explorer.ts");
  const script = await bundleExplorer();
  console.log(script);
  // A file that was edited meanwhile would put its new code under the old hash.
  if (hashOfSources() === hash) await writeWhole({ [CACHE]: hash + script }).catch(() => {});
}
