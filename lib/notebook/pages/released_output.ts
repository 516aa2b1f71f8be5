// Recognises what `run` wrote in release 0.1.0, which kept no record of its files.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { escapeMarkup } from "../../base/markup.ts";
import { textOrEmpty } from "../../system/output_folder.ts";
import { cellsOf, joined, parseNotebook } from "../nbformat.ts";

const PAGE_HEAD =
  /^<!doctype html>\n[^]{0,200}<link rel="icon" href="data:,">\n<title>.*<\/title>\n<style>\n:root \{ color-scheme: light dark; --paper: #fff;/;

export function releasedOutputIn(folder: string): string[] {
  if (!existsSync(join(folder, "index.html"))) return [];
  return readdirSync(folder).filter((name) => name.endsWith(".html")).flatMap((name) => {
    const html = textOrEmpty(join(folder, name));
    if (!PAGE_HEAD.test(html)) return [];
    if (name === "index.html") {
      return html.includes("<body>\n<main>\n<h1>Notebooks</h1>") ? [name] : [];
    }
    if (!html.includes('<body>\n<nav><a href="index.html">Index</a>')) return [];
    const notebook = name.replace(/html$/, "ipynb");
    return isPageOf(html, join(folder, notebook)) ? [name, notebook] : [name];
  });
}

/** A notebook that was edited, or is another one, has code or words that the page lacks. */
function isPageOf(html: string, path: string): boolean {
  try {
    const cells = cellsOf(parseNotebook(textOrEmpty(path), path));
    const sources = (type: string): string[] =>
      cells.filter(({ cell_type }) => cell_type === type).map(({ source }) => joined(source))
        .filter((text) => text.trim());
    const listings = [...html.matchAll(/<pre class="source"><code>([^]*?)<\/code><\/pre>/g)]
      .map(([, code]) => code.replace(/<[^>]+>/g, "").replaceAll("&#x27;", "&#39;"));
    const prose = sources("markdown").join("\n").replace(/\]\(.*?\)|```.*|<[^>]+>|&\w+;/g, " ");
    const words = prose.match(/\p{L}+/gu) ?? [];
    return `${listings}` === `${sources("code").map(escapeMarkup)}` &&
      words.every((word) => html.includes(word));
  } catch {
    return false;
  }
}
