// The kernel.json by which Jupyter finds and starts the relay.
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { InputError } from "../../base/error.ts";
import { writeWhole } from "../../system/files.ts";
import { ownCommand } from "../../system/home.ts";

/** Registers the relay under `name`, for any Jupyter that searches `dataFolder`. */
export function writeKernelSpec(
  dataFolder: string,
  name: string,
  displayName: string,
): Promise<void> {
  const spec = {
    argv: [...ownCommand(), "kernel", "{connection_file}"],
    display_name: displayName,
    language: "typescript",
    interrupt_mode: "message",
    metadata: { dustdevil: true },
  };
  return writeWhole({ [specPath(dataFolder, name)]: JSON.stringify(spec, null, 2) + "\n" });
}

/** Registers the relay for the user's own Jupyter, and returns the path of what it wrote. */
export async function installKernel(force: boolean): Promise<string> {
  const path = specPath(userDataFolder(), "dustdevil");
  const old = await readFile(path, "utf8").catch(() => undefined);
  if (old !== undefined && !force && !/"dustdevil": true/.test(old)) {
    throw new InputError(
      `${path} exists, and dustdevil did not write it; use --force to replace it`,
    );
  }
  await writeKernelSpec(userDataFolder(), "dustdevil", "Deno (dustdevil)");
  return path;
}

function specPath(dataFolder: string, name: string): string {
  return join(dataFolder, "kernels", name, "kernel.json");
}

function userDataFolder(): string {
  const { JUPYTER_DATA_DIR, APPDATA, XDG_DATA_HOME } = process.env;
  if (JUPYTER_DATA_DIR) return JUPYTER_DATA_DIR;
  if (process.platform === "darwin") return join(homedir(), "Library", "Jupyter");
  if (process.platform === "win32" && APPDATA) return join(APPDATA, "jupyter");
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "jupyter");
}
