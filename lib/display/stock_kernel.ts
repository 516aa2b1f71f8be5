// Two workarounds for `deno jupyter` without our relay: outputs that it drops, and a Stop that hangs.

type Hook = (() => void) | null;

interface Internals {
  readonly core?: { setPromiseHooks?(init: Hook, before: Hook, after: Hook, resolve: Hook): void };
}

const SLEEP_MS = 8;

/** The promise callbacks that began and have not ended. Between two of them, that is none. */
let unfinished = 0;
let isHooked = false;

/**
 * On Stop, Deno's stock kernel terminates the running JavaScript, and then waits forever for the cell's
 * promise. If it terminates a promise callback, the event loop continues, and we can see that the
 * callback never ended. If no JavaScript is running, nothing ever runs again. So while the work
 * waits, we sleep inside a promise callback. A Stop between two sleeps still hangs the cell.
 */
export function onStockKernel<T>(work: () => Promise<T>, onStop: () => Error): Promise<T> {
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
export function hookPromises(): boolean {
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

/**
 * Deno's stock kernel sends outputs and the idle status from different tasks, and clients drop an output
 * that arrives after idle. The kernel reads this bundle when it queues the output, so the getter's
 * microtask runs next, and delays the end of the cell until the output is sent.
 */
export function delayedBundle(html: string, text: string): object {
  return {
    "text/html": html,
    get "text/plain"(): string {
      queueMicrotask(() => block(25 + html.length / 10_000));
      return text;
    },
  };
}

/** Sleeps without letting anything else on this thread run. */
function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
