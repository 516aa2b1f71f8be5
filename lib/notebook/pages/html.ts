import { Buffer } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import MarkdownIt from "markdown-it";
import { escapeMarkup } from "../../base/markup.ts";
import { page } from "../../display/page.ts";
import { highlight } from "../../post/highlight.ts";
import {
  type Bundle,
  type Cell,
  cellsOf,
  frontMatter,
  joined,
  type Notebook,
  type Output,
  outputsOf,
} from "../nbformat.ts";

/** A notebook that has run, and the name of its page. */
export interface Entry {
  readonly name: string;
  readonly folder: string;
  readonly notebook: Notebook;
}

const markdown = new MarkdownIt({
  html: true,
  highlight: (code, language) => /^(?:ts|js|typescript)$/.test(language) ? highlight(code) : "",
});

export function notebookPage(entry: Entry, all: readonly Entry[]): string {
  const links = all.map((other) =>
    `<a href="${pageLink(other)}"${other === entry ? ' aria-current="page"' : ""}>` +
    `${escapeMarkup(titleOf(other))}</a>`
  );
  const body = cellsOf(entry.notebook).map((cell) => cellHtml(cell, entry.folder)).join("\n");
  return page(
    titleOf(entry),
    "en",
    body,
    `<nav><a href="index.html">Index</a>${links.join("")}</nav>`,
  );
}

export function indexPage(all: readonly Entry[]): string {
  const sections = all.map((entry) => {
    const outputs = cellsOf(entry.notebook).flatMap(outputsOf).map(outputHtml).join(
      "",
    );
    const picture = outputs.match(/<img src="data:[^>]*>/)?.[0] ?? "";
    return `<section style="display:flex;flex-wrap:wrap;gap:8px 28px;align-items:center;margin:28px 0">` +
      `<div style="flex:1 1 320px"><h2 style="margin:0"><a href="${pageLink(entry)}">` +
      `${escapeMarkup(titleOf(entry))}</a></h2>` +
      `${prose(frontMatter(entry.notebook).summary ?? "", entry.folder)}</div>` +
      `<a href="${pageLink(entry)}" style="flex:0 0 300px">${picture}</a></section>`;
  });
  return page("Notebooks", "en", `<h1>Notebooks</h1>${sections.join("\n")}`);
}

function titleOf({ name, notebook }: Entry): string {
  return frontMatter(notebook).title ?? name;
}

function pageLink({ name }: Entry): string {
  return escapeMarkup(`${encodeURIComponent(name)}.html`);
}

function cellHtml(cell: Cell, folder: string): string {
  const source = joined(cell.source);
  if (cell.cell_type === "markdown") return prose(source, folder, cell.attachments);
  if (cell.cell_type !== "code") return plain(source);
  const outputs = outputsOf(cell).map((output) =>
    `<div class="output">${outputHtml(output)}</div>`
  );
  return source.trim()
    ? `<pre class="source"><code>${highlight(source)}</code></pre>${outputs.join("")}`
    : "";
}

/** Markdown whose pictures are embedded, and whose links to notebooks lead to their pages. */
function prose(
  source: string,
  folder: string,
  attachments: Record<string, Bundle | undefined> = {},
): string {
  const embed = (link: string): string | undefined => {
    const path = markdown.utils.lib.mdurl.decode(markdown.utils.unescapeAll(link));
    if (path.startsWith("attachment:")) {
      return imageUri(attachments[path.slice("attachment:".length)] ?? {});
    }
    const type = {
      ".svg": "svg+xml",
      ".png": "png",
      ".gif": "gif",
      ".jpg": "jpeg",
      ".jpeg": "jpeg",
    }[extname(path)];
    if (!type || !existsSync(resolve(folder, path))) return undefined;
    return `data:image/${type};base64,${readFileSync(resolve(folder, path), "base64")}`;
  };
  return markdown.render(source)
    .replace(/(?<=<a href="[^":/]+)\.ipynb(?=["#])/g, ".html")
    .replace(/(?<=<img src=")[^"]+/g, (link) => embed(link) ?? link);
}

function imageUri(data: Bundle): string | undefined {
  const type = ["image/svg+xml", "image/png", "image/gif", "image/jpeg"].find((type) =>
    type in data
  );
  if (!type) return undefined;
  const content = joined(data[type]);
  return `data:${type};base64,` +
    `${escapeMarkup(type === "image/svg+xml" ? Buffer.from(content).toString("base64") : content)}`;
}

function outputHtml(output: Output): string {
  if (output.output_type === "stream") return plain(joined(output.text));
  if (output.output_type === "error") return plain(`${output.ename}: ${output.evalue}`);
  const { data } = output;
  const image = imageUri(data);
  if ("text/html" in data) return joined(data["text/html"]);
  if ("text/markdown" in data) return markdown.render(joined(data["text/markdown"]));
  if (image) {
    return `<img src="${image}" alt="${escapeMarkup(joined(data["text/plain"]))}" ` +
      `style="max-width:100%">`;
  }
  return plain("text/plain" in data ? joined(data["text/plain"]) : JSON.stringify(data, null, 2));
}

function plain(text: string): string {
  return `<pre>${escapeMarkup(stripVTControlCharacters(text))}</pre>`;
}
