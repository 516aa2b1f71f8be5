import { expectOptions } from "../base/arguments.ts";
import { expectBoolean } from "../base/expect.ts";
import type { Lang } from "../base/language.ts";
import { withinCell } from "../display/kernel.ts";
import { page } from "../display/page.ts";
import { showable } from "../display/showable.ts";
import type { LabelOptions } from "../figure/options.ts";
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
export interface ExplainOptions extends LabelOptions {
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

  function save(folder: string): Promise<void> {
    return withinCell(async () => {
      const { force = false } = expectOptions<{ force?: boolean }>(arguments, 1, ["force"]);
      const svgs = Object.fromEntries(
        figures.map(({ name, figure }) => [imagePath(name), figure.svg]),
      );
      const { savePost } = await import("./save.ts");
      await savePost(folder, expectBoolean(force, "force"), {
        "index.md": markdown,
        "index.html": html,
      }, svgs);
    });
  }
  return showable({ markdown, html, steps, save }, {
    html: () => body,
    text: () => `Post: ${title}, ${figures.length} figures`,
  });
}
