import { atLine, InputError } from "../base/error.ts";
import { expectWhole } from "../base/expect.ts";
import { counted } from "../base/phrases.ts";
import { bodyOnLines } from "./body.ts";
import type { Layout, Outline } from "./layout.ts";
import { contentsOf, type Line, Lines } from "./lines.ts";
import { divide, readOneLine } from "./one_line.ts";
import { toText } from "./text.ts";

/** One case of a text. */
export interface Case<Scenario, Answer> {
  /** The case itself. */
  readonly scenario: Scenario;
  /** The answer that was pasted after it, if any. Nothing says that it is right. */
  readonly expected: Answer | undefined;
  /** The line on which the case starts. */
  readonly line: number;
}

export function readCases<Scenario>(
  input: string | Uint8Array,
  layout: Layout<Scenario>,
): Case<Scenario, number[]>[] {
  const text = toText(input);
  const lines = new Lines(text);
  try {
    return new CaseReader(lines, layout, text.units.length).readAll();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const opening = outline(lines.opening(), error.line);
    const other = layout.lookalike(opening) ??
      (opening[0]?.count === 1 ? layout.lookalike(opening.slice(1)) : undefined);
    if (!other) throw error;
    throw new InputError(
      `${error.reason}. This looks like input for the ${other} problem`,
      error.line,
    );
  }
}

export function onlyCase<Scenario>(cases: readonly Case<Scenario, unknown>[]): Scenario {
  if (cases.length === 1) return cases[0].scenario;
  const reason = `expected one case, found several (${cases.length}); parseAll reads them all`;
  throw new InputError(reason, cases[1].line);
}

/** The first lines' shapes. An error far down a file is no sign of the wrong problem. */
function outline(opening: readonly Line[], errorLine = 0): Outline[] {
  if (errorLine > (opening.at(-1)?.number ?? 0)) return [];
  return opening.map(({ count, cursor }) => ({ count, first: cursor().take(Math.min(count, 3)) }));
}

class CaseReader<Scenario> {
  readonly #layout: Layout<Scenario>;
  readonly #lines: Lines;
  readonly #capacity: number;
  readonly #cases: { scenario: Scenario; expected: number[] | undefined; line: number }[] = [];
  #count: Line | undefined;

  constructor(lines: Lines, layout: Layout<Scenario>, capacity: number) {
    this.#layout = layout;
    this.#lines = lines;
    this.#capacity = capacity;
  }

  readAll(): Case<Scenario, number[]>[] {
    const { next, prose } = this.#lines;
    if (!next) {
      const found = prose ? `no scenario, only words: ${prose.excerpt}` : "an empty input";
      throw new InputError(`expected ${this.#headerName}, found ${found}`, prose?.number ?? 1);
    }
    for (let line = this.#lines.take(); line; line = this.#lines.take()) {
      if (this.#isHeader(line)) this.#readCase(line);
      else if (line.count === 1) this.#readLoneNumber(line);
      else this.#readOneLine(line);
    }
    if (this.#count && valueOf(this.#count) !== this.#cases.length) {
      const promised = `${counted(valueOf(this.#count), "case")}, as this line says`;
      throw new InputError(`expected ${promised}, found ${this.#cases.length}`, this.#count.number);
    }
    return this.#cases;
  }

  get #headerName(): string {
    return `a line with ${this.#layout.header.join(" ")}`;
  }

  /** A header is followed by a row, which tells it from an answer or a count. */
  #isHeader(line: Line): boolean {
    if (line.count !== this.#layout.header.length || line.marker === "answer") return false;
    const { next, prose } = this.#lines;
    if (!next) return this.#cases.length === 0;
    if (line.count > 1) return true;
    if (next.count === 1) return false;
    if (next.count === valueOf(line)) return true;
    return !prose && "mismatch" in divide(next, this.#layout);
  }

  #readCase(line: Line): void {
    const header = line.cursor().take(line.count);
    atLine(line.number, () => this.#layout.bodyLength(header));
    const scenario = this.#layout.read(header, bodyOnLines(this.#lines, this.#capacity));
    this.#cases.push({ scenario, expected: undefined, line: line.number });
  }

  #readLoneNumber(line: Line): void {
    const last = this.#cases.at(-1);
    if (this.#isHeading(line)) return;
    if (!last) {
      if (this.#count || !this.#lines.next || line.marker === "answer") throw this.#leftover(line);
      this.#count = line;
      return;
    }
    const answer = last.expected ??= [];
    if (answer.length === this.#layout.answerLength(last.scenario)) throw this.#leftover(line);
    const most = Number.MAX_SAFE_INTEGER;
    const limit = { name: "an answer", least: -most, most };
    answer.push(atLine(line.number, () => expectWhole(valueOf(line), limit)));
  }

  /** "# 2" numbers the case below it, unless the data is commented out too. */
  #isHeading(line: Line): boolean {
    const { next } = this.#lines;
    if (line.marker !== "comment" || !next || next.marker) return false;
    return this.#cases.length === 0 || valueOf(line) === this.#cases.length + 1;
  }

  #readOneLine(line: Line): void {
    if (line.nonNumber || line.marker === "answer") throw this.#leftover(line);
    const division = divide(line, this.#layout);
    if ("mismatch" in division) {
      throw this.#leftover(line, `; as a case on one line: ${division.mismatch}`);
    }
    for (const scenario of readOneLine(line, this.#layout, division)) {
      this.#cases.push({ scenario, expected: undefined, line: line.number });
    }
  }

  #leftover(line: Line, remark = ""): InputError {
    const last = this.#cases.at(-1);
    const expected = last
      ? `the case from line ${last.line} to be over, found an extra line with`
      : `${this.#headerName}, found`;
    // After a case, a short line is far more likely a stray row than a case on one line.
    const aside = last && line.count < 10 ? "" : remark;
    return new InputError(`expected ${expected} ${contentsOf(line)}${aside}`, line.number);
  }
}

function valueOf(line: Line): number {
  return line.cursor().take(1)[0];
}
