// The pictures that a notebook refers to.
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { unescape } from "node:querystring";
import { type Bundle, joined } from "../nbformat.ts";

export interface Picture {
  /** The extension, in small letters and with no dot. */
  readonly kind: string;
  readonly bytes: Uint8Array;
}

const TYPES: Readonly<Record<string, string>> = {
  svg: "image/svg+xml",
  png: "image/png",
  gif: "image/gif",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  webp: "image/webp",
  avif: "image/avif",
  bmp: "image/bmp",
};

/** The source of an img tag, with what stands before it. */
export const IMG_SOURCE = /(<img\b[^>]*?\ssrc\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;

/** What a cell's links to pictures are resolved against: the notebook's folder, and the cell's attachments. */
export interface Whereabouts {
  readonly folder: string;
  readonly attachments?: Readonly<Record<string, Bundle | undefined>>;
  /** Called for a local picture that is not there. */
  onMissing(path: string): void;
}

/** The picture behind a link, unless it is on the web. */
export function pictureAt(
  link: string,
  { folder, attachments = {}, onMissing }: Whereabouts,
): Picture | undefined {
  const [, type, base64] = link.match(/^data:([^;,]+);base64,(.*)$/s) ?? [];
  if (type) {
    return pictureIn({
      [type]: type === TYPES.svg ? Buffer.from(base64, "base64").toString() : base64,
    });
  }
  const path = unescape(link.replaceAll("&amp;", "&").replace(/\?.*/, ""));
  if (path.startsWith("attachment:")) {
    return pictureIn(attachments[path.slice("attachment:".length)] ?? {}) ?? void onMissing(path);
  }
  const kind = extname(path).slice(1).toLowerCase();
  if (/^(?:[a-z]{2,}:|\/\/)/i.test(path) || !(kind in TYPES)) return undefined;
  try {
    return { kind, bytes: readFileSync(resolve(folder, path)) };
  } catch {
    onMissing(path);
  }
}

export function pictureIn(data: Bundle): Picture | undefined {
  const kind = Object.keys(TYPES).find((kind) => TYPES[kind] in data);
  return kind
    ? { kind, bytes: Buffer.from(joined(data[TYPES[kind]]), kind === "svg" ? "utf8" : "base64") }
    : undefined;
}

export function dataUri({ kind, bytes }: Picture): string {
  return `data:${TYPES[kind]};base64,${Buffer.from(bytes).toString("base64")}`;
}
