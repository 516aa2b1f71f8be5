// Finds the answer in what a program printed.
import { stripVTControlCharacters } from "node:util";
import { range } from "../../base/numbers.ts";

/** What stood in the output besides the answer. */
export type Extra = "case-label" | "debug-prints" | "colour-codes";

export interface Reading {
  /** The answer's words, with one space between them; empty if none was found. */
  readonly printed: string;
  readonly extras: readonly Extra[];
  /** Whether other numbers could as well be the answer. */
  readonly isGuess?: boolean;
}

const NUMBER = /^-?\d+(?:\.\d+)?$/;
const LABEL = /^(?:case )?#\d+:?(?: |$)/i;

/**
 * Finds the answer in an output. `count` is the number of lines in the right answer. If the output
 * can be read in several ways and one of them is right, that one is taken.
 */
export function readAnswer(
  output: string,
  count: number,
  isRight: (printed: string) => boolean,
): Reading {
  const plain = stripVTControlCharacters(output);
  const labelled = plain.split("\n").map((line) => line.trim().replace(/\s+/g, " "));
  const lines = labelled.map((line) => line.replace(LABEL, "")).filter(Boolean);
  const extras: Extra[] = [];
  if (plain !== output) extras.push("colour-codes");
  if (labelled.some((line) => LABEL.test(line))) extras.push("case-label");
  const words = lines.flatMap((line) => line.split(" "));
  const isBare = words.length <= count && words.every((word) => NUMBER.test(word)) &&
    (lines.length === 1 || lines.length === words.length);
  if (isBare || words.length === 0 || isRight(words.join(" "))) {
    return { printed: words.join(" "), extras };
  }
  const readings = [...new Set(readingsAmong(lines, count).map((numbers) => numbers.join(" ")))]
    .filter(Boolean);
  if (readings.length === 0) return { printed: "", extras };
  return {
    printed: readings.find(isRight) ?? readings[0],
    extras: [...extras, "debug-prints"],
    isGuess: readings.length > 1,
  };
}

/** The ways in which an answer stands among other lines, likeliest first. */
function readingsAmong(lines: readonly string[], count: number): string[][] {
  const alone = lines.filter((line) => NUMBER.test(line));
  const stride = alone.length % count === 0 ? alone.length / count : 0;
  const everyNth = range(1, Math.min(stride, 8)).map((fromEnd) =>
    alone.filter((_, i) => i % stride === stride - fromEnd)
  );
  // The answer may follow a label, as in "total: 12". Take the lines that have the same words as
  // the last line.
  const shapeOf = (line: string): string => line.replace(/-?\d+/g, "");
  const shape = shapeOf(lines[lines.length - 1]);
  const behindWords = /\p{L}/u.test(shape)
    ? lines.filter((line) => shapeOf(line) === shape).flatMap((line) =>
      line.match(/-?\d+(?=\D*$)/) ?? []
    )
    : [];
  return [
    ...everyNth,
    alone.slice(-count),
    alone.slice(0, count),
    behindWords.slice(-count),
    behindWords.slice(0, count),
  ];
}
