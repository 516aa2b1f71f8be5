// What the library knows of the notebook cell that it runs in.

/** What `dustdevil kernel` puts into the kernel. The stock kernel has none. */
export interface Agent {
  /** Aborted by Stop. Each cell has its own. */
  readonly signal: AbortSignal;
  /** Keeps the cell running until this work is over, and keeps Stop from terminating it halfway. */
  hold(work: Promise<unknown>): void;
}

export function kernelAgent(): Agent | undefined {
  return Reflect.get(globalThis, "$dustdevil");
}
