import type { Agent } from "../../base/cell.ts";
import type { installOutputs } from "./outputs.ts";

/** The agent as the relay's own code, and rewritten cells, call it. */
export interface RelayAgent extends Agent {
  /** The lines of the cell's statement that is running, as in "3-5"; empty before the first. */
  lines: string;
  /** Stands around the operand of each await, so that Stop can end the wait. */
  stoppable(value: unknown): unknown;
  /** The same inside a `finally`, which gets a moment to clean up after Stop. */
  cleanup(value: unknown): unknown;
  /** The same for the source of a `for await`. */
  stoppableItems(items: AsyncIterable<unknown> | Iterable<unknown>): AsyncIterable<unknown>;
  /** Stands first in each catch, so that none swallows Stop. */
  rethrowStop(): void;
  /** Deno's kernel would give `undefined` for a name that a module lacks. */
  expectExports(module: object, specifier: string, names: readonly string[]): void;
  /** Follows the declaration of a name that got a `$`. The functions of `earlierScripts` use the name without it. */
  declared(name: string, read: () => unknown, earlierScripts: readonly string[]): void;
  /** Stands around a cell's last expression. The agent shows it, as Deno's kernel loses some values. */
  result(value: unknown): void;
  /** Shows an error. A stray one, as from a timer, comes from no statement of the cell. */
  report(thrown: unknown, isStray?: boolean): void;
  /** A cell's last statement sets it to false. Where the kernel hides failures, its first sets it to true. */
  isCutShort?: boolean;
  /** Waits for the cell's unfinished work, and then prints and broadcasts `marker` behind its output. */
  finishCell(marker: string): Promise<void>;
}

/** What `finishCell` broadcasts. */
export interface Ending {
  readonly lines: string;
  readonly isCutShort?: boolean;
  /** After Stop: whether all that the cell waited for has ended. */
  readonly stop?: "ended" | "still running";
}

/** The files by which the relay and the agent signal, as neither can take messages during a cell. */
export interface SignalFiles {
  /**
   * The relay makes this file to ask for Stop, and the agent removes it once the event loop runs. The
   * last cell's marker is added to its name, so that a late Stop cannot hit the next cell.
   */
  readonly stop: string;
  /** It is there while the library saves. */
  readonly saving: string;
  /** Where outputs go that are sent as files. */
  readonly folder: string;
}

/**
 * Runs inside Deno's kernel, where it arrives as source text, so it can use nothing from outside.
 */
