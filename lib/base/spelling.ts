import { range } from "./numbers.ts";

/** The choice that a word is probably a misspelling of. */
export function nearMiss(word: unknown, choices: readonly string[]): string | undefined {
  if (typeof word !== "string") return undefined;
  const [nearest] = nearestFirst(word, choices);
  const { length } = plain(word);
  const allowed = length <= 2 ? 0 : length <= 5 ? 1.5 : 2;
  return nearest !== undefined && distance(word, nearest) <= allowed ? nearest : undefined;
}

export function nearestFirst(word: unknown, choices: readonly string[]): string[] {
  return choices.toSorted((a, b) =>
    typeof word === "string" ? distance(word, a) - distance(word, b) : 0
  );
}

function plain(word: string): string {
  return word.slice(0, 60).toLowerCase().replace(/[-_ ]/g, "");
}

function distance(word: string, choice: string): number {
  const [a, b] = [plain(word), plain(choice)];
  const isShortened = Math.min(a.length, b.length) >= 4 && (a.startsWith(b) || b.startsWith(a));
  return Math.min(editDistance(a, b), isShortened ? 1.5 : Infinity);
}

export function didYouMean(word: unknown, choices: readonly string[]): string {
  const choice = nearMiss(word, choices);
  return choice === undefined ? "" : `; did you mean ${choice}?`;
}

/** Counts insertions, deletions, replacements and swaps. It is ours so that `solve` loads no package. */
function editDistance(a: string, b: string): number {
  const rows = range(0, a.length).map((i) => range(0, b.length).map((j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        replaced,
        isSwap ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[a.length][b.length];
}
