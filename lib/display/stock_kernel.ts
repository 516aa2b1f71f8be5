import { setImmediate } from "node:timers";
import { kernelAgent, kernelBroadcast } from "./kernel.ts";
import { block } from "./showable.ts";

type Hook = (() => void) | null;

interface Internals {
  readonly core?: { setPromiseHooks?(init: Hook, before: Hook, after: Hook, resolve: Hook): void };
}

const SLEEP_MS = 8;

/** The promise callbacks that began and have not ended. Between two of them, that is none. */
let unfinished = 0;
let isHooked = false;

/**
 * Makes Jupyter's Stop end work that awaits, by rejecting with the error that `onStop` gives.
 * Outside a notebook this only runs `work`.
 */
export async function stoppable<T>(work: () => Promise<T>, onStop: () => Error): Promise<T> {
  const agent = kernelAgent();
  if (!agent) return kernelBroadcast() && hookPromises() ? onStockKernel(work, onStop) : work();
  const { promise, resolve, reject } = Promise.withResolvers<T>();
  const listener = (): void => reject(onStop());
  agent.stopListeners.add(listener);
  // In a callback of its own, busy work can be terminated without this function.
  Promise.resolve().then(work).then(resolve, reject);
  try {
    return await promise;
  } finally {
    agent.stopListeners.delete(listener);
  }
}

/**
 * On Stop, Deno's stock kernel terminates the running JavaScript, and then waits forever for the cell's
 * promise. If it terminates a promise callback, the event loop continues, and we can see that the
 * callback never ended. If no JavaScript is running, nothing ever runs again. So while the work
 * waits, we sleep inside a promise callback. A Stop between two sleeps still hangs the cell.
 */
function onStockKernel<T>(work: () => Promise<T>, onStop: () => Error): Promise<T> {
  const { promise, resolve, reject } = Promise.withResolvers<T>();
  let isOver = false;
  const nextRound = (): void => {
    new Promise((resolve) => setImmediate(resolve)).then(() => {
      if (isOver) return;
      if (unfinished > 1) return reject(onStop());
      nextRound();
      block(SLEEP_MS);
    });
  };
  Promise.resolve().then(() => {
    // An earlier Stop may have left the count too high. This callback is the only one running.
    unfinished = 1;
    nextRound();
    return work();
  }).then(resolve, reject);
  return promise.finally(() => isOver = true);
}

/** Deno has promise hooks only among its internals, so they may be missing. */
function hookPromises(): boolean {
  const core = (Reflect.get(Deno, Reflect.get(Deno, "internal")) as Internals | undefined)?.core;
  if (isHooked || !core?.setPromiseHooks) return isHooked;
  core.setPromiseHooks(
    null,
    () => unfinished++,
    () => unfinished = Math.max(0, unfinished - 1),
    null,
  );
  return isHooked = true;
}
