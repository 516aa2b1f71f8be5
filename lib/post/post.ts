import { join } from "node:path";
import { InputError } from "../base/error.ts";
import type { Lang } from "../base/language.ts";
import { withinCell } from "../display/kernel.ts";
import { page } from "../display/page.ts";
import { showable } from "../display/showable.ts";
import { toPng } from "../figure/export/save.ts";
import { type Contents, exists, writeWhole } from "../system/files.ts";
import { type Block, imagePath, toHtml, toMarkdown } from "./blocks.ts";

/** A worked explanation. It shows itself in a notebook. */
export interface Post {
  /** The text of index.md, which links to images/NAME.png. */
  readonly markdown: string;
  /** The text of index.html, which holds its figures and the player. */
  readonly html: string;
  /** The steps that it works through. */
  readonly steps: readonly number[];
  /** Writes index.md, index.html and images/. It replaces none of them without `force`. */
  save(folder: string, options?: { readonly force?: boolean }): Promise<void>;
}

/** What a post says. */
export interface ExplainOptions {
  /** `en` by default. */
  readonly lang?: Lang;
  /** In place of the problem's name. */
  readonly title?: string;
  /** The steps or turns to work through; by default the most instructive. */
  readonly steps?: readonly number[];
}

export function makePost(
  title: string,
  lang: Lang,
  steps: readonly number[],
  rest: readonly Block[],
): Post {
  const blocks = [{ heading: title, level: 1 } as const, ...rest];
  const markdown = blocks.map(toMarkdown).filter(Boolean).join("\n\n") + "\n";
  const body = blocks.map(toHtml).join("\n");
  const html = page(title, lang, body);
  const figures = blocks.filter((block) => "figure" in block);

  const save = (folder: string, { force = false } = {}): Promise<void> =>
    withinCell(async () => {
      const files: Record<string, Contents> = {
        [join(folder, "index.md")]: markdown,
        [join(folder, "index.html")]: html,
      };
      const images = new Map(
        figures.map(({ name, figure }) => [join(folder, imagePath(name)), figure.svg]),
      );
      for (const path of force ? [] : [...Object.keys(files), ...images.keys()]) {
        if (await exists(path)) {
          throw new InputError(
            `${path} exists, and may hold your edits; use --force, or { force: true }, to replace it`,
          );
        }
      }
      for (const [path, svg] of images) files[path] = await toPng(svg);
      await writeWhole(files);
    });
  return showable({ markdown, html, steps, save }, {
    html: () => body,
    text: () => `Post: ${title}, ${figures.length} figures`,
  });
}
