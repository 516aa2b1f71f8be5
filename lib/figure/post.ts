import { join } from "node:path";
import { InputError } from "../input/error.ts";
import { type Contents, exists, writeWhole } from "../system/files.ts";
import { showable } from "./display.ts";
import { type Figure, imageHtml, toPng } from "./figure.ts";
import { escapeMarkdown, escapeMarkup } from "./markup.ts";
import { page } from "./page.ts";
import type { Player } from "./player.ts";
import type { Lang } from "./words.ts";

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

/** Every string in a block is plain text, except `code`, which is ours. */
export type Block =
  | { readonly heading: string; readonly level: 1 | 2 | 3 }
  | { readonly text: string }
  | { readonly list: readonly string[] }
  | { readonly code: string }
  | { readonly table: readonly (readonly string[])[] }
  | { readonly figure: Figure; readonly name: string }
  | { readonly htmlOnly: readonly Block[] }
  | { readonly player: Player };

export function makePost(
  title: string,
  lang: Lang,
  steps: readonly number[],
  rest: readonly Block[],
): Post {
  const blocks = [{ heading: title, level: 1 } as const, ...rest];
  const markdown = blocks.map(toMarkdown).filter(Boolean).join("\n\n") + "\n";
  const body = blocks.map(toHtml).join("\n"), html = page(title, lang, body);
  const figures = blocks.filter((block) => "figure" in block);

  const save = async (folder: string, { force = false } = {}): Promise<void> => {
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
  };
  return showable({ markdown, html, steps, save }, {
    html: () => body,
    text: () => `Post: ${title}, ${figures.length} figures`,
  });
}

function imagePath(name: string): string {
  return `images/${name}.png`;
}

function toMarkdown(block: Block): string {
  if ("heading" in block) return `${"#".repeat(block.level)} ${escapeMarkdown(block.heading)}`;
  if ("text" in block) return escapeMarkdown(block.text);
  if ("list" in block) {
    return block.list.map((item, i) => `${i + 1}. ${escapeMarkdown(item)}`).join("\n");
  }
  if ("code" in block) return "```text\n" + block.code.trimEnd() + "\n```";
  if ("figure" in block) return `![${escapeMarkdown(block.figure.alt)}](${imagePath(block.name)})`;
  if (!("table" in block)) return "";
  const [head, ...rows] = block.table.map((row) => row.map(escapeMarkdown));
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function toHtml(block: Block): string {
  const tag = (name: string, text: string): string => `<${name}>${escapeMarkup(text)}</${name}>`;
  if ("heading" in block) return tag(`h${block.level}`, block.heading);
  if ("text" in block) return tag("p", block.text);
  if ("list" in block) return `<ol>${block.list.map((item) => tag("li", item)).join("")}</ol>`;
  if ("code" in block) return `<pre>${tag("code", block.code.trimEnd())}</pre>`;
  if ("figure" in block) return `<p>${imageHtml(block.figure)}</p>`;
  if ("htmlOnly" in block) return block.htmlOnly.map(toHtml).join("\n");
  if ("player" in block) return block.player.html;
  const rows = block.table.map((row, i) =>
    `<tr>${row.map((cell) => tag(i === 0 ? "th" : "td", cell)).join("")}</tr>`
  );
  return `<table>${rows.join("")}</table>`;
}
