import { eastAsianWidth } from "get-east-asian-width";

/** A text's width in a terminal, where Hangul takes two columns. */
export function columnsOf(text: string): number {
  return [...text].reduce((width, letter) => width + eastAsianWidth(letter.codePointAt(0)!), 0);
}

export function padded(text: string, columns: number): string {
  return text + " ".repeat(Math.max(0, columns - columnsOf(text)));
}
