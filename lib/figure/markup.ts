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

/** A code block. An inner element holds the padding, which JupyterLab takes off every pre. */
export function codeHtml(code: string): string {
  const box = "border:1px solid rgba(128,128,128,0.35);padding:8px 12px;margin:6px 0;overflow:auto";
  return `<div style="${box}"><pre style="margin:0">${escapeMarkup(code.trimEnd())}</pre></div>`;
}
