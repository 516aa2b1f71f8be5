// What a Markdown file needs in order to work on a blog.

/** Where a post's Markdown is going. */
export interface BlogOptions {
  /** What goes in front of `images/` in each picture's link, such as `/assets/tornado`. */
  readonly imageBase?: string;
  /** Whether to keep Jekyll from running `{{` in code as a template. Other blogs may show the guard as text.
   * @default true */
  readonly liquidGuard?: boolean;
}

/** Fenced blocks and code spans. */
export const CODE =
  /^[ >]*(`{3,}|~{3,}).*\n[^]*?(?:^[ >]*\1[`~]* *$|(?![^]))|(?<!\\)(`+)(?:(?!\n\s*\n)[^])*?(?<!`)\2(?!`)/gm;

const INDENTED_CODE = /(?<=\n\n(?: {4}|\t))[^`~\n].*(?:\n+(?: {4}|\t).*)*/;
const MATHS = /\$\$(?:(?!\n\s*\n)[^])*?\$\$|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)/;
/** As in `{{0, 1}, {1, 0}}`, on which Liquid fails. */
const NO_LIQUID = /\{\{(?!-?\s*[\p{L}"'][^{}]*\}\})/u;
const LITERAL = new RegExp(
  [CODE, INDENTED_CODE, MATHS, NO_LIQUID].map(({ source }) => source).join("|"),
  "gmu",
);

/** The base as the start of a link. Spaces, brackets and quotes would end the link. */
export function linkPrefix(imageBase = ""): string {
  const escape = (mark: string): string => ({ "(": "%28", ")": "%29" })[mark] ?? encodeURI(mark);
  // Jekyll replaces `{{ site.baseurl }}` before it reads the link.
  return imageBase.replace(/\{\{.*?\}\}|([\s()<>"])/g, (whole, mark) => mark ? escape(mark) : whole)
    .replace(/[^/]$/, "$&/");
}

/** A whole Markdown file. Only code and maths get a guard, so the writer's own Liquid still runs. */
export function markdownFile(blocks: readonly string[], liquidGuard = true): string {
  const text = `${blocks.filter(Boolean).join("\n\n")}\n`;
  return liquidGuard
    ? text.replace(
      LITERAL,
      (code, fence, _, at) => guarded(code, Boolean(fence), text.slice(0, at)),
    )
    : text;
}

const RAW_TAGS = /\{%-?\s*(?:end)?raw\s*-?%\}/g;

/** A guard inside another fails Jekyll's whole build. */
function guarded(code: string, isFenced: boolean, before: string): string {
  if (!/\{[{%]/.test(code) || code.match(RAW_TAGS)) return code;
  if (before.match(RAW_TAGS)?.at(-1)?.includes("end") === false) return code;
  if (!isFenced) return `{% raw %}${code}{% endraw %}`;
  // In comments, and with the indent of the list or quote that the code may be in.
  const [indent] = code.match(/^[ >]*/)!;
  return `${indent}<!-- {% raw %} -->\n${code.trimEnd()}\n${indent}<!-- {% endraw %} -->${
    code.slice(code.trimEnd().length)
  }`;
}
