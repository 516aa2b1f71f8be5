// If we are killed, no code of ours runs. But the watchdog's input then ends, and it kills the process
// groups that we last named. One serves all groups, since starting it takes as long as a small case.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

const SCRIPT = "groups=$1; while read line; do groups=$line; done; kill -s KILL -- $groups";

const groups = new Set<number>();
let watchdog: ChildProcess | undefined;
let exited: Promise<unknown> | undefined;

/** `env` is for the watchdog, if it has to be started. */
export function watchGroup(group: number, env: Readonly<Record<string, string>>): void {
  groups.add(group);
  if (watchdog) return sendGroups();
  watchdog = spawn("/bin/sh", ["-c", SCRIPT, "sh", `-${group}`], {
    stdio: ["pipe", "ignore", "ignore"],
    env,
    detached: true,
  });
  // Our programs still run if the watchdog cannot start, or if someone else ends it.
  watchdog.on("error", () => {}).stdin?.on("error", () => {});
  exited = Promise.allSettled([watchdog.pid && once(watchdog, "exit")]);
}

/** The watchdog is ended with the last group, and the promise then waits for its exit. */
export async function forgetGroup(group: number): Promise<void> {
  groups.delete(group);
  if (groups.size > 0) return sendGroups();
  watchdog?.kill("SIGKILL");
  watchdog?.stdin?.destroy();
  watchdog = undefined;
  await exited;
}

/** Deno 2.5 sends this only when the event loop next turns, so a kill before then misses the new group. */
function sendGroups(): void {
  watchdog?.stdin?.write(`${Array.from(groups, (group) => -group).join(" ")}\n`);
}
