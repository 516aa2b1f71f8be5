import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError, messageOf } from "../base/error.ts";

/** Runs `read`, and says in a refusal which file could not be read. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && error.line) throw error;
    const isMissing = (error as { code?: string }).code === "ENOENT";
    throw new InputError(`cannot read ${path}: ${isMissing ? "no such file" : messageOf(error)}`);
  }
}

export function readBytes(path: string): Uint8Array {
  return reading(path, () => readFileSync(path));
}

/** A UTF-8 file's text. Another encoding is refused. */
export function readText(path: string, { keepsBom = false } = {}): string {
  const bytes = readBytes(path);
  if (isUtf8(bytes)) return new TextDecoder("utf-8", { ignoreBOM: keepsBom }).decode(bytes);
  throw new InputError(`cannot read ${path}: it is not UTF-8; save it as UTF-8`);
}

/** A file's text, or nothing if there is no such file. */
export function textOrEmpty(path: string): string {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "";
}
