// What the library can ask of the notebook kernel that it runs in.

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

/** What `dustdevil kernel` puts into the kernel. The stock kernel has none. */
export interface Agent {
  /** Each is called on Stop, and must make its own work throw. */
  readonly stopListeners: Set<() => void>;
  /** Work that the current cell waits for before it ends. */
  readonly unfinished: Set<Promise<unknown>>;
}

export function kernelAgent(): Agent | undefined {
  return Reflect.get(globalThis, "$dustdevil");
}

/** Keeps a notebook's cell running until the work is over, even if the cell forgot to await it. */
export async function withinCell<T>(work: () => Promise<T>): Promise<T> {
  const promise = work();
  kernelAgent()?.unfinished.add(promise);
  try {
    return await promise;
  } finally {
    kernelAgent()?.unfinished.delete(promise);
  }
}

/** A public `save(path)`. */
export function saver(write: (path: string) => Promise<void>): (path: string) => Promise<void> {
  return (path) => withinCell(() => write(path));
}
