import {
  escapeMarkdown,
  escapeMarkup,
  fenced,
  htmlCell,
  htmlTable,
  markdownImage,
  markdownTable,
} from "../base/markup.ts";
import { type Figure, figureHtml } from "../figure/figure.ts";
import { codeHtml } from "./highlight.ts";

/** Every string in a block is plain text. */
export type Block =
  | { readonly heading: string; readonly level: 1 | 2 | 3 | 4 }
  | { readonly text: string }
  | { readonly link: string; readonly url: string; readonly lead: string }
  | { readonly list: readonly string[] }
  | { readonly bullets: readonly string[] }
  | { readonly code: string; readonly language?: string }
  | { readonly table: readonly (readonly string[])[] }
  | { readonly figure: Figure; readonly name: string };

export function imagePath(name: string): string {
  return `images/${name}.png`;
}

export function toMarkdown(block: Block, imagePrefix = ""): string {
  if ("heading" in block) return `${"#".repeat(block.level)} ${escapeMarkdown(block.heading)}`;
  if ("text" in block) return escapeMarkdown(block.text);
  if ("link" in block) {
    return `${escapeMarkdown(block.lead)} [${escapeMarkdown(block.link)}](${block.url})`;
  }
  if ("list" in block) {
    return block.list.map((item, i) => `${i + 1}. ${escapeMarkdown(item)}`).join("\n");
  }
  if ("bullets" in block) {
    return block.bullets.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
  }
  if ("code" in block) return fenced(block.code, block.language ?? "text");
  if ("figure" in block) {
    return markdownImage(block.figure.alt, imagePrefix + imagePath(block.name));
  }
  return markdownTable(block.table.map((row) => row.map(escapeMarkdown)));
}

/** Not through markdown-it, as a notebook's prose is: loading that would slow every import of the library by a sixth. */
export function toHtml(block: Block): string {
  const tag = (name: string, text: string): string => `<${name}>${escapeMarkup(text)}</${name}>`;
  if ("heading" in block) {
    return `<h${block.level} id="${escapeMarkup(anchorOf(block.heading))}">` +
      `${escapeMarkup(block.heading)}</h${block.level}>`;
  }
  if ("text" in block) return tag("p", block.text);
  if ("link" in block) {
    const [lead, link] = [block.lead, block.link].map(escapeMarkup);
    return `<p>${lead} <a href="${block.url}">${link}</a></p>`;
  }
  if ("list" in block) return `<ol>${block.list.map((item) => tag("li", item)).join("")}</ol>`;
  if ("bullets" in block) {
    return `<ul>${block.bullets.map((item) => tag("li", item)).join("")}</ul>`;
  }
  if ("code" in block) return codeHtml(block.code.trimEnd(), block.language ?? "text");
  if ("figure" in block) return `<figure>${figureHtml(block.figure)}</figure>`;
  const rows = block.table.map((row, i) => row.map((cell) => htmlCell(cell, "", i ? "td" : "th")));
  return `<div style="overflow-x:auto">${htmlTable(rows)}</div>`;
}

/** As JupyterLab names a heading, so that a writer's links work in both. */
export function anchorOf(heading: string): string {
  return heading.trim().replace(/\s/g, "-");
}
