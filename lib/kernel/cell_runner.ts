import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { removeQuietly } from "../system/scratch.ts";
import { type Ending, installAgent, type SignalFiles } from "./agent/agent.ts";
import { installOutputs } from "./agent/outputs.ts";
import { installSleep } from "./agent/sleep.ts";
import { installStacks } from "./agent/stacks.ts";
import { withAgentCalls, withErrorReports } from "./cell/code.ts";
import { GlobalNames } from "./cell/names.ts";
import type { CellFailure } from "./cell/syntax.ts";
import { DenoKernel, type KernelOptions } from "./deno_kernel.ts";
import { failureOf, shown } from "./failure.ts";
import { type Content, type Message, newMessage } from "./wire.ts";

export interface CellListeners {
  /** An output, which belongs to the cell that was last started. */
  onOutput(message: Message): void;
  onInputRequest?(message: Message): void;
}

/** How long busy code gets to notice Stop, before it is terminated. */
const TERMINATE_AFTER_MS = 500;
/** A save notices Stop by itself, and terminating it could break the renderer, so it gets longer. */
const SAVE_ENDS_WITHIN_MS = 15_000;
/** The garbage collection that ends a terminated cell can miss it, so Stop is repeated. */
const TRY_AGAIN_AFTER_MS = 1500;
const GIVE_UP_AFTER_MS = 5000;

interface RunningCell {
  readonly marker: string;
  readonly stopFile: string;
  onPrintedMarker(): void;
  onBroadcastMarker(ending: Ending): void;
  /** The first error from the cell's own statements, and the first from elsewhere. */
  thrown?: CellFailure;
  stray?: CellFailure;
  isTerminated?: boolean;
  stopTimer?: ReturnType<typeof setInterval>;
}

/** Runs cells one at a time on Deno's kernel, so that no output or error is lost and Stop works. */
export class CellRunner {
  readonly kernel: DenoKernel;
  readonly ready: Promise<unknown>;
  #listeners: CellListeners = { onOutput() {} };
  readonly #files: SignalFiles;
  readonly #globalNames = new GlobalNames();
  #cell: RunningCell | undefined;
  #lastMarker = "";
  #filesRead = 0;
  #hidesErrors = false;

