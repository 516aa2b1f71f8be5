// Two boards side by side, where two runs part.
import type { Lang } from "../../base/language.ts";
import { range } from "../../base/numbers.ts";
import { columnsOf, padded } from "../../base/terminal_width.ts";
import { COLOURS } from "../../display/theme.ts";
import { type Position, samePosition } from "../../grid/geometry.ts";
import type { Grid } from "../../grid/grid.ts";
import { type Figure, figure } from "../figure.ts";
import type { DiagramOptions } from "../options.ts";
import { flow } from "../svg/drawing.ts";
import { actorKey, fillKey, outlineKey, shadeKey } from "../svg/legend.ts";
import { FIGURE_WORDS } from "../words.ts";
import { panel } from "./board.ts";
import { type Actor, actors, outlines } from "./layers.ts";
import { cellsOf, focusOn, spanOf, type Window } from "./window.ts";

export interface Side {
  readonly grid: Grid;
  readonly actors: readonly Actor[];
}

/** A problem's own words for a divergence. */
export interface DivergenceWords {
  readonly where: string;
  readonly amount: string;
  readonly actor: string;
  readonly obstacle?: string;
  /** What to say beside each side's name. */
  readonly notes?: readonly [string, string];
}

export interface Divergence {
  /** 0 if the inputs differ. */
  readonly step: number;
  readonly phase: string;
  readonly cells: readonly Position[];
  readonly sides: readonly [Side, Side];
  words(lang: Lang): DivergenceWords;
}

export type Names = readonly [string, string];

function windowOf({ cells, sides: [{ grid, actors }] }: Divergence): Window {
  return focusOn(
    cells[0] ?? actors[0] ?? { row: 1, column: 1 },
    grid.size <= 10 ? grid.size : 9,
    grid.size,
  );
}

function headings(divergence: Divergence, names: Names, lang: Lang): string[] {
  const { notes } = divergence.words(lang);
  return names.map((name, i) => notes ? `${name} (${notes[i]})` : name);
}

export function divergenceFigure(
  divergence: Divergence,
  names: Names,
  lang: Lang,
  asked: DiagramOptions = {},
): Figure {
  const { cells, sides } = divergence;
  const words = divergence.words(lang);
  const window = windowOf(divergence);
  const { size } = sides[0].grid;
  const max = Math.max(
    ...sides.flatMap(({ grid }) => cellsOf(window).map((cell) => grid.at(cell))),
  );
  const panels = headings(divergence, names, lang).map((heading, i) =>
    panel(heading, {
      size,
      grid: sides[i].grid,
      max,
      window,
      lang,
      room: 350,
      over: [outlines(cells, COLOURS.alert), actors(sides[i].actors)],
    })
  );
  return figure({
    title: words.where,
    subtitle: asked.title ? words.where : "",
    caption: spanOf(window) < size ? FIGURE_WORDS[lang].cropped(size) : "",
    legend: [
      shadeKey(words.amount, max),
      ...words.obstacle && sides.some(({ grid }) => grid.cells.some((amount) => amount < 0))
        ? [fillKey(words.obstacle, COLOURS.obstacle)]
        : [],
      actorKey(words.actor),
      ...cells.length > 0 ? [outlineKey(FIGURE_WORDS[lang].differs, COLOURS.alert)] : [],
    ],
    body: flow(panels, 24),
  }, asked);
}

/** The same for a terminal: * marks a cell that differs, and @ a robot or the tornado. */
export function divergenceText(divergence: Divergence, names: Names, lang: Lang): string {
  const { top, left, bottom, right } = windowOf(divergence);
  const words = divergence.words(lang);
  const boards = divergence.sides.map(({ grid, actors }) =>
    range(top, bottom).map((row) =>
      range(left, right).map((column) => {
        const cell = { row, column };
        const actor = actors.find((actor) => samePosition(actor, cell));
        const mark = divergence.cells.some((other) => samePosition(other, cell)) ? "*" : " ";
        return `${actor ? `@${actor.name ?? ""}:` : ""}${grid.at(cell)}${mark}`;
      })
    )
  );
  const width = Math.max(...boards.flat(2).map(({ length }) => length)) + 1;
  const rowText = (row: string[]): string => row.map((cell) => cell.padStart(width)).join("");
  const [first, second] = headings(divergence, names, lang)
    .map((heading, i) => [heading, ...boards[i].map(rowText)]);
  const gutter = Math.max(...first.map(columnsOf)) + 4;
  const lines = first.map((line, i) => (padded(line, gutter) + second[i]).trimEnd());
  const crop = right - left + 1 < divergence.sides[0].grid.size
    ? `; ${FIGURE_WORDS[lang].row} ${top}-${bottom}, ${FIGURE_WORDS[lang].column} ${left}-${right}`
    : "";
  return [`${words.where} (* ${FIGURE_WORDS[lang].differs}, @ ${words.actor}${crop})`, ...lines]
    .join(
      "\n",
    );
}
