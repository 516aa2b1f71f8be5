// Posts import this file only when they are saved.
import { join } from "node:path";
import { InputError } from "../base/error.ts";
import { expectPath } from "../base/expect.ts";
import { escapeMarkdown } from "../base/markup.ts";
import { toPngs } from "../figure/export/pictures.ts";
import { OutputFolder, textOrEmpty } from "../system/output_folder.ts";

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

export function postFolder(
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

/** Writes the texts, and a PNG of each SVG, all by their paths in the folder. */
export async function savePost(
  path: string,
  force: boolean,
  texts: Readonly<Record<string, string>>,
  svgs: Readonly<Record<string, string>>,
): Promise<void> {
  const folder = postFolder(path, force, (name) => name.startsWith("images/"));
  const names = Object.keys(svgs);
  folder.expectFree([...Object.keys(texts), ...names]);
  const pngs = await toPngs(Object.values(svgs));
  await folder.write({ ...texts, ...Object.fromEntries(names.map((name, i) => [name, pngs[i]])) });
}
