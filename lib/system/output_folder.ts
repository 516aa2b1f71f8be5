// A folder that we share with the user's own files. A record in it says what we wrote there.
import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeWhole } from "./files.ts";

const RECORD = ".dustdevil.json";
const LOCK = ".dustdevil.lock";
/** A lock is held only while files are renamed, so an older one was left by a killed process. */
const STALE_LOCK_MS = 10_000;

/** For each command, the SHA-256 of each file that it wrote, by its path with forward slashes. */
type Written = Record<string, Record<string, string>>;

export interface OutputPolicy {
  readonly command: "run" | "explain";
  /** Throws if a file that exists must not be replaced. It is ours if it is as we wrote it. */
  expectReplaceable(path: string, isOurs: boolean): void;
  /** Our files in a folder that release 0.1.0 wrote, which has no record. */
  unrecordedFiles(folder: string): string[];
  /** Whether to remove a file of ours that this write does not replace. */
  isOutdated?(name: string): boolean;
}

export class OutputFolder {
  constructor(readonly path: string, readonly policy: OutputPolicy) {}

  /** Refuses before the work is done. `write` checks again. */
  expectFree(names: readonly string[]): void {
    const ours = this.#ownFiles();
    for (const name of names) {
      const path = join(this.path, name);
      if (isThere(path)) this.policy.expectReplaceable(path, name in ours);
    }
  }

  async write(files: Readonly<Record<string, string | Uint8Array>>): Promise<void> {
    const entries = Object.entries(files);
    const commit = (rename: () => void): void => {
      this.expectFree(Object.keys(files));
      const ours = this.#ownFiles();
      rename();
      for (const name of Object.keys(ours)) {
        if (name in files || !this.policy.isOutdated?.(name)) continue;
        rmSync(join(this.path, name));
        delete ours[name];
      }
      for (const [name, contents] of entries) ours[name] = digest(contents);
      const record = { ...this.#record(), [this.policy.command]: ours };
      writeFileSync(join(this.path, RECORD), JSON.stringify(record, null, 2) + "\n");
    };
    const byPath = Object.fromEntries(
      entries.map(([name, contents]) => [join(this.path, name), contents]),
    );
    await writeWhole(byPath, (rename) => this.#whileLocked(() => commit(rename)));
  }

  /** The files that this command wrote and nobody has changed since. */
  #ownFiles(): Record<string, string> {
    const current = (name: string): string | undefined => {
      try {
        return digest(readFileSync(join(this.path, name)));
      } catch {
        return undefined;
      }
    };
    const recorded = this.#record()[this.policy.command];
    const entries = recorded
      ? Object.entries(recorded).filter(([name, hash]) =>
        !name.split(/[\\/]/).includes("..") && current(name) === hash
      )
      : this.policy.unrecordedFiles(this.path).map((name) => [name, current(name)]);
    return Object.fromEntries(entries.filter(([, hash]) => hash));
  }

  #record(): Written {
    try {
      return JSON.parse(readFileSync(join(this.path, RECORD), "utf8")) ?? {};
    } catch {
      return {};
    }
  }

  async #whileLocked(work: () => void): Promise<void> {
    const lock = join(this.path, LOCK);
    while (!tryToMake(lock)) {
      const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
      if (Math.abs(age) > STALE_LOCK_MS) rmSync(lock, { recursive: true, force: true });
      await sleep(20);
    }
    try {
      work();
    } finally {
      rmdirSync(lock);
    }
  }
}

function tryToMake(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === "EEXIST") return false;
    throw error;
  }
}

/** A link that leads nowhere is there too. */
function isThere(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function digest(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("hex");
}

/** A file's text, or nothing if it cannot be read. */
export function textOrEmpty(path: string): string {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "";
}
