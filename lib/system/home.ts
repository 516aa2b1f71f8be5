// Where this copy of dustdevil is.
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A clone, or the dist/ folder of an installed package. */
export const HOME: string = fileURLToPath(new URL("../..", import.meta.url));
export const IS_CLONE: boolean = import.meta.url.endsWith(".ts");

/** The command line that runs this copy, from any folder. */
export function ownCommand(): string[] {
  const rest = IS_CLONE
    ? ["--config", join(HOME, "deno.json"), join(HOME, "lib", "cli.ts")]
    : ["--no-config", "--node-modules-dir=manual", join(HOME, "lib", "cli.js")];
  return [Deno.execPath(), "run", "-A", "--quiet", ...rest];
}
