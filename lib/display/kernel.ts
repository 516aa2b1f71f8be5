// What the library can ask of the notebook kernel that it runs in.

import { kernelAgent } from "../base/cell.ts";
import { hookPromises, onStockKernel } from "./stock_kernel.ts";

type Broadcast = (type: string, content: Record<string, unknown>) => unknown;

/** The kernel's way to send a message, if this is a notebook. */
export function kernelBroadcast(): Broadcast | undefined {
  try {
    return Deno.jupyter.broadcast;
  } catch {
    // Node has no Deno, and outside a kernel Deno.jupyter throws.
    return undefined;
  }
}

/** Keeps a notebook's cell running until the work is over, even if the cell forgot to await it. */
export async function withinCell<T>(work: () => Promise<T>): Promise<T> {
  const promise = work();
  kernelAgent()?.hold(promise);
  return await promise;
}

/** A public `save`. */
export function saver<Options = never>(
  write: (path: string, options?: Options) => Promise<void>,
): (path: string, options?: Options) => Promise<void> {
  return (path, options) => withinCell(() => write(path, options));
}

/**
 * Makes Jupyter's Stop end work that awaits, by rejecting with the error that `onStop` gives.
 * Outside a notebook this only runs `work`.
 */
export async function stoppable<T>(work: () => Promise<T>, onStop: () => Error): Promise<T> {
  const agent = kernelAgent();
  if (!agent) return kernelBroadcast() && hookPromises() ? onStockKernel(work, onStop) : work();
  const { promise, resolve, reject } = Promise.withResolvers<T>();
  const listener = (): void => reject(onStop());
  const { signal } = agent;
  signal.addEventListener("abort", listener);
  // In a callback of its own, busy work can be terminated without this function.
  Promise.resolve().then(work).then(resolve, reject);
  try {
    return await promise;
  } finally {
    signal.removeEventListener("abort", listener);
  }
}
