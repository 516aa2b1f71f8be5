import { constants } from "node:os";
import process from "node:process";

/** The signals that ask a program to end. Windows has only Ctrl-C. */
export const END_SIGNALS: readonly ("SIGINT" | "SIGTERM" | "SIGHUP")[] =
  process.platform === "win32" ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP"];

const cleanups = new Set<() => void>();

function cleanUp(): void {
  for (const cleanup of [...cleanups].reverse()) cleanup();
}

const handlers = END_SIGNALS.map((signal) => () => {
  // A caller that listens too decides for itself whether to exit.
  if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
});

function listen(action: "on" | "off"): void {
  process[action]("exit", cleanUp);
  END_SIGNALS.forEach((signal, i) => process[action](signal, handlers[i]));
}

/** Runs `cleanup` if this process exits, on Ctrl-C too. The function returned cancels that. */
export function onExit(cleanup: () => void): () => void {
  if (cleanups.size === 0) listen("on");
  cleanups.add(cleanup);
  return () => {
    if (cleanups.delete(cleanup) && cleanups.size === 0) listen("off");
  };
}
