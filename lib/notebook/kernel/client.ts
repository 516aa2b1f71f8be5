import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ProcessTree } from "../../system/process_tree.ts";
import { LOOPBACK, Socket } from "./socket.ts";
import { type Message, Wire } from "./wire.ts";

const START_SECONDS = 60;

/** The kernel died, or took too long. It is of no further use. */
export class KernelError extends Error {}

export interface Execution {
  /** What the cell broadcast, in order. */
  readonly messages: readonly Message[];
  readonly reply: Message["content"];
}

/** A client of one `deno jupyter` kernel, which it owns. */
export class Kernel {
  readonly #wire = new Wire();
  readonly #shell: Socket;
  readonly #control: Socket;
  readonly #iopub: Socket;
  readonly #folder = mkdtempSync(join(tmpdir(), "dustdevil-kernel-"));
  readonly #process: ProcessTree;
  #broadcasts: Message[] = [];
  readonly #replies = new Map<string | undefined, Message>();
  #death: string | undefined;
  #wake = (): void => {};

  private constructor(cwd: string) {
    const [shell_port, iopub_port, control_port, stdin_port, hb_port] = freePorts(5);
    const connection = join(this.#folder, "connection.json");
    const ports = { shell_port, iopub_port, control_port, stdin_port, hb_port };
    writeFileSync(
      connection,
      JSON.stringify({
        ...ports,
        ip: LOOPBACK,
        transport: "tcp",
        key: this.#wire.key,
        signature_scheme: "hmac-sha256",
      }),
    );
    this.#process = new ProcessTree(
      [Deno.execPath(), "jupyter", "--kernel", "--conn", connection],
      {
        cwd,
        env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" },
        stdio: ["ignore", "ignore", "pipe"],
      },
    );
    this.#watchProcess();
    this.#shell = this.#open(
      "DEALER",
      shell_port,
      (message) => this.#replies.set(message.parent, message),
    );
    this.#control = this.#open("DEALER", control_port, () => {});
    this.#iopub = this.#open("SUB", iopub_port, (message) => this.#broadcasts.push(message));
  }

  static async start(cwd: string): Promise<Kernel> {
    const kernel = new Kernel(cwd);
    // A subscriber misses what is sent before it has joined, so ask until something is heard.
    const ask = setInterval(
      () => kernel.#shell.isOpen && kernel.#send(kernel.#shell, "kernel_info_request", {}),
      30,
    );
    try {
      await kernel.#until(() => kernel.#broadcasts.length > 0, START_SECONDS);
      return kernel;
    } catch (error) {
      kernel.stop();
      throw error;
    } finally {
      clearInterval(ask);
      rmSync(kernel.#folder, { recursive: true });
    }
  }

  /**
   * The kernel can report idle before a cell's outputs are out. They leave in order, though, so
   * a marker that a second request broadcasts shows that all have come.
   */
  async execute(code: string, seconds: number): Promise<Execution> {
    this.#broadcasts = [];
    const request = this.#send(this.#shell, "execute_request", {
      code,
      silent: false,
      allow_stdin: false,
    });
    const mark = `void globalThis.Deno.jupyter.broadcast("comm_close", { comm_id: "${request}" })`;
    await this.#until(() => this.#replies.has(request), seconds);
    this.#send(this.#shell, "execute_request", {
      code: mark,
      silent: true,
      store_history: false,
    });
    await this.#until(
      () => this.#broadcasts.some(({ content }) => content.comm_id === request),
      seconds,
    );
    return { messages: this.#broadcasts, reply: this.#replies.get(request)!.content };
  }

  /** What Jupyter's Stop button sends. */
  interrupt(): void {
    this.#send(this.#control, "interrupt_request", {});
  }

  stop(): void {
    this.#process.end();
    for (const socket of [this.#shell, this.#control, this.#iopub]) socket.close();
  }

  #watchProcess(): void {
    const { child } = this.#process;
    let said = "";
    const die = (cause: string): void => {
      this.#death ??= `the kernel died (${cause})${said.trim() ? `: ${said.trim()}` : ""}`;
      this.#wake();
    };
    child.stderr?.on(
      "data",
      (chunk) => said = (said + chunk).replace(/^.*is unstable.*\n/m, "").slice(-500),
    );
    child.on("error", ({ message }) => die(message));
    child.on("exit", (code, signal) => die(signal ?? `exit code ${code}`));
  }

  #open(type: "DEALER" | "SUB", port: number, keep: (message: Message) => unknown): Socket {
    return new Socket(type, port, (frames) => {
      const message = this.#wire.decode(frames);
      if (message) keep(message);
      this.#wake();
    });
  }

  #send(socket: Socket, type: string, content: object): string {
    const id = crypto.randomUUID();
    socket.send(this.#wire.encode(id, type, content));
    return id;
  }

  #until(condition: () => boolean, seconds: number): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const timer = setTimeout(
      () => reject(new KernelError(`no end after the time limit of ${seconds} s`)),
      seconds * 1000,
    );
    this.#wake = () => {
      if (condition()) resolve();
      else if (this.#death) reject(new KernelError(this.#death));
    };
    this.#wake();
    return promise.finally(() => clearTimeout(timer));
  }
}

/** Kernels start side by side, and one may not yet have taken its ports when the next looks. */
const promised = new Set<number>();

function freePorts(count: number): number[] {
  const ports: number[] = [];
  while (ports.length < count) {
    using listener = Deno.listen({ hostname: LOOPBACK, port: 0 });
    if (!promised.has(listener.addr.port)) ports.push(listener.addr.port);
    promised.add(listener.addr.port);
  }
  return ports;
}