export function installAgent(
  files: SignalFiles,
  isLive: boolean,
  sleep: (milliseconds: number) => Promise<unknown>,
  install: typeof installOutputs,
): void {
  // The agent's own timers are not among those that Stop clears.
  const { setTimeout, clearTimeout } = globalThis;
  const stopped = Object.assign(new Error("the cell was stopped"), { name: "Stopped" });
  const newCell = (lastMarker: string) => ({
    stopFile: files.stop + lastMarker,
    stop: new AbortController(),
    hasThrownStop: false,
    /** Each promise that is awaited, by the function that ends the wait. */
    waits: new Map<(error: Error) => void, Promise<unknown>>(),
    timers: new Set<ReturnType<typeof setTimeout>>(),
    hadTimers: false,
    lastValue: undefined as unknown,
  });
  let cell = newCell("");
  const held = new Set<Promise<unknown>>();

  const stopCell = (): void => {
    const own = cell;
    if (own.stop.signal.aborted) return;
    own.hadTimers = own.timers.size > 0;
    own.timers.forEach((timer) => clearTimeout(timer));
    own.stop.abort(stopped);
    // On Stop, a sweep throws its own error, which says how far it got. The timer lets it do so
    // before we reject the cell's awaits.
    setTimeout(() => {
      own.hasThrownStop ||= own.waits.size > 0;
      for (const reject of own.waits.keys()) reject(stopped);
    });
  };

  let lookedAt = 0;
  /**
   * Throws if the relay has made the stop file. A busy loop keeps `watchForStop` from running,
   * so each print checks for the file too.
   */
  const throwIfStopped = (isUrgent = false): void => {
    if (isUrgent || Date.now() - lookedAt > 20) {
      lookedAt = Date.now();
      try {
        Deno.statSync(cell.stopFile);
        stopCell();
      } catch {
        // Nobody has asked for Stop.
      }
    }
    if (!cell.stop.signal.aborted) return;
    cell.hasThrownStop = true;
    throw stopped;
  };

  /** Each cell has its own loop, since a termination can end one. */
  const watchForStop = async (): Promise<void> => {
    const own = cell;
    for (; own === cell; await sleep(40)) {
      try {
        Deno.removeSync(own.stopFile);
      } catch {
        continue;
      }
      stopCell();
      // The kernel waits for a terminated cell until the cell's promise is garbage collected.
      sleep(100).then(() => Reflect.get(globalThis, "$dustdevilGc")?.());
    }
  };

  // Note every timer, so that Stop can clear them. That also stops an imported module's loop, which
  // the relay has not rewritten.
  for (const name of ["setTimeout", "setInterval"] as const) {
    const apply = (
      start: typeof setTimeout,
      _: unknown,
      args: Parameters<typeof setTimeout>,
    ): unknown => {
      const { timers } = cell;
      const [callback, ...rest] = args;
      const once = (
        ...values: unknown[]
      ): unknown => (timers.delete(timer), (callback as typeof once)(...values));
      const timer = start(
        name === "setTimeout" && typeof callback === "function" ? once : callback,
        ...rest,
      );
      if (!cell.stop.signal.aborted) return cell.timers.add(timer), timer;
      cell.hadTimers = true;
      return clearTimeout(timer), timer;
    };
    Reflect.set(globalThis, name, new Proxy(globalThis[name], { apply }));
  }

  for (const name of ["clearTimeout", "clearInterval"] as const) {
    const apply = (
      clear: typeof clearTimeout,
      _: unknown,
      [timer]: [never],
    ): void => (cell.timers.delete(timer), clear(timer));
    Reflect.set(globalThis, name, new Proxy(globalThis[name], { apply }));
  }

  // Once Stop is on its way up, a `finally` may still print.
  const outputs = install(
    files.folder,
    isLive,
    sleep,
    (isUrgent) => void (cell.hasThrownStop || throwIfStopped(isUrgent)),
  );

  /** Whether all that the stopped cell waited for ends within a moment, or has lost its timers. */
  const comesToRest = async (): Promise<boolean> => {
    const waited = Promise.allSettled([...held, ...cell.waits.values()]).then(() => true);
    const tooLate = sleep(held.size > 0 ? 3000 : 400).then(() => cell.hadTimers || held.size > 0);
    return await Promise.race([waited, tooLate]);
  };

  const agent: RelayAgent = {
    lines: "",
    isCutShort: undefined,
    // A getter here would make V8 treat this object as a dictionary, and each statement of a cell writes to it.
    signal: cell.stop.signal,
    hold(work) {
      if (held.size === 0) Deno.writeTextFileSync(files.saving, "");
      held.add(work);
      const release = (): unknown =>
        held.delete(work) && held.size === 0 && Deno.removeSync(files.saving);
      work.then(release, release);
    },
    stoppable(value) {
      if (typeof (value as PromiseLike<unknown>)?.then !== "function") {
        return throwIfStopped(), value;
      }
      const { promise, resolve, reject } = Promise.withResolvers();
      const { waits } = cell;
      const awaited = Promise.resolve(value);
      waits.set(reject, awaited);
      awaited.then(resolve, reject).finally(() => waits.delete(reject));
      throwIfStopped();
      return promise;
    },
    cleanup(value) {
      if (!cell.stop.signal.aborted) return agent.stoppable(value);
      return Promise.race([value, sleep(1000).then(() => Promise.reject(stopped))]);
    },
    stoppableItems(items) {
      const source = (async function* (): AsyncGenerator<unknown> {
        yield* items;
      })();
      const next = (): Promise<IteratorResult<unknown>> => agent.stoppable(source.next()) as never;
      return { [Symbol.asyncIterator]: () => ({ next, return: (value) => source.return(value) }) };
    },
    rethrowStop() {
      if (cell.hasThrownStop) throw stopped;
    },
    expectExports(module, specifier, names) {
      const missing = names.find((name) => !(name in module));
      if (!missing) return;
      const known = Object.keys(module).slice(0, 20).join(", ");
      throw new SyntaxError(`"${specifier}" has no export named ${missing}; it has ${known}`);
    },
    result(value) {
      // An earlier last value had its rejection silenced below. If it is replaced, derive a new
      // promise, so that its rejection is reported as unhandled.
      if (cell.lastValue instanceof Promise) cell.lastValue.then();
      cell.lastValue = value;
      // `finishCell` reports its rejection.
      if (value instanceof Promise) value.catch(() => {});
    },
    declared(name, read, earlierScripts) {
      const [own, builtIn] = [read(), Reflect.get(globalThis, name)];
      if (Object(own).name === `${name}$`) Object.defineProperty(own, "name", { value: name });
      if (earlierScripts.length === 0) return;
      let isReadingStack = false;
      const get = (): unknown => {
        if (isReadingStack) return builtIn;
        isReadingStack = true;
        const caller = new Error().stack!.split("\n")[2] ?? "";
        isReadingStack = false;
        return earlierScripts.some((script) => caller.includes(`${script}:`)) ? read() : builtIn;
      };
      Object.defineProperty(globalThis, name, { get, configurable: true });
    },
    report(thrown, isStray = false) {
      if (isStray && thrown === stopped) return;
      const { name, message, stack = "" } = thrown instanceof Error
        ? thrown
        : { name: "Uncaught", message: Deno.inspect(thrown) };
      outputs.send("error", {
        ename: name,
        evalue: message.slice(0, 100_000),
        traceback: stack.split("\n").slice(-50),
        isStray,
      });
    },
    async finishCell(marker) {
      try {
        const value = cell.lastValue === undefined
          ? undefined
          : await agent.stoppable(cell.lastValue);
        if (value !== undefined) await agent.stoppable(outputs.showResult(value));
        // A failure is reported as unhandled only after a round of the event loop.
        while (held.size > 0 && !agent.signal.aborted) {
          await agent.stoppable(Promise.allSettled(held));
          await new Promise((done) => setTimeout(done));
        }
      } catch (error) {
        agent.report(error);
      }
      const stop = agent.signal.aborted
        ? await comesToRest() ? "ended" : "still running"
        : undefined;
      const ending: Ending = { lines: agent.lines, isCutShort: agent.isCutShort, stop };
      // A save that Stop terminated never reports its end, so remove its signal file here.
      if (held.size > 0) Deno.removeSync(files.saving);
      held.clear();
      cell = newCell(marker);
      watchForStop();
      Object.assign(agent, { lines: "", isCutShort: undefined, signal: cell.stop.signal });
      await outputs.finish(marker, ending);
    },
  };
  Object.defineProperty(globalThis, "$dustdevil", { value: agent });

  addEventListener("error", (event) => {
    event.preventDefault();
    agent.report(event.error, true);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    agent.report(event.reason, true);
  });
}
