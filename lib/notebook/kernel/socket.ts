// The little of ZeroMQ's protocol, ZMTP 3.0, that a client of one kernel needs. The zeromq package
// would do, but under Deno its native poller can fire after a socket is closed, and crash.
import { Buffer } from "node:buffer";
import { connect, type Socket as TcpSocket } from "node:net";

export const LOOPBACK = "127.0.0.1";

const [MORE, LONG, COMMAND] = [1, 2, 4];
const GREETING = Buffer.alloc(64);
GREETING.write("\xff\0\0\0\0\0\0\0\0\x7f\x03\0NULL", "latin1");
const SUBSCRIBE_TO_ALL = Buffer.of(1);
const RETRY_MS = 25;

export class Socket {
  /** Whether the handshake is over. */
  isOpen = false;
  readonly #type: "DEALER" | "SUB";
  readonly #onMessage: (frames: Uint8Array[]) => void;
  #tcp: TcpSocket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #unread = Buffer.alloc(0);
  #isGreeted = false;
  #frames: Uint8Array[] = [];

  /** Keeps trying until the port listens, or until `close`. */
  constructor(type: "DEALER" | "SUB", port: number, onMessage: (frames: Uint8Array[]) => void) {
    this.#type = type;
    this.#onMessage = onMessage;
    this.#connect(port);
  }

  send(parts: readonly string[]): void {
    const frames = parts.map((part, i) =>
      frame(i < parts.length - 1 ? MORE : 0, Buffer.from(part))
    );
    this.#tcp?.write(Buffer.concat(frames));
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#tcp?.destroy();
    this.#tcp = undefined;
  }

  #connect(port: number): void {
    const tcp = this.#tcp = connect(
      { host: LOOPBACK, port, noDelay: true },
      () => tcp.write(GREETING),
    );
    tcp.on("data", (chunk: Buffer) => this.#receive(chunk));
    // Once connected, an error means that the kernel is gone, which its owner sees for itself.
    tcp.on("error", () => {
      if (this.#tcp && !this.#isGreeted) {
        this.#retry = setTimeout(() => this.#connect(port), RETRY_MS);
      }
    });
  }

  #receive(chunk: Buffer): void {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    if (!this.#isGreeted) {
      if (!this.#take(GREETING.length)) return;
      this.#isGreeted = true;
      const ready = `\x05READY\x0bSocket-Type\0\0\0${String.fromCharCode(this.#type.length)}` +
        `${this.#type}`;
      this.#tcp?.write(frame(COMMAND, Buffer.from(ready)));
    }
    while (this.#readFrame());
  }

  /** Returns whether a whole frame was there. */
  #readFrame(): boolean {
    const unread = this.#unread;
    const flags = unread[0];
    const head = flags & LONG ? 9 : 2;
    if (unread.length < head) return false;
    const body = this.#take(head + (flags & LONG ? unread.readUIntBE(3, 6) : unread[1]))?.subarray(
      head,
    );
    if (!body) return false;
    if (flags & COMMAND) {
      // The only command that a kernel sends is its own READY.
      if (this.#type === "SUB") this.#tcp?.write(frame(0, SUBSCRIBE_TO_ALL));
      this.isOpen = true;
      return true;
    }
    this.#frames.push(body);
    if (!(flags & MORE)) this.#onMessage(this.#frames.splice(0));
    return true;
  }

  #take(length: number): Buffer | undefined {
    if (this.#unread.length < length) return undefined;
    const taken = this.#unread.subarray(0, length);
    this.#unread = this.#unread.subarray(length);
    return taken;
  }
}

function frame(flags: number, body: Uint8Array): Buffer {
  if (body.length < 256) return Buffer.concat([Buffer.of(flags, body.length), body]);
  const head = Buffer.alloc(9);
  head[0] = flags | LONG;
  head.writeUIntBE(body.length, 3, 6);
  return Buffer.concat([head, body]);
}
