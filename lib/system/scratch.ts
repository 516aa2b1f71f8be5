import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError, messageOf } from "../base/error.ts";
import { onExit } from "./on_exit.ts";

const cancelRemoval = new Map<string, () => void>();

/** A new temporary folder, which is removed on exit at the latest. */
export function makeScratchFolder(purpose: string): string {
  try {
    const folder = mkdtempSync(join(tmpdir(), `dustdevil-${purpose}-`));
    cancelRemoval.set(folder, onExit(() => removeScratchFolder(folder)));
    return folder;
  } catch (error) {
    throw new InputError(
      `cannot use the temporary folder ${tmpdir()}; ` +
        `set TMPDIR to another one (${messageOf(error)})`,
    );
  }
}

export function removeScratchFolder(folder: string): void {
  cancelRemoval.get(folder)?.();
  cancelRemoval.delete(folder);
  // Windows holds a program's files for a moment after it has ended.
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
