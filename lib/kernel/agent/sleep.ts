/**
 * Waits without a timer. If two timers are due together, Deno resumes the code that awaits the first
 * inside its loop over them, and the kernel hangs if Stop terminates that code. So no timer of the
 * agent's may be due with one of the cell's. Like the agent, this arrives in the kernel as source text.
 */
export function installSleep(): (milliseconds: number) => Promise<unknown> {
  const { setTimeout, setInterval } = globalThis;
  // Between cells, the kernel runs its event loop only while something such as a timer is pending.
  setInterval(() => {}, 2 ** 31 - 1);
  // Before 2.7.8, Deno has no such loop, and may never end a `waitAsync`.
  if (!Reflect.get(Deno, Reflect.get(Deno, "internal")).core.createTimer) {
    return (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  }
  const neverNotified = new Int32Array(new SharedArrayBuffer(4));
  return (milliseconds) =>
    Promise.resolve(Atomics.waitAsync(neverNotified, 0, 0, milliseconds).value);
}
