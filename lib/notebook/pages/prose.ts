// Markdown as people write it in Jupyter.
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import temml from "temml";
import type { Lang } from "../../base/language.ts";
import { escapeMarkup } from "../../base/markup.ts";
import { anchorOf } from "../../prose/blocks.ts";
import { CODE } from "../../prose/blog.ts";
import { highlight } from "../../prose/highlight.ts";
import { type Cell, joined } from "../nbformat.ts";

const DISPLAY_MATHS =
  /^(?:\$\$([^]+?)\$\$|\\\\\[([^]+?)\\\\\]|(\\begin\{([a-z]+\*?)\}[^]+?\\end\{\4\}))/;
/** "$5 and $10" is not maths: a closing dollar follows no space, and precedes no digit. */
const INLINE_MATHS =
  /^(?:\$((?:\\.|[^$`\\])*?(?:\\.|[^\s$`\\]))\$(?!\d)|\$ ((?:\\.|[^$\\\n])+?) \$|\\\\\((.+?)\\\\\))/;

const parser = new MarkdownIt({ html: true, linkify: true, highlight });
// CommonMark leaves `**10%**를` as it is, and Korean blogs make it bold.
parser.use(cjkFriendly);
// Otherwise a file name such as my.py becomes a link.
parser.linkify.set({ fuzzyLink: false });

parser.inline.ruler.before("escape", "maths", (state, isLookahead) => {
  const rest = state.src.slice(state.pos, state.posMax);
  const display = rest.match(DISPLAY_MATHS);
  const [whole, ...bodies] = display ?? rest.match(INLINE_MATHS) ?? [];
  if (!whole) return false;
  if (!isLookahead) {
    Object.assign(state.push("maths", "", 0), {
      content: bodies.find(Boolean),
      block: Boolean(display),
    });
  }
  state.pos += whole.length;
  return true;
});

// Display maths is parsed as a block too, since a line of a formula can look like a list item or a
// heading.
parser.block.ruler.before("lheading", "maths", (state, line, endLine, isLookahead) => {
  const start = state.bMarks[line] + state.tShift[line];
  const [whole, ...bodies] =
    state.src.slice(start, state.eMarks[endLine - 1]).match(DISPLAY_MATHS) ?? [];
  const lastLine = line + (whole ?? "").split("\n").length - 1;
  if (!whole || state.src.slice(start + whole.length, state.eMarks[lastLine]).trim()) return false;
  if (isLookahead) return true;
  Object.assign(state.push("maths", "", 0), { content: bodies.find(Boolean), block: true });
  state.line = lastLine + 1;
  return true;
}, { alt: ["paragraph"] });

parser.renderer.rules.maths = (tokens, i) =>
  temml.renderToString(tokens[i].content, { displayMode: tokens[i].block });

parser.renderer.rules.heading_open = (tokens, i) =>
  `<${tokens[i].tag} id="${escapeMarkup(anchorOf(plainText(tokens[i + 1].content)))}">`;

/**
 * Front matter: a blog's settings between two lines of `---`, which a reader does not see. It must
 * start with `name:`, so that a paragraph between two horizontal rules is not taken for it.
 */
export const FRONT_MATTER = /^\s*---[ \t]*\r?\n(?:[\w-]+:[^]*?\n)?---[ \t]*(?:\r?\n|$)/;

export function proseHtml(source: string): string {
  return parser.render(source.replace(FRONT_MATTER, "")).replace(
    /<li>(\n<p>)?\[([ xX])\] /g,
    (_, paragraph = "", mark) =>
      `<li class="task">${paragraph}<input type="checkbox" disabled${
        mark === " " ? "" : " checked"
      }> `,
  );
}

/** A line of Markdown without its marks. Tags in it stay, as text. */
export function plainText(source: string): string {
  return parser.parseInline(source, {}).flatMap(({ children }) => children ?? []).map((
    { content },
  ) => content).join("");
}

/** The first heading as plain text, and the paragraph after it as Markdown. */
export function openingOf(cells: readonly Cell[]): { title?: string; summary?: string } {
  const tokens = cells.filter(({ cell_type }) => cell_type === "markdown").flatMap(({ source }) =>
    parser.parse(joined(source).replace(FRONT_MATTER, ""), {})
  );
  const at = tokens.findIndex(({ tag }) => tag === "h1");
  if (at < 0) return {};
  return {
    title: plainText(tokens[at + 1].content),
    summary: tokens[at + 3]?.type === "paragraph_open" ? tokens[at + 4].content : "",
  };
}

/** Korean prose has many Latin letters too, in names and formulas. */
export function languageOf(cells: readonly Cell[]): Lang {
  const prose = cells.filter(({ cell_type }) => cell_type === "markdown").map(({ source }) =>
    joined(source)
  ).join("\n");
  const text = prose.replace(CODE, "").replace(/\]\(.*?\)/g, "");
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return 4 * count(/[가-힣]/g) > count(/[a-z]/gi) ? "ko" : "en";
}
