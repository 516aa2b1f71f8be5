import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import process from "node:process";
import { IS_WINDOWS } from "./find_program.ts";
import { onExit } from "./on_exit.ts";

const MARK = "DUSTDEVIL_PROCESS_TREE";

/** A program, run with no shell, that can be ended with all that it started. It never outlives us. */
export class ProcessTree {
  readonly child: ChildProcess;
  /** Resolves when the program and its watchdog have both exited. */
  readonly exited: Promise<unknown>;
  readonly #id = crypto.randomUUID();
  readonly #watchdog: ChildProcess | undefined;
  #cancelOnExit: (() => void) | undefined;

  constructor([program, ...args]: readonly string[], options: SpawnOptions) {
    const env = { ...process.env, ...options.env, [MARK]: this.#id };
    // Detached, it leads a process group of its own, which does not get the terminal's Ctrl-C.
    this.child = spawn(asPlainProgram(program), args, { ...options, env, detached: !IS_WINDOWS });
    this.#watchdog = this.child.pid && !IS_WINDOWS ? startWatchdog(this.child.pid) : undefined;
    this.exited = Promise.allSettled(
      [this.child, this.#watchdog].map((one) => one?.pid && once(one, "exit")),
    );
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
    this.#watchdog?.kill("SIGKILL");
    this.#watchdog?.stdin?.destroy();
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

/**
 * If we are killed, no code of ours runs. But the watchdog's input then ends, and it kills the group.
 * It carries no mark, so that it also outlives the end of a tree that we are part of.
 */
function startWatchdog(group: number): ChildProcess {
  const script = `read line; kill -s KILL -- -${group}`;
  const watchdog = spawn("/bin/sh", ["-c", script], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { [MARK]: "" },
    detached: true,
  });
  return watchdog.on("error", () => {});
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
