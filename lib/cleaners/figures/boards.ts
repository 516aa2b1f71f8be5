// The board at one moment, at several, and in motion. All three draw the same scene.
import { secondOf } from "../../base/arguments.ts";
import { refuse } from "../../base/expect.ts";
import { range } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import { drawBoard, type Scene } from "../../figure/board/board.ts";
import { type Actor, actors } from "../../figure/board/layers.ts";
import { boardPalette, gridPaint } from "../../figure/board/paint.ts";
import { panel, panelRows, soleBoard } from "../../figure/board/panels.ts";
import { type Figure, figure } from "../../figure/figure.ts";
import {
  type BoardOptions,
  boardOptions,
  figureOptions,
  type FilmstripOptions,
  filmstripSteps,
  type Labelling,
  labellingOf,
  titledOptions,
  titlesOf,
} from "../../figure/options.ts";
import {
  expectRange,
  makePlayer,
  type Player,
  type PlayerOptions,
} from "../../figure/player/player.ts";
import type { Drawing } from "../../figure/svg/drawing.ts";
import { actorKey, fillKey, shadeKey } from "../../figure/svg/legend.ts";
import { expectRun, type Frame, type Run, simulate } from "../run.ts";
import type { Scenario } from "../scenario.ts";
import { wordsFor } from "../words/words.ts";
import { robotPaths } from "./paths.ts";

/** The cleaners' board. */
export interface RoomOptions extends BoardOptions {
  /** Shows where the robots have been: `true` for all, or their numbers.
   * @default false */
  readonly paths?: boolean | readonly number[];
}

/** The dust after a turn, with the obstacles and the robots. A scenario gives the input's board.
 * @throws {InputError} for a step that the run lacks. */
export function board(subject: Run | Scenario, options: RoomOptions = {}): Figure {
  const isScenario = (subject as Scenario)?.dust !== undefined;
  const run = expectRun(isScenario ? simulate({ ...subject as Scenario, turns: 1 }) : subject);
  options = boardOptions(secondOf(arguments), ["paths"]);
  if (isScenario && (options.step || options.paths)) {
    refuse("a run, from simulate, to show a step or paths of", subject);
  }
  const { step = isScenario ? 0 : run.length } = options;
  const labelling = labellingOf(options);
  const words = wordsFor(labelling);
  const frame = run.frame(step);
  const { title = words.moment(step), subtitle = words.boardSummary(run.rows[step]), caption } =
    titlesOf(options);
  const { max } = frame.dust;
  const palette = boardPalette(options.color);
  const paths = robotPaths(run, step, options.paths ?? false, labelling);
  const scene = {
    ...sceneOf(frame, labelling),
    paint: gridPaint(frame.dust, max, palette),
    under: paths.layers,
  };
  return figure({
    title,
    subtitle,
    caption,
    legend: [...legendFor(max, labelling, palette), ...paths.legend],
    ...soleBoard(scene, options),
  });
}

/** The boards after several turns, in one set of shades.
 * @throws {InputError} for a step that the run lacks. */
export function filmstrip(run: Run, options: FilmstripOptions = {}): Figure {
  run = expectRun(run);
  options = figureOptions(secondOf(arguments), ["steps"]);
  const labelling = labellingOf(options);
  const words = wordsFor(labelling);
  const { size } = run.scenario;
  const turns = filmstripSteps(options, run.length);
  const max = darkestOver(run, turns);
  const room = size <= 11 ? Math.max(210, 32 * size) : 360;
  const panels = turns.map((turn) =>
    panel(words.moment(turn), { ...sceneOf(run.frame(turn), labelling), max, room })
  );
  return figure({
    title: words.filmstripTitle,
    legend: legendFor(max, labelling),
    ...panelRows(panels, 14),
  }, options);
}

/** A step-through player. By default it shows the first 60 turns, or 10 of a grid above 100×100.
 * @throws {InputError} for a range that the run lacks. */
export function player(run: Run, options: PlayerOptions = {}): Player {
  run = expectRun(run);
  options = titledOptions(secondOf(arguments), ["range"]);
  const labelling = labellingOf(options);
  const words = wordsFor(labelling);
  const { size } = run.scenario;
  const [from, to] = expectRange(
    options.range ?? [0, Math.min(run.length, size <= 100 ? 60 : 10)],
    run.length,
  );
  const max = darkestOver(run, range(from, to));
  return makePlayer({
    lang: labelling.lang,
    title: options.title ?? words.filmstripTitle,
    length: run.length,
    range: [from, to],
    delay: 700,
    frame: (turn) => ({
      title: options.title ?? words.moment(turn),
      legend: legendFor(max, labelling),
      body: drawBoard({ ...sceneOf(run.frame(turn), labelling), max }),
      caption: turn === 0 ? words.start(run.rows[0].total) : words.caption(run.rows[turn]),
    }),
  });
}

function darkestOver(run: Run, turns: readonly number[]): number {
  return Math.max(...turns.map((turn) => run.frame(turn).dust.max));
}

export function sceneOf({ dust, robots }: Frame, labelling: Labelling): Scene {
  return { size: dust.size, grid: dust, labelling, over: [actors(numbered(robots))] };
}

export function numbered(robots: readonly Actor[]): Actor[] {
  return robots.map((robot, i) => ({ ...robot, name: `${i + 1}` }));
}

export function legendFor(
  max: number,
  labelling: Labelling,
  palette?: readonly string[],
): Drawing[] {
  const words = wordsFor(labelling);
  return [
    shadeKey(words.dust, max, palette),
    fillKey(words.obstacle, COLOURS.obstacle),
    actorKey(words.robot),
  ];
}
