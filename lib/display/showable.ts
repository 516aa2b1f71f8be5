import { kernelAgent } from "./kernel.ts";

/** How a value looks in a notebook, and in a terminal. */
export interface View {
  html(): string | Promise<string>;
  text(): string;
}

/** Makes a value show itself. */
export function showable<T extends object>(value: T, view: View): T {
  return defineHidden(value, {
    [Symbol.for("Jupyter.display")]: async () => delayedBundle(await view.html(), view.text()),
    [Symbol.for("dustdevil.summary")]: view.text,
    [Symbol.for("Deno.customInspect")]: view.text,
    [Symbol.for("nodejs.util.inspect.custom")]: view.text,
  });
}

/** Adds properties that are not enumerable, so that the value stays plain data. A user may replace them. */
export function defineHidden<T extends object>(target: T, properties: object): T {
  for (const key of Reflect.ownKeys(properties)) {
    const value: unknown = Reflect.get(properties, key);
    Object.defineProperty(target, key, { value, writable: true, configurable: true });
  }
  return target;
}

/**
 * Deno's stock kernel sends outputs and the idle status from different tasks, and clients drop an output
 * that arrives after idle. The kernel reads this bundle when it queues the output, so the getter's
 * microtask runs next, and delays the end of the cell until the output is sent.
 */
function delayedBundle(html: string, text: string): object {
  return {
    "text/html": html,
    get "text/plain"(): string {
      if (!kernelAgent()) queueMicrotask(() => block(25 + html.length / 10_000));
      return text;
    },
  };
}

/** Sleeps without letting anything else on this thread run. */
export function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
