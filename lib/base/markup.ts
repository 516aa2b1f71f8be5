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

/** A text's width in a terminal, where Hangul takes two columns. */
export function columnsOf(text: string): number {
  return text.length + (text.match(/[가-힣]/g)?.length ?? 0);
}

export function padded(text: string, columns: number): string {
  return text + " ".repeat(Math.max(0, columns - columnsOf(text)));
}
