import { range } from "./numbers.ts";

/** The choice that a word is probably a misspelling of. */
export function nearMiss(word: unknown, choices: readonly string[]): string | undefined {
  if (typeof word !== "string" || word.length > 60) return undefined;
  const typed = word.toLowerCase().replace(/[-_ ]/g, "");
  const distanceTo = (choice: string): number => {
    const known = choice.toLowerCase().replace(/[-_ ]/g, "");
    const isShortened = Math.min(typed.length, known.length) >= 4 &&
      (typed.startsWith(known) || known.startsWith(typed));
    return Math.min(editDistance(typed, known), isShortened ? 1.5 : Infinity);
  };
  const [nearest] = choices.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  const allowed = typed.length <= 2 ? 0 : typed.length <= 5 ? 1.5 : 2;
  return nearest !== undefined && distanceTo(nearest) <= allowed ? nearest : undefined;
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
