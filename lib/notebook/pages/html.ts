// Notebooks as pages.
import type { Lang } from "../../base/language.ts";
import { escapeMarkup } from "../../base/markup.ts";
import { page } from "../../display/page.ts";
import { highlight } from "../../prose/highlight.ts";
import { type Cell, joined, type Output, outputsOf } from "../nbformat.ts";
import { contentOf, type Entry, NOTEBOOK_LINK, publishedCells } from "./entry.ts";
import { dataUri, IMG_SOURCE, pictureAt, type Whereabouts } from "./pictures.ts";
import { FRONT_MATTER, languageOf, openingOf, proseHtml } from "./prose.ts";
import { PAGE_WORDS } from "./words.ts";

export const NOTEBOOK_MARK = "<!-- A notebook, published by dustdevil. -->";

export function notebookPage(entry: Entry, all: readonly Entry[]): string {
  const cells = publishedCells(entry);
  const lang = languageOf(cells);
  const links = all.map((other) => linkTo(other, other === entry ? ' aria-current="page"' : ""));
  const index = `<a href="index.html">${PAGE_WORDS[lang].index}</a>`;
  const nav = all.length > 1 ? `<nav>${index}${links.join("")}</nav>` : "";
  return page(
    titleOf(entry),
    lang,
    `${NOTEBOOK_MARK}\n${cells.map((cell) => cellHtml(cell, entry)).join("\n")}`,
    nav,
  );
}

/** The list of notebooks. A lone notebook is its own index. */
export function indexPage(all: readonly Entry[]): string {
  if (all.length === 1) return notebookPage(all[0], all);
  const lang = languageOfAll(all);
  const { notebooks } = PAGE_WORDS[lang];
  return page(notebooks, lang, `<h1>${notebooks}</h1>${notebookCards(all)}`);
}

export function languageOfAll(all: readonly Entry[]): Lang {
  return languageOf(all.flatMap(publishedCells));
}

/** `others` are more cards, for the same grid. */
export function notebookCards(all: readonly Entry[], others: readonly string[] = []): string {
  const cards = all.map((entry) => {
    const cells = publishedCells(entry);
    const outputs = cells.flatMap(outputsOf).map((output) => outputHtml(output, entry)).join("");
    return card(
      pageLink(entry),
      titleOf(entry),
      linkedProse(openingOf(cells).summary ?? "", entry),
      outputs,
    );
  });
  return `<div class="entries">${[...cards, ...others].join("\n")}</div>`;
}

/** A card with the first picture in `outputs`. All but the title are HTML already. */
export function card(link: string, title: string, text: string, outputs: string): string {
  const picture = outputs.match(/<img src="data:[^"]*" alt="[^"]*"/)?.[0];
  return `<section class="entry">${
    picture ? `<a href="${link}" tabindex="-1">${picture}></a>` : ""
  }` +
    `<h3><a href="${link}">${escapeMarkup(title)}</a></h3>${text}</section>`;
}

export function linkTo(entry: Entry, attributes = ""): string {
  return `<a href="${pageLink(entry)}"${attributes}>${escapeMarkup(titleOf(entry))}</a>`;
}

function titleOf(entry: Entry): string {
  return openingOf(publishedCells(entry)).title ?? entry.name;
}

function pageLink({ name }: Entry): string {
  return escapeMarkup(`${encodeURIComponent(name)}.html`);
}

function cellHtml(cell: Cell, entry: Entry): string {
  const source = joined(cell.source).replace(cell.cell_type === "raw" ? FRONT_MATTER : "", "");
  if (cell.cell_type === "markdown") {
    return linkedProse(source, { ...entry, attachments: cell.attachments });
  }
  const outputs = outputsOf(cell).map((output) =>
    `<div class="output">${outputHtml(output, entry)}</div>`
  ).join("");
  if (!source.trim()) return outputs;
  return cell.cell_type === "code"
    ? `<pre class="source"><code>${highlight(source, "typescript")}</code></pre>${outputs}`
    : `<pre>${escapeMarkup(source)}</pre>`;
}

/** Markdown whose pictures are embedded, and whose links to notebooks lead to their pages. */
function linkedProse(source: string, whereabouts: Whereabouts): string {
  return proseHtml(source)
    .replace(/(?<=<a\b[^>]*?\shref=")[^"]+/g, (link) => link.replace(NOTEBOOK_LINK, "$1.html$2"))
    .replace(IMG_SOURCE, (whole, start, double, single, bare) => {
      const picture = pictureAt(double ?? single ?? bare, whereabouts);
      return picture ? `${start}"${dataUri(picture)}"` : whole;
    });
}

function outputHtml(output: Output, entry: Entry): string {
  const content = contentOf(output);
  if ("html" in content) return content.html;
  if ("markdown" in content) return linkedProse(content.markdown, entry);
  if ("text" in content) return `<pre>${escapeMarkup(content.text)}</pre>`;
  return `<img src="${dataUri(content.picture)}" alt="${
    escapeMarkup(content.alt)
  }" style="background:#fff">`;
}
