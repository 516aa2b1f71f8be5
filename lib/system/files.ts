import { mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { InputError, messageOf } from "../base/error.ts";
import { expectOneOf, refuse } from "../base/expect.ts";

export type Contents = string | Uint8Array;

/**
 * Writes every file beside its target first, and renames them only once all are complete, so that
 * a failure leaves what was there whole.
 */
export async function writeWhole(files: Readonly<Record<string, Contents>>): Promise<void> {
  const drafts = new Map<string, string>();
  let path = "";
  try {
    for (path of Object.keys(files)) {
      // Following a link keeps the link.
      const target = await realpath(path).catch(() => path);
      const old = await stat(target).catch(() => undefined);
      if (old?.isDirectory()) throw new Error("it is a folder");
      await mkdir(dirname(target), { recursive: true });
      const draft = join(
        dirname(target),
        `.${basename(target)}.${crypto.randomUUID().slice(0, 8)}`,
      );
      drafts.set(draft, target);
      await writeFile(draft, files[path], { mode: old?.mode, flush: true });
    }
    for (const [draft, target] of drafts) await rename(draft, target);
  } catch (error) {
    await Promise.allSettled([...drafts.keys()].map((draft) => rm(draft)));
    throw new InputError(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Saves in the format that the path's extension names. */
export async function saveAs(
  path: string,
  formats: Readonly<Record<string, () => Contents | Promise<Contents>>>,
): Promise<void> {
  if (typeof path !== "string") refuse("a path to save to", path);
  const extension = expectOneOf(
    extname(path).toLowerCase(),
    `the extension of ${path}`,
    Object.keys(formats),
  );
  await writeWhole({ [path]: await formats[extension]() });
}

export function exists(path: string): Promise<boolean> {
  return stat(path).then(() => true, () => false);
}
