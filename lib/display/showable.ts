import { kernelAgent } from "./kernel.ts";

/** How a value looks in a notebook, and in a terminal. */
export interface View {
  html(): string | Promise<string>;
  text(): string;
}

/** Makes a value show itself. The methods are not enumerable, so the value stays plain data. */
export function showable<T extends object>(value: T, view: View): T {
  const display = async (): Promise<object> => delayedBundle(await view.html(), view.text());
  return Object.defineProperties(value, {
    [Symbol.for("Jupyter.display")]: { value: display },
    [Symbol.for("dustdevil.summary")]: { value: view.text },
    [Symbol.for("Deno.customInspect")]: { value: view.text },
    [Symbol.for("nodejs.util.inspect.custom")]: { value: view.text },
  });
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
