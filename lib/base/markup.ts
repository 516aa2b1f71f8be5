const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text that stays text in HTML and SVG, attributes included. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => ENTITIES[mark]);
}

/** Text that stays text on one line of Markdown, table cells and alt text included. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]{}|#~$!]/g, "\\$&")
    .replace(/[&<>]/g, (mark) => ENTITIES[mark])
    .replace(/^(\d*)([-+.)])(?= )/, "$1\\$2");
}

/** A fenced block of Markdown, whose fence is longer than any in the code. */
export function fenced(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

/** A table of Markdown, from cells that are Markdown already. */
export function markdownTable([head, ...rows]: readonly (readonly string[])[]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** A cell of an HTML table. Its text stays text. */
export function htmlCell(text: string, style = "", tag: "td" | "th" = "td"): string {
  return `<${tag}${style && ` style="${style}"`}>${escapeMarkup(text)}</${tag}>`;
}

/** An HTML table, from cells that are HTML already. Jupyter would centre it. */
export function htmlTable(
  rows: readonly (readonly string[])[],
  { head, style = "" }: { head?: readonly string[]; style?: string } = {},
): string {
  const body = rows.map((cells) => `<tr>${cells.join("")}</tr>`).join("");
  const parts = head ? `<thead><tr>${head.join("")}</tr></thead><tbody>${body}</tbody>` : body;
  return `<table style="${style}margin-left:0">${parts}</table>`;
}

export function markdownImage(alt: string, url: string): string {
  return `![${escapeMarkdown(alt)}](${url})`;
}
