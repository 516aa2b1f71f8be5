// Two boards side by side, where two runs part.
import { range } from "../../base/numbers.ts";
import { columnsOf, padded } from "../../base/terminal_width.ts";
import { COLOURS } from "../../display/theme.ts";
import { type Position, samePosition } from "../../grid/geometry.ts";
import { differingCells, type Grid } from "../../grid/grid.ts";
import type { Titles } from "../description.ts";
import { type Figure, figure } from "../figure.ts";
import type { Labelling } from "../options.ts";
import { actorKey, fillKey, outlineKey } from "../svg/legend.ts";
import { FIGURE_WORDS } from "../words.ts";
import { showsAmount } from "./board.ts";
import type { Actor } from "./actors.ts";
import { outlines } from "./layers.ts";
import { shadingOf } from "./paint.ts";
import { boardPanels, cropNote } from "./describe.ts";
import { cellsOf, focusOn, shows, spanOf, type Window } from "./window.ts";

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
  words(labelling: Labelling): DivergenceWords;
}

/** The cells whose amount or actor differs, in reading order. */
export function cellsThatDiffer(a: Side, b: Side): Position[] {
  const misplaced = (own: Side, other: Side): Position[] =>
    own.actors
      .filter((actor, i) => !other.actors[i] || !samePosition(actor, other.actors[i]))
      .map(({ row, column }) => ({ row, column }));
  return [...differingCells(a.grid, b.grid), ...misplaced(a, b), ...misplaced(b, a)]
    .sort((one, other) => one.row - other.row || one.column - other.column)
    .filter((cell, i, sorted) => i === 0 || !samePosition(cell, sorted[i - 1]));
}

export type Names = readonly [string, string];

function windowOf({ cells, sides: [{ grid, actors }] }: Divergence): Window {
  return focusOn(
    cells[0] ?? actors[0] ?? { row: 1, column: 1 },
    grid.size <= 10 ? grid.size : 9,
    grid.size,
  );
}

function headings(divergence: Divergence, names: Names, labelling: Labelling): string[] {
  const { notes } = divergence.words(labelling);
  return names.map((name, i) => notes ? `${name} (${notes[i]})` : name);
}

export function divergenceFigure(
  divergence: Divergence,
  names: Names,
  labelling: Labelling,
  asked: Titles = {},
): Figure {
  const { cells, sides } = divergence;
  const words = divergence.words(labelling);
  const window = windowOf(divergence);
  const { size } = sides[0].grid;
  const max = Math.max(
    ...sides.flatMap(({ grid }) => cellsOf(window).map((cell) => grid.at(cell))),
  );
  const shading = shadingOf(words.amount, max);
  const shown = sides.flatMap(({ actors }) => actors).filter((actor) => shows(window, actor));
  const panels = headings(divergence, names, labelling).map((heading, i) =>
    [heading, {
      size,
      grid: sides[i].grid,
      shading,
      window,
      labelling,
      pixels: 350,
      robots: sides[i].actors,
      over: [outlines(cells, COLOURS.alert)],
    }] as const
  );
  const hasObstacle = panels.some(([, scene]) => showsAmount(scene, (amount) => amount < 0));
  const keys = [
    ...words.obstacle && hasObstacle ? [fillKey(words.obstacle, COLOURS.obstacle)] : [],
    ...shown.length > 0 ? [actorKey(words.actor, shown.some(({ facing }) => facing))] : [],
    ...cells.length > 0 ? [outlineKey(FIGURE_WORDS[labelling.lang].differs, COLOURS.alert)] : [],
  ];
  return figure({
    title: words.where,
    subtitle: asked.title ? words.where : "",
    caption: cropNote(spanOf(window), size, labelling),
    draw: boardPanels(panels, keys, 24),
  }, asked);
}

/** The same for a terminal: * marks a cell that differs, and @ a robot or the tornado. */
export function divergenceText(divergence: Divergence, names: Names, labelling: Labelling): string {
  const { top, left, bottom, right } = windowOf(divergence);
  const words = divergence.words(labelling);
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
  const [first, second] = headings(divergence, names, labelling)
    .map((heading, i) => [heading, ...boards[i].map(rowText)]);
  const gutter = Math.max(...first.map(columnsOf)) + 4;
  const lines = first.map((line, i) => (padded(line, gutter) + second[i]).trimEnd());
  const actor = words.actor && `, @ ${words.actor}`;
  const { row, column, differs } = FIGURE_WORDS[labelling.lang];
  const span = (...ends: number[]): string =>
    ends.map((end) => end - 1 + labelling.origin).join("-");
  const isCropped = right - left + 1 < divergence.sides[0].grid.size;
  const crop = isCropped ? `; ${row} ${span(top, bottom)}, ${column} ${span(left, right)}` : "";
  return [`${words.where} (* ${differs}${actor}${crop})`, ...lines].join("\n");
}
