import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installAgent } from "./agent.ts";
import { type CellFailure, syntaxErrorIn, withAgentCalls, withErrorReports } from "./cell_code.ts";
import { DenoKernel, type KernelOptions } from "./deno_kernel.ts";
import { type Content, type Message, newMessage } from "./wire.ts";

export interface CellListeners {
  /** An output, which belongs to the cell that was last started. */
  onOutput(message: Message): void;
  onInputRequest?(message: Message): void;
}

/** How long busy code gets to notice Stop, before it is terminated. */
const TERMINATE_AFTER_MS = 500;
const GIVE_UP_AFTER_MS = 5000;
/** Our own errors say all in their message. Their stacks show only the library's insides. */
const WITHOUT_STACK = ["InputError", "SweepError", "Stopped"];

const STOPPED: CellFailure = { ename: "Stopped", evalue: "the cell was stopped", traceback: [] };
const UNEXPLAINED: CellFailure = {
  ename: "Error",
  evalue: "Deno could not run this cell. " +
    "Check that the packages that it imports exist, " +
    "and that it awaits nothing that can never finish.",
  traceback: [],
};

interface RunningCell {
  readonly code: string;
  readonly marker: string;

  onPrintedMarker(): void;
  onBroadcastMarker(isCutShort: boolean): void;
  failure?: CellFailure;
  isStopped?: boolean;
  stopTimers: ReturnType<typeof setTimeout>[];
}

/** Runs cells one at a time on Deno's kernel, so that no output or error is lost and Stop works. */
export class CellRunner {
  readonly kernel: DenoKernel;
  readonly ready: Promise<unknown>;
  #listeners: CellListeners = { onOutput() {} };
  readonly #stopFile: string;
  #cell: RunningCell | undefined;
  #hidesErrors = false;

  constructor(options: KernelOptions, listeners: CellListeners) {
    this.kernel = new DenoKernel(options, {
      onBroadcast: (message) => this.#readBroadcast(message),
      onInputRequest: (message) => listeners.onInputRequest?.(message),
    });
    this.#stopFile = join(this.kernel.folder, "stop");
    const install = `void (${installAgent})(${JSON.stringify(this.#stopFile)})`;
    this.ready = this.kernel.ready.then(async () => {
      // A cell that throws on purpose shows whether this kernel reports errors.
      this.#hidesErrors = (await this.#execute("throw 0")).status === "ok";
      await this.#execute(install);
      await this.run("");
      this.#listeners = listeners;
    });
  }

  /** Resolves after the cell's last output, with its first error if it had one. */
  async run(code: string, allowsInput = false): Promise<CellFailure | undefined> {
    const printed = Promise.withResolvers<void>();
    const broadcast = Promise.withResolvers<boolean>();

    const cell: RunningCell = {
      code,
      marker: crypto.randomUUID(),
      onPrintedMarker: printed.resolve,
      onBroadcastMarker: broadcast.resolve,
      stopTimers: [],
    };
    this.#cell = cell;
    try {
      const rewritten = withAgentCalls(code);
      const reply = await this.#execute(
        this.#hidesErrors ? withErrorReports(rewritten) : rewritten,
        allowsInput,
      );
      // The kernel can reply before a cell's outputs are out. They leave in order, though.
      await this.#execute(`await $dustdevil.finishCell(${JSON.stringify(cell.marker)})`);
      const isCutShort = await Promise.race([
        printed.promise.then(() => broadcast.promise),
        this.kernel.death,
      ]);
      if ((reply.status !== "ok" || isCutShort) && !cell.failure) {
        this.#fail(knownFailure(cell) ?? UNEXPLAINED);
      }
      return cell.failure;
    } finally {
      cell.stopTimers.forEach(clearTimeout);
      rmSync(this.#stopFile, { force: true });
      this.#cell = undefined;
    }
  }

  /** Deno's own interrupt breaks a kernel in which no code is running, so it is the last resort. */
  stop(): void {
    const cell = this.#cell;
    if (!cell) return;
    cell.isStopped = true;
    cell.stopTimers.forEach(clearTimeout);
    writeFileSync(this.#stopFile, "");
    const terminate = (): void => {
      if (existsSync(this.#stopFile)) {
        this.kernel.send("control", newMessage("interrupt_request", {}));
      }
    };
    const text = "This cell has not stopped yet. If it does not, restart the kernel.\n";
    const giveUp = (): void =>
      this.#listeners.onOutput(newMessage("stream", { name: "stderr", text }));
    cell.stopTimers = [
      setTimeout(terminate, TERMINATE_AFTER_MS),
      setTimeout(giveUp, GIVE_UP_AFTER_MS),
    ];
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

  #readBroadcast(message: Message): void {
    const { header: { msg_type: type }, content } = message;
    if (type === "status" || type === "execute_input") return;
    if (type === "comm_close" && content.comm_id === this.#cell?.marker) {
      return this.#cell?.onBroadcastMarker((content.data as Content).isCutShort === true);
    }
    if (type === "stream" && content.text === this.#cell?.marker) {
      return this.#cell?.onPrintedMarker();
    }
    if (type !== "error") return this.#listeners.onOutput(message);
    const failure = content as unknown as CellFailure;
    // Older kernels report a syntax error and Stop in their own terms, and with no stack.
    const cell = this.#cell;
    const isBare = failure.ename === "SyntaxError" ||
      !failure.traceback?.some((line) => /^\s+at /.test(line));
    this.#fail(cell && isBare && knownFailure(cell) || failure);
  }

  #fail({ ename, evalue, traceback }: CellFailure): void {
    // JupyterLab shows only the traceback, and shows nothing if that is empty.
    const isShort = WITHOUT_STACK.includes(ename) || !traceback?.length;
    const failure = { ename, evalue, traceback: isShort ? [`${ename}: ${evalue}`] : traceback };
    if (this.#cell) this.#cell.failure ??= failure;
    this.#listeners.onOutput(newMessage("error", failure));
  }
}

/** Deno's kernel gives the same bare reply for Stop, a syntax error and a package that it cannot get. */
function knownFailure({ code, isStopped }: RunningCell): CellFailure | undefined {
  return isStopped ? STOPPED : syntaxErrorIn(code);
}
