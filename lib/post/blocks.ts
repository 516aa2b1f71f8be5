import { escapeMarkdown, escapeMarkup } from "../base/markup.ts";
import { type Figure, figureHtml } from "../figure/figure.ts";
import type { Player } from "../figure/player/player.ts";

/** Every string in a block is plain text. */
export type Block =
  | { readonly heading: string; readonly level: 1 | 2 | 3 }
  | { readonly text: string }
  | { readonly list: readonly string[] }
  | { readonly bullets: readonly string[] }
  | { readonly code: string }
  | { readonly table: readonly (readonly string[])[] }
  | { readonly figure: Figure; readonly name: string }
  | { readonly htmlOnly: readonly Block[] }
  | { readonly player: Player };

export function imagePath(name: string): string {
  return `images/${name}.png`;
}

export function toMarkdown(block: Block): string {
  if ("heading" in block) return `${"#".repeat(block.level)} ${escapeMarkdown(block.heading)}`;
  if ("text" in block) return escapeMarkdown(block.text);
  if ("list" in block) {
    return block.list.map((item, i) => `${i + 1}. ${escapeMarkdown(item)}`).join("\n");
  }
  if ("bullets" in block) {
    return block.bullets.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
  }
  if ("code" in block) return "```text\n" + block.code.trimEnd() + "\n```";
  if ("figure" in block) return `![${escapeMarkdown(block.figure.alt)}](${imagePath(block.name)})`;
  if (!("table" in block)) return "";
  const [head, ...rows] = block.table.map((row) => row.map(escapeMarkdown));
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function toHtml(block: Block): string {
  const tag = (name: string, text: string): string => `<${name}>${escapeMarkup(text)}</${name}>`;
  if ("heading" in block) return tag(`h${block.level}`, block.heading);
  if ("text" in block) return tag("p", block.text);
  if ("list" in block) return `<ol>${block.list.map((item) => tag("li", item)).join("")}</ol>`;
  if ("bullets" in block) {
    return `<ul>${block.bullets.map((item) => tag("li", item)).join("")}</ul>`;
  }
  if ("code" in block) return `<pre>${tag("code", block.code.trimEnd())}</pre>`;
  if ("figure" in block) return `<figure>${figureHtml(block.figure)}</figure>`;
  if ("htmlOnly" in block) return block.htmlOnly.map(toHtml).join("\n");
  if ("player" in block) return block.player.html;
  const rows = block.table.map((row, i) =>
    `<tr>${row.map((cell) => tag(i === 0 ? "th" : "td", cell)).join("")}</tr>`
  );
  return `<table style="margin-left:0">${rows.join("")}</table>`;
}
