import { setImmediate } from "node:timers";
import { block, kernelBroadcast } from "./showable.ts";

type Hook = (() => void) | null;

interface Internals {
  readonly core?: { setPromiseHooks?(init: Hook, before: Hook, after: Hook, resolve: Hook): void };
}

const NAP_MS = 8;

/** The promise callbacks that began and have not ended. Between two of them, that is none. */
let unfinished = 0;
let isHooked = false;

/**
 * Makes Jupyter's Stop end work that awaits, by rejecting with the error that `onStop` gives.
 * Outside a notebook this only runs `work`.
 *
 * Deno's kernel answers Stop by cutting off the running JavaScript, and then waits forever for the
 * cell's promise. If the cut hits a promise callback, the event loop goes on, and our next round
 * sees that the callback never ended. If it hits an idle kernel, nothing ever runs again; so while
 * the work waits, we nap inside a promise callback. A cut between two naps still hangs the cell.
 */
export function stoppable<T>(work: () => Promise<T>, onStop: () => Error): Promise<T> {
  if (!kernelBroadcast() || !hookPromises()) return work();
  const { promise, resolve, reject } = Promise.withResolvers<T>();
  let isOver = false;
  const nextRound = (): void => {
    new Promise((resolve) => setImmediate(resolve)).then(() => {
      if (isOver) return;
      if (unfinished > 1) return reject(onStop());
      nextRound();
      block(NAP_MS);
    });
  };
  Promise.resolve().then(() => {
    // An earlier cut may have left a count behind. This callback is the only one running.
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
