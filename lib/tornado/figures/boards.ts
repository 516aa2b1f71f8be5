// The board at one moment, at several, and in motion. All three draw the same scene.
import { expectLang, type Lang } from "../../base/language.ts";
import { range } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import { BOARD_ROOM, drawBoard, panel, type Scene } from "../../figure/board/board.ts";
import { actors, trail } from "../../figure/board/layers.ts";
import { cellsOf, focusOn, type Window } from "../../figure/board/window.ts";
import { type Figure, figure } from "../../figure/figure.ts";
import {
  type BoardOptions,
  boardStep,
  diagramLang,
  type FilmstripOptions,
  filmstripSteps,
  langOf,
} from "../../figure/options.ts";
import {
  expectRange,
  makePlayer,
  type Player,
  type PlayerOptions,
} from "../../figure/player/player.ts";
import { titlesOf } from "../../figure/plot.ts";
import { type Drawing, flow } from "../../figure/svg/drawing.ts";
import { actorKey, lineKey, shadeKey } from "../../figure/svg/legend.ts";
import { FIGURE_WORDS } from "../../figure/words.ts";
import { FORWARD, type Position, shift } from "../../grid/geometry.ts";
import { expectRun, type Frame, type Run } from "../run.ts";
import { legsBetween, ringOf, visitAt } from "../spiral.ts";
import { WORDS } from "../words/words.ts";

/** On a larger grid the whole spiral would hide the sand. */
const LARGEST_WITH_SPIRAL = 61;

/** The sand after a step, with the tornado and its spiral. */
export function board(run: Run, options: BoardOptions = {}): Figure {
  const { lang: asked, width, height: _, ...overrides } = options;
  const step = boardStep(options, expectRun(run).length);
  const lang = expectLang(asked);
  const words = WORDS[lang];
  const frame = run.frame(step);
  const {
    title = words.moment(step),
    subtitle = words.boardSummary(frame.sand.total, frame.lostSoFar),
    caption,
  } = titlesOf(options);
  const { max, size } = frame.sand;
  const lapOnly = size > LARGEST_WITH_SPIRAL;
  const body = drawBoard(
    { ...sceneOf(frame, lang, lapOnly), max, room: width ? width - 80 : BOARD_ROOM },
    overrides,
  );
  return figure({ title, subtitle, caption, legend: legendFor(max, lang, lapOnly), body });
}

/** The boards after several steps, in one set of shades. A large grid is cropped to the tornado. */
export function filmstrip(run: Run, options: FilmstripOptions = {}): Figure {
  const lang = diagramLang(options, "steps");
  const words = WORDS[lang];
  const { size } = expectRun(run).scenario;
  const steps = filmstripSteps(options, run.length);
  const span = size <= 9 ? size : 7;
  const max = darkestOver(run, steps, span);
  const panels = steps.map((step) => {
    const frame = run.frame(step);
    const window = focusOn(frame.position, span, size);
    return panel(words.moment(step), {
      ...sceneOf(frame, lang),
      window,
      max,
      room: Math.max(200, 32 * span),
    });
  });
  const subtitle = size > span ? FIGURE_WORDS[lang].cropped(size) : "";
  return figure({
    title: words.filmstripTitle,
    subtitle,
    legend: legendFor(max, lang),
    body: flow(panels, 14, 860),
  }, options);
}

const PLAYER_SPAN = 11;

/** A step-through player. Of a grid above 11×11 it shows, by default, 60 steps around the first loss. */
export function player(run: Run, options: PlayerOptions = {}): Player {
  const lang = langOf(options, "range");
  const words = WORDS[lang];
  const { size } = expectRun(run).scenario;
  const [from, to] = expectRange(options.range ?? defaultRange(run), run.length);
  const max = darkestOver(run, range(from, to), PLAYER_SPAN);
  return makePlayer({
    lang,
    title: options.title ?? words.filmstripTitle,
    length: run.length,
    range: [from, to],
    delay: 450,
    frame(step) {
      const frame = run.frame(step);
      const window = focusOn(frame.position, PLAYER_SPAN, size);
      return {
        title: options.title ?? words.moment(step),
        subtitle: size > PLAYER_SPAN ? FIGURE_WORDS[lang].cropped(size) : "",
        legend: legendFor(max, lang),
        body: drawBoard({ ...sceneOf(frame, lang), window, max, room: 480 }),
        caption: step === 0
          ? words.start(frame.position)
          : words.caption(run.step(step), frame.lostSoFar),
      };
    },
  });
}

function defaultRange(run: Run): [number, number] {
  if (run.scenario.size <= PLAYER_SPAN) return [0, run.length];
  const [firstLoss] = expectRun(run).losses();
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
function sceneOf({ step, sand, position, heading }: Frame, lang: Lang, lapOnly = false): Scene {
  const { size } = sand;
  const laps = lapOnly ? 1 : LARGEST_WITH_SPIRAL;
  const from = Math.max(0, step - laps * 8 * ringOf(position, size));
  const under = [trail(corners(size, from, step), { faint: !lapOnly })];
  return { size, grid: sand, lang, under, over: [actors([{ ...position, facing: heading }])] };
}

/** The ends of the spiral's legs between two steps. */
export function corners(size: number, from: number, to: number): Position[] {
  const ends = legsBetween(size, from, to).map(({ first, heading, length }) =>
    shift(first, FORWARD[heading], length - 1)
  );
  return [visitAt(size, from).position, ...ends];
}

function legendFor(max: number, lang: Lang, lapOnly = false): Drawing[] {
  const words = WORDS[lang];
  const path = lapOnly ? lineKey(words.lastLap, COLOURS.actor) : lineKey(words.path, COLOURS.trail);
  return [shadeKey(words.sand, max), actorKey(words.tornado), path];
}
