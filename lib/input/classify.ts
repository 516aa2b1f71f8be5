// The slow path: decides what a line is, where it holds more than plain numbers.
import { quote } from "../base/phrases.ts";
import { ANSWER_LABEL, ARROW, INPUT_LABEL, unwrap } from "./unwrap.ts";

export type Content =
  | { readonly kind: "blank" | "prose" }
  /** Meant as data, but something in it is not a whole number. */
  | { readonly kind: "malformed"; readonly found: string }
  | {
    readonly kind: "numbers";
    /** Digits, minus signs and spaces alone. */
    readonly plain: string;
    /** What stood around the numbers, if anything. */
    readonly marker?: "comment" | "answer";
    /** A comma that may belong to a number, as in `1,000 7` or `2,5;7`. */
    readonly doubtful?: string;
  };

// A spreadsheet writes 5 as 5.0 or "5". Three zeros are left out: 1.000 can mean a thousand.
const WHOLE = /^("?)(?:\+|(-))?(\d+)(?:\.00?)?\1$/;
const NUMBER_LIKE = /^"?[-+]?(?:\d*\.)?\d+(?:e[-+]?\d+)?"?$/i;

export function classify(line: string): Content {
  const bare = unwrap(line);
  const data = bare.replace(INPUT_LABEL, "");
  const body = data.replace(ANSWER_LABEL, "").replace(ARROW, "");
  const tokens = body.split(/[\s,;]+/).filter((token) => token !== "" && token !== '""').map(
    withoutExponent,
  );
  if (tokens.length === 0) return { kind: body === bare ? "blank" : "prose" };

  const misfit = tokens.find((token) => !WHOLE.test(token));
  if (misfit !== undefined) {
    const isMalformedAnswer = body !== data && /^-?\d/.test(body) && !/[=-]$/.test(body);
    return isMalformedAnswer || looksLikeData(tokens)
      ? { kind: "malformed", found: quote(misfit) }
      : { kind: "prose" };
  }
  if (/\d"?\s*[,;]\s*(?:"")?[,;][\s,;]*[-+"]{0,2}\d/.test(body)) {
    return { kind: "malformed", found: "an empty cell" };
  }
  const mixed = /\d[\s;]+[-+]?\d/.test(body);
  return {
    kind: "numbers",
    plain: tokens.map((token) => token.replace(WHOLE, "$2$3")).join(" "),
    marker: body !== data ? "answer" : /^[^\w\s"+,;-]/.test(line.trim()) ? "comment" : undefined,
    doubtful: mixed ? body.match(/\d{1,20},\d{1,20}/)?.[0] : undefined,
  };
}

/** A spreadsheet's scientific format, such as 1.8E+01, where it stands for a whole number. */
function withoutExponent(token: string): string {
  return /^-?\d(?:\.\d{1,14})?E\+\d\d$/.test(token) && Number.isSafeInteger(Number(token))
    ? `${Number(token)}`
    : token;
}

/** Tells a malformed row, which must be refused, from a heading that has a number in it. */
function looksLikeData(tokens: readonly string[]): boolean {
  const numbers = tokens.filter((token) => NUMBER_LIKE.test(token)).length;
  if (numbers === tokens.length) return true;
  return numbers > tokens.length / 2 && (numbers >= 3 || NUMBER_LIKE.test(tokens[0]));
}
