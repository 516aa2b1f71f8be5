import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import process from "node:process";
import { IS_WINDOWS } from "./find_program.ts";
import { onExit } from "./on_exit.ts";
import { forgetGroup, watchGroup } from "./watchdog.ts";

const MARK = "DUSTDEVIL_PROCESS_TREE";

/** A program, run with no shell, that can be ended with all that it started. It never outlives us. */
export class ProcessTree {
  readonly child: ChildProcess;
  /** Resolves after `end`, once the program has exited and the watchdog no longer watches it. */
  readonly exited: Promise<unknown>;
  readonly #id = crypto.randomUUID();
  readonly #forgotten = Promise.withResolvers<void>();
  #cancelOnExit: (() => void) | undefined;

  constructor([program, ...args]: readonly string[], options: SpawnOptions) {
    const env = { ...process.env, ...options.env, [MARK]: this.#id };
    // Detached, it leads a process group of its own, which does not get the terminal's Ctrl-C.
    this.child = spawn(asPlainProgram(program), args, { ...options, env, detached: !IS_WINDOWS });
    const { pid } = this.child;
    // The watchdog carries no mark, so that it also outlives the end of a tree that we are part of.
    if (pid && !IS_WINDOWS) watchGroup(pid, { [MARK]: "" });
    else this.#forgotten.resolve();
    this.exited = Promise.allSettled([pid && once(this.child, "exit"), this.#forgotten.promise]);
    this.#cancelOnExit = onExit(() => this.end());
  }

  end(): void {
    if (!this.#cancelOnExit) return;
    this.#cancelOnExit();
    this.#cancelOnExit = undefined;
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined) return;
    if (IS_WINDOWS) {
      // After an exit, Windows may have given the id to another program.
      if (exitCode === null && signalCode === null) {
        spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
      }
      return;
    }
    kill(-pid);
    this.#forgotten.resolve(forgetGroup(pid));
    // A descendant can start another process while we search.
    for (let round = 0; round < 10; round++) {
      if (this.#escapedFromGroup(pid).filter(kill).length === 0) break;
    }
  }

  /** Descendants that left the group still carry our mark in their environment, which Linux shows. */
  #escapedFromGroup(pid: number): number[] {
    if (process.platform !== "linux") return [];
    return readdirSync("/proc").map(Number).filter((other) => {
      try {
        return other > pid && readFileSync(`/proc/${other}/environ`, "latin1").includes(this.#id);
      } catch {
        return false; // It has ended, or is someone else's.
      }
    });
  }
}

/** Before 2.9.1, Deno takes the arguments for its own path to be Node's, and rewrites them. */
export function asPlainProgram(program: string): string {
  return program === process.execPath
    ? [dirname(program), ".", basename(program)].join(sep)
    : program;
}

function kill(pid: number): boolean {
  try {
    return process.kill(pid, "SIGKILL");
  } catch {
    return false; // It has ended already.
  }
}
