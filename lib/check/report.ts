// A failure laid out for reading: as figures in a notebook, and as text in a terminal.
import { stripVTControlCharacters } from "node:util";
import type { Lang } from "../base/language.ts";
import { columnsOf, padded } from "../base/terminal_width.ts";
import type { View } from "../display/showable.ts";
import { type Divergence, divergenceFigure, divergenceText } from "../figure/board/divergence.ts";
import { type Block, toHtml } from "../prose/blocks.ts";
import type { NextStep } from "./next_step.ts";
import type { Mistake, Suspect } from "./problem.ts";
import { WORDS } from "./words.ts";

export interface Report {
  readonly headline: string;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  readonly notes: readonly string[];
  /** What to say before all else: the command, and the habits. */
  readonly opening?: readonly string[];
  readonly suspects?: readonly Suspect[];
  readonly nextStep?: NextStep;
  /** The end of the program's stderr. */
  readonly log?: string;
  readonly named: readonly Mistake<unknown>[];
  /** Whether the headline already names the mistake, which is then no guess. */
  readonly isCertain?: boolean;
  readonly divergence: Divergence | undefined;
  readonly printsTurns: boolean;
  readonly lang: Lang;
}

/** The most lines of an input that a report prints. The cleaners' largest input has 81. */
const LONGEST_INPUT = 100;
const ROWS_AROUND = 4;

export function reportView(report: Report): View {
  const { headline, divergence, lang } = report;
  const { sides } = WORDS[lang];
  const html = (): string => {
    const boards = divergence
      ? [{ figure: divergenceFigure(divergence, sides, { lang, origin: 1 }), name: "divergence" }]
      : [];
    return [
      // A catalogued mistake is a section of its page, and so gets a higher heading than a verdict.
      { heading: headline, level: report.isCertain ? 3 : 4 } as const,
      ...blocksOf(report),
      ...boards,
      ...report.nextStep?.blocks() ?? [],
      ...logOf(report),
    ].map(toHtml)
      .join("\n");
  };
  const text = (): string => {
    const whole = [
      headline,
      ...blocksOf(report).map(toText),
      ...divergence ? [divergenceText(divergence, sides, { lang, origin: 1 })] : [],
      ...report.nextStep?.text() ?? [],
      ...logOf(report).map(toText),
    ].join("\n\n");
    // The text includes the program's own output, whose control characters a terminal would obey.
    return stripVTControlCharacters(whole).replace(/[^\P{Cc}\n\t]/gu, "");
  };
  return { html, text };
}

function blocksOf(report: Report): Block[] {
  const { input, notes, named, lang } = report;
  const words = WORDS[lang];
  const remarks = notes.map((note): Block => note.includes("\n") ? { code: note } : { text: note });
  const opening = (report.opening ?? []).map((text) => ({ text }));
  if (!input) return [...opening, ...remarks];
  const lines = input.trimEnd().split("\n").length;
  const aboutMistake = ({ id, title, rule, hint }: Mistake<unknown>): Block[] => [
    ...report.isCertain ? [] : [{ text: words.consistent(id, title[lang]) }],
    { bullets: [words.rule(rule[lang]), words.hint(hint[lang])] },
  ];
  return [
    ...opening,
    ...named.flatMap(aboutMistake),
    ...remarks,
    ...suspectBlocks(report),
    ...lines <= LONGEST_INPUT
      ? [{ text: `${words.input}:` }, { code: input }]
      : [{ text: `${words.input}: ${words.longInput(lines)}` }],
    ...outputsOf(report),
  ];
}

function suspectBlocks({ suspects = [], lang }: Report): Block[] {
  const words = WORDS[lang];
  // All four headings are the whole of a tornado's step, so without a rule they tell the reader nothing.
  const telling = suspects.filter(({ place, evidence }) =>
    place !== "every heading" || ![words.placeOnly, words.even].includes(evidence)
  );
  const lines = telling.map(({ place, evidence }, i) =>
    `${words.suspect(i + 1, words.place[place])} ${evidence}`
  );
  return (lines.length > 0 ? [...lines, words.mayHide] : []).map((text) => ({ text }));
}

function logOf({ log, lang }: Report): Block[] {
  return log ? [{ text: WORDS[lang].stderr }, { code: log.split("\n").slice(-12).join("\n") }] : [];
}

/** Expected against actual, around the first line that differs. */
function outputsOf({ expected, actual, printsTurns, lang }: Report): Block[] {
  const words = WORDS[lang];
  const linesOf = (text: string): string[] =>
    text.split("\n").map((line) => line.trim()).filter(Boolean);
  const right = linesOf(expected);
  const printed = /^[-\d ]*$/.test(actual.trim())
    ? actual.split(/\s+/).filter(Boolean)
    : linesOf(actual.replaceAll("\x1b", "␛"));
  const rows = Array.from(
    { length: Math.max(right.length, printed.length) },
    (_, i) => [right[i], printed[i]],
  );
  const first = rows.findIndex(([a, b]) => a !== b);
  const shown = (line: string | undefined): string => line?.slice(0, 60) ?? words.nothing;
  const table = rows
    .map((pair, i) => [...printsTurns ? [`${i + 1}`] : [], ...pair.map(shown)])
    .slice(Math.max(0, first - ROWS_AROUND), first + ROWS_AROUND + 1);
  if (first >= 0 && rows.length > first + ROWS_AROUND + 1) table.push(table[0].map(() => "…"));
  const turn = printsTurns && first >= 0 && first < right.length && printed.length > 0
    ? [{ text: words.firstTurn(first + 1) }]
    : [];
  return [{ table: [words.outputs(printsTurns), ...table] }, ...turn];
}

function toText(block: Block): string {
  if ("text" in block) return block.text;
  if ("code" in block) return block.code.trimEnd();
  if ("bullets" in block) return block.bullets.map((item) => `  ${item}`).join("\n");
  if (!("table" in block)) return "";
  const widths = block.table[0].map((_, i) =>
    Math.max(...block.table.map((row) => columnsOf(row[i])))
  );
  return block.table.map((row) =>
    row.map((cell, i) => padded(cell, widths[i] + 3)).join("").trimEnd()
  ).join("\n");
}
