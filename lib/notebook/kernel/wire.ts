// Jupyter's messages, as signed ZeroMQ frames.
import { createHmac } from "node:crypto";

const DELIMITER = "<IDS|MSG>";

export interface Message {
  readonly type: string;
  /** The id of the request that it answers. */
  readonly parent: string | undefined;
  readonly content: Record<string, unknown>;
}

export class Wire {
  readonly key: string = crypto.randomUUID();
  readonly #session = crypto.randomUUID();

  encode(id: string, type: string, content: object): string[] {
    const header = {
      msg_id: id,
      msg_type: type,
      session: this.#session,
      username: "dustdevil",
      date: new Date().toISOString(),
      version: "5.3",
    };
    const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
    return [DELIMITER, this.#sign(parts), ...parts];
  }

  /** Gives nothing for a message that our key did not sign. */
  decode(frames: readonly Uint8Array[]): Message | undefined {
    const texts = frames.map((frame) => new TextDecoder().decode(frame));
    const start = texts.indexOf(DELIMITER) + 1;
    const parts = texts.slice(start + 1, start + 5);
    if (start === 0 || texts[start] !== this.#sign(parts)) return undefined;
    const [header, parent, , content] = parts.map((part) => JSON.parse(part));
    return { type: header.msg_type, parent: parent?.msg_id, content };
  }

  #sign(parts: readonly string[]): string {
    return createHmac("sha256", this.key).update(parts.join("")).digest("hex");
  }
}