  /** Under a live front end, a cell's lines and displays are limited. Otherwise only its printed characters are. */
  constructor(options: KernelOptions, listeners: CellListeners, isLive = false) {
    this.kernel = new DenoKernel(options, {
      onBroadcast: (message) => this.#withFiles(message).forEach((one) => this.#readBroadcast(one)),
      onInputRequest: (message) => listeners.onInputRequest?.(message),
    });
    const [stop, saving] = ["stop", "saving"].map((name) => join(this.kernel.folder, name));
    this.#files = { stop, saving, folder: this.kernel.folder };
    const parts = [JSON.stringify(this.#files), isLive, `(${installSleep})()`, installOutputs];
    const install = `void (${installAgent})(${parts.join()})`;
    this.ready = this.kernel.ready.then(async () => {
      // A cell that throws on purpose shows whether this kernel reports errors.
      this.#hidesErrors = (await this.#execute("throw 0")).status === "ok";
      await this.#execute(`void (${installStacks})(); ${install}`);
      await this.run("", "");
      this.#listeners = listeners;
    });
  }

  /** Resolves after the cell's last output, with its error if it had one. Errors call the cell by `name`, such as "cell 3". */
  async run(code: string, name: string, allowsInput = false): Promise<CellFailure | undefined> {
    const printed = Promise.withResolvers<void>();
    const broadcast = Promise.withResolvers<Ending>();
    const cell: RunningCell = this.#cell = {
      marker: crypto.randomUUID(),
      stopFile: this.#files.stop + this.#lastMarker,
      onPrintedMarker: printed.resolve,
      onBroadcastMarker: broadcast.resolve,
    };
    try {
      const script = name.replace(" ", ":");
      const rewritten = withAgentCalls(code, this.#globalNames, script);
      const reply = await this.#execute(
        `//# sourceURL=${script}\n` + (this.#hidesErrors ? withErrorReports(rewritten) : rewritten),
        allowsInput,
      );
      // The kernel can reply before it has sent the cell's outputs. It sends them in order, so a
      // marker sent after the cell shows that all have arrived.
      const finish = `await $dustdevil.finishCell(${JSON.stringify(cell.marker)})`;
      // Stop can terminate `finishCell` too, while it draws the cell's last value. It is then run
      // again.
      if ((await this.#execute(finish)).status !== "ok") await this.#execute(finish);
      const ending = await Promise.race([
        printed.promise.then(() => broadcast.promise),
        this.kernel.death,
      ]);
      // Deno replies with an error if garbage is collected just after a cell's last statement, so
      // what the cell noted itself counts first.
      const hasFailed = cell.thrown !== undefined || (ending.isCutShort ?? reply.status !== "ok");
      if (!hasFailed && !ending.stop && !cell.isTerminated) return cell.stray;
      // After a termination, the agent sees an await that never settles, and reports "still
      // running", though nothing runs.
      const stop = cell.isTerminated ? "ended" : ending.stop ?? (cell.stopTimer && "ended");
      const failure = failureOf(code, cell.thrown, { ...ending, stop });
      this.#listeners.onOutput(newMessage("error", { ...failure }));
      return failure;
    } finally {
      clearInterval(cell.stopTimer);
      removeQuietly(cell.stopFile);
      this.#cell = undefined;
      this.#lastMarker = cell.marker;
    }
  }

  /** Deno's own interrupt breaks a kernel in which no code is running, so it is the last resort. */
  stop(): void {
    const cell = this.#cell;
    if (!cell) return;
    clearInterval(cell.stopTimer);
    writeFileSync(cell.stopFile, "");
    let waited = 0;
    let mayTerminate = true;

    cell.stopTimer = setInterval(() => {
      waited += TERMINATE_AFTER_MS;
      const isSaving = existsSync(this.#files.saving) && waited < SAVE_ENDS_WITHIN_MS;
      if (existsSync(cell.stopFile) && !isSaving && mayTerminate) {
        this.kernel.send("control", newMessage("interrupt_request", {}));
        [cell.isTerminated, mayTerminate] = [true, false];
      } else if (waited % TRY_AGAIN_AFTER_MS === 0) {
        writeFileSync(cell.stopFile, "");
        mayTerminate = true;
      }
      if (waited !== GIVE_UP_AFTER_MS) return;
      const text = "This cell is still running. If it does not stop soon, restart the kernel.\n";
      this.#listeners.onOutput(newMessage("stream", { name: "stderr", text }));
    }, TERMINATE_AFTER_MS);
  }

  #execute(code: string, allow_stdin = false): Promise<Content> {
    // Deno 2.5 and 2.7 hang if any of these fields is missing.
    const fields = {
      silent: false,
      store_history: true,
      user_expressions: {},
      stop_on_error: false,
    };
    return this.kernel.ask("execute_request", { code, allow_stdin, ...fields });
  }

  /** The agent announces how many files it has written, so a later message makes up for a lost one. */
  *#withFiles(message: Message): Generator<Message> {
    const { dustdevilFiles: written } = Object(message.content.data);
    if (written === undefined) return yield message;
    while (this.#filesRead < written) {
      const path = join(this.#files.folder, `output-${++this.#filesRead}`);
      const { type, content } = JSON.parse(readFileSync(path, "utf8"));
      removeQuietly(path);
      yield { ...message, header: { ...message.header, msg_type: type }, content };
    }
  }

  #readBroadcast(message: Message): void {
    const { header: { msg_type: type }, content } = message;
    const cell = this.#cell;
    if (type === "status" || type === "execute_input") return;
    if (cell && type === "comm_close" && content.comm_id === cell.marker) {
      return cell.onBroadcastMarker(content.data as Ending);
    }
    if (cell && type === "stream" && content.text === cell.marker) return cell.onPrintedMarker();
    if (type !== "error") return this.#listeners.onOutput(message);
    const error = content as unknown as CellFailure;
    // Before 2.8, Deno sends this when it has lost a cell's result, whether the cell failed or not.
    if (/expected struct EvaluateResponse/.test(error.ename)) return;
    // Hold back the cell's own error until the marker arrives, which says on which lines it was
    // thrown.
    if (cell && !content.isStray) return void (cell.thrown ??= error);
    const failure = shown(error);
    if (cell) cell.stray ??= failure;
    this.#listeners.onOutput(newMessage("error", { ...failure }));
  }
}
