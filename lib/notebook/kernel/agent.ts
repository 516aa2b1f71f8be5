import type { Agent } from "../../display/kernel.ts";

/** The agent as the relay's own code, and rewritten cells, call it. */
export interface RelayAgent extends Agent {
  /** Stands around the operand of each top-level await, so that Stop can end the wait. */
  stoppable(value: unknown): unknown;
  /** Stands around a cell's last expression. The agent shows it, as Deno's kernel loses some values. */
  result(value: unknown): void;
  /** Shows an error in the current cell. */
  report(thrown: unknown): void;
  /** Set before, and cleared by the last statement of, a cell whose failure the kernel would hide. */
  isCutShort: boolean;

  /** Waits for the cell's unfinished work, and then prints and broadcasts `marker` behind its output. */
  finishCell(marker: string): Promise<void>;
}

/**
 * Runs inside Deno's kernel, where it arrives as source text, so it can use nothing from outside.
 * The relay asks for Stop by making `stopFile`, and the agent answers by removing it.
 */
export function installAgent(stopFile: string): void {
  const { broadcast } = Deno.jupyter;
  // `console` writes with `core.print`, which on Deno 2.5 is not kept in order with broadcasts.
  const print: (text: string, isError: boolean) => void =
    Reflect.get(Deno, Reflect.get(Deno, "internal")).core.print;
  const waits = new Set<(error: Error) => void>();
  let lastValue: unknown;
  const showLastValue = async (): Promise<void> => {
    const value = lastValue;
    lastValue = undefined;
    if (value === undefined) return;
    const data = value === null
      ? { "text/plain": "null" }
      : await Deno.jupyter.format(value as object);
    await broadcast("execute_result", { data, metadata: {}, execution_count: 0 });
  };
  const agent: RelayAgent = {
    stopListeners: new Set(),
    unfinished: new Set(),
    stoppable(value) {
      if (typeof (value as PromiseLike<unknown>)?.then !== "function") return value;
      const { promise, resolve, reject } = Promise.withResolvers();
      waits.add(reject);
      Promise.resolve(value).then(resolve, reject).finally(() => waits.delete(reject));
      return promise;
    },
    result(value) {
      lastValue = value;
    },
    report(thrown) {
      const { name, message, stack } = thrown instanceof Error
        ? thrown
        : { name: "Uncaught", message: Deno.inspect(thrown), stack: "" };
      broadcast("error", {
        ename: name,
        evalue: message,
        traceback: stack ? stack.split("\n") : [],
      });
    },
    isCutShort: false,
    async finishCell(marker) {
      try {
        await agent.stoppable(showLastValue());
        // A failure is reported as unhandled only after a round of the event loop.
        while (agent.unfinished.size > 0) {
          await agent.stoppable(Promise.allSettled(agent.unfinished));
          await new Promise((resolve) => setTimeout(resolve));
        }
      } catch (error) {
        agent.report(error);
      } finally {
        agent.unfinished.clear();

        print(marker, false);
        await broadcast("comm_close", { comm_id: marker, data: { isCutShort: agent.isCutShort } });
        agent.isCutShort = false;
      }
    },
  };
  Object.defineProperty(globalThis, "$dustdevil", { value: agent });

  setInterval(() => {
    try {
      Deno.removeSync(stopFile);
    } catch {
      return;
    }
    const stopped = Object.assign(new Error("the cell was stopped"), { name: "Stopped" });
    // The library's own errors say more, so the cell's wait is left for them to end.
    const listeners = agent.stopListeners.size > 0 ? agent.stopListeners : waits;
    for (const listener of listeners) listener(stopped);
    listeners.clear();
    // The kernel waits for a terminated cell until the cell's promise is garbage collected.
    setTimeout(() => Reflect.get(globalThis, "gc")?.(), 100);
  }, 40);

  addEventListener("error", (event) => {
    event.preventDefault();
    agent.report(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    agent.report(event.reason);
  });

  // The kernel discards what is written to its streams, except through `console`.
  for (const name of ["stdout", "stderr"] as const) {
    const decoder = new TextDecoder();
    const writeSync = (chunk: string | Uint8Array): number => {
      const text = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
      print(text, name === "stderr");
      return chunk.length;
    };
    Object.assign(Deno[name], {
      writeSync,
      write: (chunk: Uint8Array) => Promise.resolve(writeSync(chunk)),
    });
    Reflect.get(globalThis, "process")[name].write = (
      chunk: string | Uint8Array,
      ...rest: unknown[]
    ) => {
      writeSync(chunk);
      const done = rest.at(-1);
      if (typeof done === "function") queueMicrotask(() => done());
      return true;
    };
  }
}
