import hljs from "highlight.js/lib/common";
import { escapeMarkup } from "../base/markup.ts";

/** The languages that solvers submit. Guessing among all would often pick a rare one. */
const LIKELY = "python cpp java javascript typescript kotlin go rust csharp swift ruby".split(" ");

/** Mid tones that read on light and dark: an untrusted notebook keeps inline colours, but no style sheet. */
const COLOURS: Readonly<Record<string, string>> = {
  keyword: "#b957a3",
  comment: "#23906b",
  title: "#3585cf",
  number: "#c26d1d",
  string: "#c26d1d",
};

/** Code as HTML, with highlight.js's class names. A language that it does not know stays plain. */
export function highlight(code: string, language: string): string {
  return hljs.getLanguage(language)
    ? hljs.highlight(code, { language, ignoreIllegals: true }).value
    : escapeMarkup(code);
}

/** A block of code that needs no style sheet. */
export function codeHtml(code: string, language: string): string {
  const coloured = highlight(code, language).replace(
    /<span class="hljs-(\w+)[^"]*"/g,
    (tag, kind) => kind in COLOURS ? `${tag} style="color:${COLOURS[kind]}"` : tag,
  );
  return `<pre><code class="language-${escapeMarkup(language)}">${coloured}</code></pre>`;
}

/** A language's usual name, from another of its names or a file's extension. */
export function languageNamed(name: string): string | undefined {
  const language = hljs.getLanguage(name);
  return language && hljs.listLanguages().find((known) => hljs.getLanguage(known) === language);
}

export function guessLanguage(code: string): string {
  return hljs.highlightAuto(code, LIKELY).language ?? "text";
}
