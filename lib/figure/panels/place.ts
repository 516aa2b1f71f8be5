// Puts drawn panels in rows and columns, with their plot areas in line.
// @ts-types="@types/d3-array"
import { max } from "d3-array";
import { range, sum } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import type { Drawn, Side } from "../description.ts";
import { type Drawing, moved, overlay, stack, text } from "../svg/drawing.ts";
import { drawLegend, type Key } from "../svg/legend.ts";

/** The words round one panel. */
export interface Words {
  readonly heading: string;
  readonly colour?: string;
  /** How far the heading is set in. */
  readonly indent?: number;
  /** Under the heading. */
  readonly note?: string;
  /** Under the panel. */
  readonly caption?: string;
}

/** A panel's body, with what stands above and below it. */
export interface Piece extends Drawn {
  readonly head: Drawing;
  readonly foot: Drawing;
}

const HEAD_GAP = 2;
/** A note that needs more lines than this would dwarf its panel, and is left out. */
const MOST_NOTE_LINES = 6;

export function pieceOf(drawn: Drawn, words: Words, keys: readonly Key[], wrap: number): Piece {
  const { heading, colour = COLOURS.ink, indent = 0, note = "", caption = "" } = words;
  const title = moved(text(heading, { size: 13, bold: true, colour, wrap }), indent, 0);
  const [above, foot] = [note, caption].map((content) =>
    text(content, { colour: COLOURS.faint, wrap })
  );
  const more = [...above.height <= 17 * MOST_NOTE_LINES ? [above] : [], drawLegend(keys, wrap)]
    .filter(({ height }) => height > 0);
  return {
    ...drawn,
    head: more.length > 0 || drawn.shape === "panels" ? padded(stack([title, ...more], 3)) : title,
    foot,
  };
}

function padded(head: Drawing): Drawing {
  return { ...head, height: head.height && head.height + 4 };
}

export function marginOf({ margins }: Drawn, side: Side): number {
  return margins?.[side] ?? 0;
}

export function areaOf(drawn: Drawn): { width: number; height: number } {
  return {
    width: drawn.body.width - marginOf(drawn, "left") - marginOf(drawn, "right"),
    height: drawn.body.height - marginOf(drawn, "top") - marginOf(drawn, "bottom"),
  };
}

export function inColumn<T>(items: readonly T[], count: number, column: number): T[] {
  return items.filter((_, i) => i % count === column);
}

export function inRow<T>(items: readonly T[], count: number, row: number): T[] {
  return items.slice(row * count, (row + 1) * count);
}

/** The most that any of the panels has on one side of its plot area, words included. */
export function depthOn(pieces: readonly (Drawn & Partial<Piece>)[], side: Side): number {
  const words = (piece: Partial<Piece>): number => {
    const { height = 0 } =
      { top: piece.head, bottom: piece.foot, left: undefined, right: undefined }[side] ?? {};
    return height > 0 ? height + HEAD_GAP : 0;
  };
  return max(pieces, (piece) => marginOf(piece, side) + words(piece)) ?? 0;
}

/** `count` is the number of columns. */
export function placed(
  pieces: readonly Piece[],
  count: number,
  gap: number,
): Pick<Drawn, "body" | "margins"> {
  const columns = range(0, count - 1).map((column) => inColumn(pieces, count, column));
  const rows = range(0, Math.ceil(pieces.length / count) - 1).map((row) =>
    inRow(pieces, count, row)
  );
  const [lefts, tops] = [
    columns.map((some) => depthOn(some, "left")),
    rows.map((some) => depthOn(some, "top")),
  ];
  const drawings = pieces.map((piece, i) => {
    const { head, body, foot } = piece;
    const y = tops[Math.floor(i / count)] - marginOf(piece, "top");
    const below = foot.height > 0 ? [moved(foot, 0, y + body.height + HEAD_GAP)] : [];
    return overlay([moved(head, 0, 0), moved(body, 0, y), ...below]);
  });
  const shifts = pieces.map((piece, i) => lefts[i % count] - marginOf(piece, "left"));
  const widths = columns.map((_, column) =>
    max(inColumn(drawings.map(({ width }, i) => width + shifts[i]), count, column))! + gap
  );
  const heights = rows.map((_, row) =>
    max(inRow(drawings, count, row), ({ height }) => height)! + gap
  );
  const body = overlay(
    drawings.map((drawing, i) =>
      moved(
        drawing,
        sum(widths.slice(0, i % count)) + shifts[i],
        sum(heights.slice(0, Math.floor(i / count))),
      )
    ),
  );
  const [right, bottom] = [depthOn(columns.at(-1)!, "right"), depthOn(rows.at(-1)!, "bottom")];
  return { body, margins: { left: lefts[0], top: tops[0], right, bottom } };
}
