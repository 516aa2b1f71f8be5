import { InputError } from "../base/error.ts";
import { quote } from "../base/phrases.ts";
import { classify } from "./classify.ts";
import { CARRIAGE_RETURN, Cursor, LINE_FEED, surveyLine } from "./scan.ts";
import type { Text } from "./text.ts";
import { toAscii } from "./unwrap.ts";

/** A line that is no data: a title, a heading, a separator. */
export interface Prose {
  readonly number: number;
  readonly excerpt: string;
}

/** A line of data. */
export interface Line {
  /** As counted in the user's file. */
  readonly number: number;
  /** How many numbers it holds; 0 if it is malformed. */
  readonly count: number;
  /** What stands on it in place of a whole number. */
  readonly nonNumber?: string;
  readonly marker?: "comment" | "answer";
  readonly doubtful?: string;
  cursor(): Cursor;
  excerpt(): string;
}

const OPENING_LINES = 6;

/** The lines of data, one at a time, with one of look-ahead. */
export class Lines {
  /** The line that `take` will give; undefined at the end. */
  next: Line | undefined;
  /** The first prose between the line last taken and the next. */
  prose: Prose | undefined;
  /** The number of the line last taken. */
  number = 0;
  readonly #opening: Line[] = [];
  readonly #source: Iterator<Line | Prose>;

  constructor(text: Text) {
    this.#source = readLines(text);
    this.take();
  }

  take(): Line | undefined {
    const taken = this.next;
    this.number = taken?.number ?? this.number;
    this.next = this.prose = undefined;
    for (let item = this.#source.next(); !item.done; item = this.#source.next()) {
      if ("count" in item.value) {
        this.next = item.value;
        if (this.#opening.length < OPENING_LINES) this.#opening.push(this.next);
        break;
      }
      this.prose ??= item.value;
    }
    return taken;
  }

  /** The first few lines of data, reading on if need be. */
  opening(): readonly Line[] {
    while (this.next && this.#opening.length < OPENING_LINES) this.take();
    return this.#opening;
  }
}

/** Cleaning up a line takes twenty times its size in memory. */
const LONGEST_UNTIDY_LINE = 4 * 2 ** 20;

function* readLines(text: Text): Generator<Line | Prose> {
  const { units } = text;
  for (let at = 0, number = 1; at < units.length; number++) {
    const start = at;
    const { end, count } = surveyLine(units, start);
    at = end + (units[end] === CARRIAGE_RETURN && units[end + 1] === LINE_FEED ? 2 : 1);
    if (count === undefined) {
      if (end - start > LONGEST_UNTIDY_LINE) {
        throw new InputError(
          "expected a line above 4 MB (the limit) to hold plain numbers alone, found other text, or binary data",
          number,
        );
      }
      for (const [i, part] of text.decode(start, end).split(/[\u0085\u2028\u2029]/).entries()) {
        if (i > 0) number++;
        yield* readUntidy(toAscii(part), number);
      }
    } else if (count > 0) yield plainLine(text, start, end, number, count);
  }
}

function plainLine(text: Text, start: number, end: number, number: number, count: number): Line {
  return {
    number,
    count,
    cursor: () => new Cursor(text.units, start),
    excerpt: () => quote(text.decode(start, Math.min(end, start + 1000))),
  };
}

function* readUntidy(line: string, number: number): Generator<Line | Prose> {
  if (/[^\P{Cc}\t\v\f]/u.test(line)) {
    throw new InputError(
      "expected text, found binary data; save the input as plain text or CSV",
      number,
    );
  }
  // An answer may follow a one-line case on its line, behind an arrow.
  const halves = /^[-\d\s,;]+=>/.test(line) ? line.split(/(?==>)/) : [line];
  for (const half of halves) {
    const content = classify(half);
    if (content.kind === "prose") yield { number, excerpt: quote(half) };
    if (content.kind !== "numbers" && content.kind !== "malformed") continue;
    const units = new TextEncoder().encode(content.kind === "numbers" ? content.plain : "");
    yield {
      number,
      count: surveyLine(units, 0).count ?? 0,
      ...content.kind === "numbers"
        ? { marker: content.marker, doubtful: content.doubtful }
        : { nonNumber: content.found },
      cursor: () => new Cursor(units, 0),
      excerpt: () => quote(half),
    };
  }
}

/** What a line holds, for the "found" half of a message. */
export function contentsOf(line: Line): string {
  return line.nonNumber ?? `${line.count} number${line.count === 1 ? "" : "s"}: ${line.excerpt()}`;
}
