// The board at one moment, at several, and in motion. All three draw the same scene.
import { refuse } from "../../base/expect.ts";
import { range } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import type { Scene } from "../../figure/board/board.ts";
import { actors } from "../../figure/board/actors.ts";
import { trail } from "../../figure/board/layers.ts";
import { shadingOf } from "../../figure/board/paint.ts";
import { boardPanels, cropNote, soleBoard } from "../../figure/board/describe.ts";
import { cellsOf, focusOn, type Window } from "../../figure/board/window.ts";
import { type Figure, figure } from "../../figure/figure.ts";
import {
  type BoardOptions,
  figureOptions,
  type FilmstripOptions,
  filmstripSteps,
  type Labelling,
  titledOptions,
} from "../../figure/options.ts";
import {
  expectRange,
  makePlayer,
  type Player,
  type PlayerOptions,
} from "../../figure/player/player.ts";
import { readGridOptions } from "../../figure/settings.ts";
import { actorKey, type Key, lineKey } from "../../figure/svg/legend.ts";
import { samePosition } from "../../grid/geometry.ts";
import { expectRun, type Frame, type Run, simulate, type TornadoRun } from "../run.ts";
import type { Scenario } from "../scenario.ts";
import { centreOf, ringOf } from "../spiral.ts";
import { wordsFor } from "../words/words.ts";

/** On a larger grid the whole spiral would hide the sand. */
export const LARGEST_WITH_SPIRAL = 61;

/** The sand after a step, with the tornado and its spiral. A scenario gives the input's board.
 * @throws {InputError} for a step that the run lacks. */
export function board(subject: Run | Scenario, options: BoardOptions = {}): Figure {
  const isScenario = (subject as Scenario)?.sand !== undefined;
  const run = expectRun(isScenario ? simulate(subject as Scenario) : subject);
  const { settings, step = isScenario ? 0 : run.length } = readGridOptions(options, ["step"]);
  if (isScenario && step !== 0) refuse("a run, from simulate, to show a step of", subject);
  const { labelling } = settings;
  const words = wordsFor(labelling);
  const frame = run.frame(step);
  const summary = `${words.boardSummary(frame.sand.total, frame.lostSoFar)} ${
    pathNote(run, labelling)
  }`;
  const shading = shadingOf(words.sand, frame.sand.max, settings);
  const lapOnly = frame.sand.size > LARGEST_WITH_SPIRAL;
  const legend = legendFor(run, step, labelling, lapOnly);
  const scene = { ...sceneOf(run, frame, labelling, lapOnly), shading };
  const draw = soleBoard(scene, legend, settings);
  return figure({ title: words.moment(step), subtitle: summary.trim(), draw }, settings.titles);
}

/** Says so if the path is not the judge's. */
export function pathNote({ rules: { path } }: Run, labelling: Labelling): string {
  return wordsFor(labelling).pathNote[typeof path === "function" ? "own" : path];
}

/** The boards after several steps, in one set of shades. A large grid is cropped to the tornado.
 * @throws {InputError} for a step that the run lacks. */
export function filmstrip(run: Run, options: FilmstripOptions = {}): Figure {
  const sealed = run = expectRun(run);
  const { labelling, titles, ...own } = figureOptions(options, ["steps"]);
  const words = wordsFor(labelling);
  const { size } = run.scenario;
  const steps = filmstripSteps(own.steps, run.length);
  const span = size <= 9 ? size : 7;
  const shading = shadingOf(words.sand, darkestOver(run, steps, span));
  const panels = steps.map((step) => {
    const frame = run.frame(step);
    const window = focusOn(frame.position, span, size);
    return [words.moment(step), {
      ...sceneOf(sealed, frame, labelling),
      window,
      shading,
      pixels: Math.max(200, 32 * span),
    }] as const;
  });
  const subtitle = `${pathNote(run, labelling)} ${cropNote(span, size, labelling)}`.trim();
  return figure({
    title: words.filmstripTitle,
    subtitle,
    draw: boardPanels(panels, legendFor(sealed, Math.max(...steps), labelling), 14),
  }, titles);
}

const PLAYER_SPAN = 11;

/** A step-through player. Of a grid above 11×11 it shows, by default, 60 steps around the first loss.
 * @throws {InputError} for a range that the run lacks. */
export function player(run: Run, options: PlayerOptions = {}): Player {
  const sealed = expectRun(run);
  const { labelling, titles, ...own } = titledOptions(options, ["range", "fontSize"]);
  const words = wordsFor(labelling);
  const { size } = sealed.scenario;
  const [from, to] = expectRange(own.range ?? defaultRange(sealed), sealed.length);
  const shading = shadingOf(words.sand, darkestOver(sealed, range(from, to), PLAYER_SPAN));
  return makePlayer({
    title: words.filmstripTitle,
    length: sealed.length,
    range: [from, to],
    delay: 450,
    frames(step) {
      const frame = sealed.frame(step);
      const window = focusOn(frame.position, PLAYER_SPAN, size);
      return [{
        title: titles.title ?? words.moment(step),
        subtitle: `${pathNote(sealed, labelling)} ${cropNote(PLAYER_SPAN, size, labelling)}`,
        caption: captionOf(sealed, frame, labelling),
        draw: soleBoard(
          { ...sceneOf(sealed, frame, labelling), window, shading, pixels: 480 },
          legendFor(sealed, to, labelling),
        ),
      }];
    },
  }, { labelling, titles });
}

export function captionOf(
  run: Run,
  { step, position, lostSoFar }: Frame,
  labelling: Labelling,
): string {
  const words = wordsFor(labelling);
  const isCentre = samePosition(position, centreOf(run.scenario.size));
  return step === 0 ? words.start(position, isCentre) : words.caption(run.step(step), lostSoFar);
}

function defaultRange(run: TornadoRun): [number, number] {
  if (run.length <= PLAYER_SPAN ** 2) return [0, run.length];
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

/** The number of steps whose path is drawn. With `lapOnly`, one bold lap stands for the whole. */
function stepsDrawn({ route }: TornadoRun, step: number, lapOnly: boolean): number {
  if (route.headings) return lapOnly ? 4 * route.size : LARGEST_WITH_SPIRAL ** 2;
  return (lapOnly ? 1 : LARGEST_WITH_SPIRAL) * 8 * ringOf(route.visitAt(step).position, route.size);
}

export function sceneOf(
  run: TornadoRun,
  { step, sand, position, heading }: Frame,
  labelling: Labelling,
  lapOnly = false,
): Scene {
  const from = Math.max(0, step - stepsDrawn(run, step, lapOnly));
  const under = [trail(run.route.corners(from, step), { faint: !lapOnly })];
  return {
    size: sand.size,
    grid: sand,
    labelling,
    under,
    over: [actors([{ ...position, facing: heading }])],
  };
}

/** `step` is the last that is shown. */
export function legendFor(
  run: TornadoRun,
  step: number,
  labelling: Labelling,
  lapOnly = false,
): Key[] {
  const words = wordsFor(labelling);
  const drawn = stepsDrawn(run, step, lapOnly);
  const label = run.route.headings
    ? (drawn < step ? words.lastSteps(drawn) : words.path)
    : lapOnly
    ? words.lastLap
    : words.path;
  const path = step > 0 ? [lineKey(label, lapOnly ? COLOURS.actor : COLOURS.trail)] : [];
  return [actorKey(words.tornado), ...path];
}
