// Inputs copied from programs. In any language, names and punctuation only separate the numbers,
// and an escaped line break, a closed list or a closed string ends a row.

/** `a[5][5] =`, `.split("\n")` and `dtype=int32` hold digits or escapes that are not data. */
const NOT_DATA =
  /(?<=\w)(?:\[\w{0,20}\]){1,3}(?=\s*[={])|\.\w{1,20}\((?:["'][^\d()]{0,9}["'])?\)|dtype=[\w.]+/g;
/** `np.int64(5)` inside a list. */
const BOXED_NUMBER = /(?<=[[(,] ?)[a-z][\w.]{0,20}\((-?\d+)\)/gi;
const ESCAPED_BREAK = /(?:\\r)?\\n/;
const AFTER_LIST =
  /(?<=[\])}])(?=[\s,;]*(?:[\w.!]{0,20}[[({]|[a-z_"][\w"]*\s*[=:]))|(?<=\d)(?=,? ?[a-z_]\w* ?= ?[[({])/i;
const BETWEEN_STRINGS = /(?<=["'])\s*,\s*(?=["'])/;
const STRING_OF_NUMBERS = /["'][-\d]+ [-\d ]+["']/;

/** The rows on a line of code. */
export function rowsOf(code: string): string[] {
  const rows = code.replace(NOT_DATA, "").replace(BOXED_NUMBER, "$1").replaceAll("\\t", " ").split(
    ESCAPED_BREAK,
  );
  // Words in brackets, as in "[Output] [1, 2]", are a label and no list.
  const lists = rows.flatMap((row) =>
    /\d[\s.,]*[\])}]/.test(row) && !/^\s*\[\p{L}/u.test(row) ? row.split(AFTER_LIST) : row
  );
  // Quoted single numbers are a spreadsheet's cells, and stay one row.
  return lists.flatMap((row) => STRING_OF_NUMBERS.test(row) ? row.split(BETWEEN_STRINGS) : row);
}

/** All up to the `=`, as in `static int[][] grid2 =`. A digit counts only as part of a name. */
const DECLARATION = /^\s*[\p{L}_$](?:[\p{L}_$.<>:&*,\s[\]]|(?<=[\p{L}\w$])\d){0,200}=(?![=>])/u;
const NAME = /(?<![\w"'])(?:([a-z_]\w{0,40}) ?=(?![=>])|["']([a-z_]\w{0,40})["'] ?:)/gi;
const CALLEE =
  /(?<![\w.])(?:new [\w.<>]{1,40} ?(?=\{)|(?:new )?[a-z_][\w.<>!]{0,40}(?=[([{])|[rfb](?=["']))/gi;
const PUNCTUATION = /(?<=["'])\s*\+|\+\s*(?=["'])|[[\](){}"'`]|\\$/g;
const TRAILING_COMMENT = /(?<=\d(?:\\n)?[\s.,;+"'\])}]{0,20})(?:\s(?:#|--\s|<-|←)|\/\/|\/\*).*/;

export function withoutComment(row: string): string {
  return row.replace(TRAILING_COMMENT, "");
}

/** The row with spaces in place of its names and punctuation. */
export function withoutCode(row: string): string {
  return row.replace(DECLARATION, " ").replace(NAME, " ").replace(CALLEE, " ").replace(
    PUNCTUATION,
    " ",
  );
}

/** The one-letter names that a row gives its numbers, as in `N = 5, K = 2`, in capitals. */
export function namesIn(row: string): string[] {
  const names = row.match(/(?<![\p{L}\w])[a-z](?=["']?(?:, ?[a-z]){0,2} ?[=:])/giu) ?? [];
  return names.map((name) => name.toUpperCase());
}

/** How many more lists the text opens than it closes. */
export function depthChange(code: string): number {
  return code.replace(/[^[{]/g, "").length - code.replace(/[^\]}]/g, "").length;
}

/** Whether the text ends in an open list that holds only numbers so far. */
export function endsInOpenRow(code: string): boolean {
  const opening = Math.max(code.lastIndexOf("["), code.lastIndexOf("{"));
  return opening >= 0 && /^[-\d\s,.]*$/.test(code.slice(opening + 1));
}

/** Whether the code assigns to a name, or calls one. */
export function isStatement(code: string): boolean {
  return [DECLARATION, NAME, CALLEE].some((pattern) => code.search(pattern) >= 0);
}

/** Whether a line of code may give a grid's size: by its name, or as the start of a string. */
const SIZE =
  /(?:(?:\b|_)(?:n|sz|len|length|width|rows?|dim|side)|size)["']?\s*(?:[=:]|<-)\s*(\d+)|#define\s+(?:n|size)\s+(\d+)|\(["'`]+(\d+)$/i;

/** The size that a line gives to a grid: by its name, or as the first line of a string. */
export function sizeIn(line: string): number | undefined {
  const digits = line.match(SIZE)?.slice(1).find(Boolean);
  return digits ? Number(digits) : undefined;
}

/** Whether a statement defines one of a solution's own tables, which can have a grid's shape. */
export function definesTable(code: string): boolean {
  return /ratio|rate|percent|proportion|pattern|\bdir|\bd[xyrc]\b/i.test(
    code.match(DECLARATION)?.[0] ?? "",
  );
}
