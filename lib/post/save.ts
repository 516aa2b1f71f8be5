// Posts import this file only when they are saved.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/error.ts";
import { expectPath } from "../base/expect.ts";
import { escapeMarkdown } from "../base/markup.ts";
import { toPngs } from "../figure/export/pictures.ts";
import { denoConfigFor } from "../system/home.ts";
import { OutputFolder } from "../system/output_folder.ts";
import { textOrEmpty } from "../system/read.ts";

const RELEASED_IMAGE =
  /^!\[.*\]\((images\/(?:spiral|pattern|input|loss|edges|dust|budget|end|step-\d+|turn-\d+[-a-z]*)\.png)\)$/gm;

/** The first release kept no record. Its Markdown links to images of these names, whose alt text is on its page too. */
function isReleasedFile(folder: string, file: string): boolean {
  const page = textOrEmpty(join(folder, "index.html"));
  const alts = [...page.matchAll(/ alt="([^"]*)"/g)].map(([, alt]) => alt.replaceAll("&#39;", "'"));
  return [...textOrEmpty(join(folder, "index.md")).matchAll(RELEASED_IMAGE)].some(([line, path]) =>
    [path, "index.md", "index.html"].some((name) => join(folder, name) === file) &&
    alts.some((alt) => line === `![${escapeMarkdown(alt)}](${path})`)
  );
}

function postFolder(path: string, force: boolean, prunesImages = false): OutputFolder {
  return new OutputFolder(expectPath(path, "a folder to save to"), {
    command: "explain",
    force,
    needsForce: true,
    isMarked: (file) => isReleasedFile(path, file),
    prunesImages,
  });
}

/** Writes the post, and a PNG of each SVG by its path in the folder. */
export async function savePost(
  path: string,
  force: boolean,
  markdown: string,
  html: () => string,
  svgs: Readonly<Record<string, string>>,
): Promise<void> {
  const folder = postFolder(path, force, true);
  const names = Object.keys(svgs);
  folder.expectFree(["index.md", "index.html", ...names]);
  const pngs = await toPngs(Object.values(svgs), { meanwhile: html });
  await folder.write({
    "index.md": markdown,
    "index.html": html(),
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
