import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import process from "node:process";

const MARK = "DUSTDEVIL_PROCESS_TREE";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const live = new Set<ProcessTree>();

/** A program, run with no shell, that can be ended with all that it started. It never outlives us. */
export class ProcessTree {
  readonly child: ChildProcess;
  readonly #id = crypto.randomUUID();

  constructor([program, ...args]: readonly string[], options: SpawnOptions) {
    const env = { ...process.env, ...options.env, [MARK]: this.#id };
    // Detached, it leads a process group of its own.
    this.child = spawn(program, args, { ...options, env, detached: process.platform !== "win32" });
    if (live.size === 0) watchOurEnd("on");
    live.add(this);
  }

  end(): void {
    if (!live.delete(this)) return;
    if (live.size === 0) watchOurEnd("off");
    const { pid } = this.child;
    if (pid === undefined) return;
    if (process.platform === "win32") {
      spawn("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
    } else kill(-pid);
    // A descendant can start another process while we search.
    for (let round = 0; round < 10 && this.#escapedFromGroup(pid).filter(kill).length > 0; round++);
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

function kill(pid: number): boolean {
  try {
    return process.kill(pid, "SIGKILL");
  } catch {
    return false; // It has ended already.
  }
}

function endAll(): void {
  for (const tree of live) tree.end();
}

const handlers = SIGNALS.map((signal) => () => {
  endAll();
  // Listening took away the signal's usual effect, unless the caller listens too.
  if (process.listenerCount(signal) === 0) process.exit(128 + constants.signals[signal]);
});

/** A detached group does not get the terminal's Ctrl-C, so we pass it on. */
function watchOurEnd(action: "on" | "off"): void {
  process[action]("exit", endAll);
  SIGNALS.forEach((signal, i) => process[action](signal, handlers[i]));
}
