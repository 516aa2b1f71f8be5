// The board at one moment, at several, and in motion. All three draw the same scene.
import { secondOf } from "../../base/arguments.ts";
import { refuse } from "../../base/expect.ts";
import { range } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import { drawBoard, type Scene } from "../../figure/board/board.ts";
import { actors, trail } from "../../figure/board/layers.ts";
import { boardPalette, gridPaint } from "../../figure/board/paint.ts";
import { cropNote, panel, panelRows, soleBoard } from "../../figure/board/panels.ts";
import { cellsOf, focusOn, type Window } from "../../figure/board/window.ts";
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
import { actorKey, lineKey, shadeKey } from "../../figure/svg/legend.ts";
import { FORWARD, type Position, shift } from "../../grid/geometry.ts";
import { expectRun, type Frame, type Run, simulate, type TornadoRun } from "../run.ts";
import type { Scenario } from "../scenario.ts";
import { legsBetween, ringOf, visitAt } from "../spiral.ts";
import { wordsFor } from "../words/words.ts";

/** On a larger grid the whole spiral would hide the sand. */
const LARGEST_WITH_SPIRAL = 61;

/** The sand after a step, with the tornado and its spiral. A scenario gives the input's board.
 * @throws {InputError} for a step that the run lacks. */
export function board(subject: Run | Scenario, options: BoardOptions = {}): Figure {
  const isScenario = (subject as Scenario)?.sand !== undefined;
  const run = expectRun(isScenario ? simulate(subject as Scenario) : subject);
  options = boardOptions(secondOf(arguments));
  if (isScenario && options.step) refuse("a run, from simulate, to show a step of", subject);
  const { step = isScenario ? 0 : run.length } = options;
  const labelling = labellingOf(options);
  const words = wordsFor(labelling);
  const frame = run.frame(step);
  const {
    title = words.moment(step),
    subtitle = words.boardSummary(frame.sand.total, frame.lostSoFar),
    caption,
  } = titlesOf(options);
  const { max, size } = frame.sand;
  const lapOnly = size > LARGEST_WITH_SPIRAL;
  const palette = boardPalette(options.color);
  const scene = {
    ...sceneOf(frame, labelling, lapOnly),
    paint: gridPaint(frame.sand, max, palette),
  };
  return figure({
    title,
    subtitle,
    caption,
    legend: legendFor(max, labelling, lapOnly, palette),
    ...soleBoard(scene, options),
  });
}

/** The boards after several steps, in one set of shades. A large grid is cropped to the tornado.
 * @throws {InputError} for a step that the run lacks. */
export function filmstrip(run: Run, options: FilmstripOptions = {}): Figure {
  run = expectRun(run);
  options = figureOptions(secondOf(arguments), ["steps"]);
  const labelling = labellingOf(options);
  const words = wordsFor(labelling);
  const { size } = run.scenario;
  const steps = filmstripSteps(options, run.length);
  const span = size <= 9 ? size : 7;
  const max = darkestOver(run, steps, span);
  const panels = steps.map((step) => {
    const frame = run.frame(step);
    const window = focusOn(frame.position, span, size);
    return panel(words.moment(step), {
      ...sceneOf(frame, labelling),
      window,
      max,
      room: Math.max(200, 32 * span),
    });
  });
  const subtitle = cropNote(span, size, labelling);
  return figure({
    title: words.filmstripTitle,
    subtitle,
    legend: legendFor(max, labelling),
    ...panelRows(panels, 14),
  }, options);
}

const PLAYER_SPAN = 11;

/** A step-through player. Of a grid above 11×11 it shows, by default, 60 steps around the first loss.
 * @throws {InputError} for a range that the run lacks. */
export function player(run: Run, options: PlayerOptions = {}): Player {
  const sealed = expectRun(run);
  options = titledOptions(secondOf(arguments), ["range"]);
  const labelling = labellingOf(options);
  const words = wordsFor(labelling);
  const { size } = sealed.scenario;
  const [from, to] = expectRange(options.range ?? defaultRange(sealed), sealed.length);
  const max = darkestOver(sealed, range(from, to), PLAYER_SPAN);
  return makePlayer({
    lang: labelling.lang,
    title: options.title ?? words.filmstripTitle,
    length: sealed.length,
    range: [from, to],
    delay: 450,
    frame(step) {
      const frame = sealed.frame(step);
      const window = focusOn(frame.position, PLAYER_SPAN, size);
      return {
        title: options.title ?? words.moment(step),
        subtitle: cropNote(PLAYER_SPAN, size, labelling),
        legend: legendFor(max, labelling),
        body: drawBoard({ ...sceneOf(frame, labelling), window, max, room: 480 }),
        caption: step === 0
          ? words.start(frame.position)
          : words.caption(sealed.step(step), frame.lostSoFar),
      };
    },
  });
}

function defaultRange(run: TornadoRun): [number, number] {
  if (run.scenario.size <= PLAYER_SPAN) return [0, run.length];
  const [firstLoss] = run.losses();
  const from = Math.min(run.length - 60, Math.max(0, (firstLoss?.step ?? 0) - 15));
  return [from, from + 60];
}

/** Frames are not kept: at N = 499, 500 of them are half a gigabyte. */
function darkestOver(run: Run, steps: readonly number[], span: number): number {
  return Math.max(...steps.map((step) => {
    const frame = run.frame(step);
    return mostIn(frame, focusOn(frame.position, span, frame.sand.size));
  }));
}

function mostIn({ sand }: Frame, window: Window): number {
  return Math.max(...cellsOf(window).map((cell) => sand.at(cell)));
}

/** With `lapOnly`, one bold lap stands for the spiral. */
export function sceneOf(
  { step, sand, position, heading }: Frame,
  labelling: Labelling,
  lapOnly = false,
): Scene {
  const { size } = sand;
  const laps = lapOnly ? 1 : LARGEST_WITH_SPIRAL;
  const from = Math.max(0, step - laps * 8 * ringOf(position, size));
  const under = [trail(corners(size, from, step), { faint: !lapOnly })];
  return { size, grid: sand, labelling, under, over: [actors([{ ...position, facing: heading }])] };
}

/** The ends of the spiral's legs between two steps. */
export function corners(size: number, from: number, to: number): Position[] {
  const ends = legsBetween(size, from, to).map(({ first, heading, length }) =>
    shift(first, FORWARD[heading], length - 1)
  );
  return [visitAt(size, from).position, ...ends];
}

export function legendFor(
  max: number,
  labelling: Labelling,
  lapOnly = false,
  palette?: readonly string[],
): Drawing[] {
  const words = wordsFor(labelling);
  const path = lapOnly ? lineKey(words.lastLap, COLOURS.actor) : lineKey(words.path, COLOURS.trail);
  return [shadeKey(words.sand, max, palette), actorKey(words.tornado), path];
}
