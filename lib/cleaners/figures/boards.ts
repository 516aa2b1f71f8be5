// The board at one moment, at several, and in motion. All three draw the same scene.
import { expectLang, type Lang } from "../../base/language.ts";
import { range } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import { BOARD_ROOM, drawBoard, panel, type Scene } from "../../figure/board/board.ts";
import { type Actor, actors } from "../../figure/board/layers.ts";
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
import { actorKey, fillKey, shadeKey } from "../../figure/svg/legend.ts";
import { expectRun, type Frame, type Run } from "../run.ts";
import { WORDS } from "../words/words.ts";

/** The dust after a turn, with the obstacles, and the robots with their numbers and facings. */
export function board(run: Run, options: BoardOptions = {}): Figure {
  const { lang: asked, width, height: _, ...overrides } = options;
  const step = boardStep(options, expectRun(run).length);
  const lang = expectLang(asked);
  const words = WORDS[lang];
  const frame = run.frame(step);
  const { title = words.moment(step), subtitle = words.boardSummary(run.rows[step]), caption } =
    titlesOf(options);
  const { max } = frame.dust;
  const body = drawBoard(
    { ...sceneOf(frame, lang), max, room: width ? width - 80 : BOARD_ROOM },
    overrides,
  );
  return figure({ title, subtitle, caption, legend: legendFor(max, lang), body });
}

/** The boards after several turns, in one set of shades. */
export function filmstrip(run: Run, options: FilmstripOptions = {}): Figure {
  const lang = diagramLang(options, "steps");
  const words = WORDS[lang];
  const { size } = expectRun(run).scenario;
  const turns = filmstripSteps(options, run.length);
  const max = darkestOver(run, turns);
  const room = size <= 11 ? Math.max(210, 32 * size) : 360;
  const panels = turns.map((turn) =>
    panel(words.moment(turn), { ...sceneOf(run.frame(turn), lang), max, room })
  );
  return figure({
    title: words.filmstripTitle,
    legend: legendFor(max, lang),
    body: flow(panels, 14, 860),
  }, options);
}

/** A step-through player. By default it shows the first 60 turns, or 10 of a grid above 100×100. */
export function player(run: Run, options: PlayerOptions = {}): Player {
  const lang = langOf(options, "range");
  const words = WORDS[lang];
  const { size } = expectRun(run).scenario;
  const [from, to] = expectRange(
    options.range ?? [0, Math.min(run.length, size <= 100 ? 60 : 10)],
    run.length,
  );
  const max = darkestOver(run, range(from, to));
  return makePlayer({
    lang,
    title: options.title ?? words.filmstripTitle,
    length: run.length,
    range: [from, to],
    delay: 700,
    frame: (turn) => ({
      title: options.title ?? words.moment(turn),
      legend: legendFor(max, lang),
      body: drawBoard({ ...sceneOf(run.frame(turn), lang), max }),
      caption: turn === 0 ? words.start(run.rows[0].total) : words.caption(run.rows[turn]),
    }),
  });
}

function darkestOver(run: Run, turns: readonly number[]): number {
  return Math.max(...turns.map((turn) => run.frame(turn).dust.max));
}

function sceneOf({ dust, robots }: Frame, lang: Lang): Scene {
  return { size: dust.size, grid: dust, lang, over: [actors(numbered(robots))] };
}

export function numbered(robots: readonly Actor[]): Actor[] {
  return robots.map((robot, i) => ({ ...robot, name: `${i + 1}` }));
}

export function legendFor(max: number, lang: Lang): Drawing[] {
  const words = WORDS[lang];
  return [
    shadeKey(words.dust, max),
    fillKey(words.obstacle, COLOURS.obstacle),
    actorKey(words.robot),
  ];
}
