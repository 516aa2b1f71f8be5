// Posts import this file only when they are saved.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/error.ts";
import { expectPath } from "../base/expect.ts";
import { escapeMarkdown } from "../base/markup.ts";
import { toPngs } from "../figure/export/pictures.ts";
import { denoConfigFor } from "../system/home.ts";
import { OutputFolder, textOrEmpty } from "../system/output_folder.ts";
import type { Post } from "./post.ts";

const RELEASED_IMAGE =
  /^!\[.*\]\((images\/(?:spiral|pattern|input|loss|edges|dust|budget|end|step-\d+|turn-\d+[-a-z]*)\.png)\)$/gm;

/** Release 0.1.0 kept no record. Its images have these names, and their alt text is on its page too. */
function releasedImagesIn(folder: string): string[] {
  const page = textOrEmpty(join(folder, "index.html"));
  const alts = [...page.matchAll(/ alt="([^"]*)"/g)].map(([, alt]) => alt.replaceAll("&#39;", "'"));
  return [...textOrEmpty(join(folder, "index.md")).matchAll(RELEASED_IMAGE)]
    .filter(([line, path]) => alts.some((alt) => line === `![${escapeMarkdown(alt)}](${path})`))
    .map(([, path]) => path);
}

function postFolder(
  path: string,
  force: boolean,
  isOutdated?: (name: string) => boolean,
): OutputFolder {
  return new OutputFolder(expectPath(path, "a folder to save to"), {
    command: "explain",
    expectReplaceable(file) {
      if (force) return;
      throw new InputError(
        `${file} exists, and may hold your edits; use --force, or { force: true }, to replace it`,
      );
    },
    unrecordedFiles: releasedImagesIn,
    isOutdated,
  });
}

/** Writes the post, and a PNG of each SVG by its path in the folder. */
export async function savePost(
  path: string,
  force: boolean,
  post: Pick<Post, "markdown" | "html">,
  svgs: Readonly<Record<string, string>>,
): Promise<void> {
  const folder = postFolder(path, force, (name) => name.startsWith("images/"));
  const names = Object.keys(svgs);
  folder.expectFree(["index.md", "index.html", ...names]);
  const pngs = await toPngs(Object.values(svgs), () => void post.html);
  await folder.write({
    "index.md": post.markdown,
    "index.html": post.html,
    ...Object.fromEntries(names.map((name, i) => [name, pngs[i]])),
  });
}

/** Writes post.ipynb, and the deno.json with which it runs in that folder. */
export async function saveDraft(path: string, force: boolean, notebook: object): Promise<void> {
  const folder = postFolder(path, force);
  const config = denoConfigFor(path);
  const existing = ["deno.json", "deno.jsonc"].map((name) => join(path, name)).find(existsSync);
  if (config && existing && !textOrEmpty(existing).includes("dustdevil")) {
    throw new InputError(
      `${existing} does not name dustdevil, so the notebook would not run there; choose another folder, or add this to it:\n${config}`,
    );
  }
  const files = {
    "post.ipynb": JSON.stringify(notebook, null, 1) + "\n",
    ...config && !existing ? { "deno.json": config } : {},
  };
  folder.expectFree(Object.keys(files));
  await folder.write(files);
}
