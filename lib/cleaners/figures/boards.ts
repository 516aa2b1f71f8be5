// The board at one moment, at several, and in motion. All three draw the same scene.
import { expectBoolean, expectOneOf, refuse } from "../../base/expect.ts";
import { range } from "../../base/numbers.ts";
import { soleBoard } from "../../figure/board/describe.ts";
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
import { type Phase, PHASES, type Step } from "../records.ts";
import { expectRun, type Run, simulate } from "../run.ts";
import type { Scenario } from "../scenario.ts";
import { wordsFor } from "../words/words.ts";
import { withPaths } from "./paths.ts";
import {
  type RoomScene,
  sceneAfter,
  sceneAfterPhase,
  scenePanels,
  sharedBy,
  soleScene,
} from "./scenes.ts";

/** The cleaners' board. */
export interface RoomOptions extends BoardOptions {
  /** Shows where the robots have been: `true` for all, or their numbers.
   * @default false */
  readonly paths?: boolean | readonly number[];
  /** Shows the room after this phase of the turn, with what the phase did.
   * @default the end of the turn */
  readonly phase?: Phase;
}

/** The cleaners' player. */
export interface RoomPlayerOptions extends PlayerOptions {
  /** Whether to show each turn as four frames, one for each phase. `range` then spans 125 turns at most.
   * @default false */
  readonly phases?: boolean;
}

/** The dust after a turn, with the obstacles and the robots. A scenario gives the input's board.
 * @throws {InputError} for a step that the run lacks. */
export function board(subject: Run | Scenario, options: RoomOptions = {}): Figure {
  const isScenario = (subject as Scenario)?.dust !== undefined;
  const run = expectRun(isScenario ? simulate({ ...subject as Scenario, turns: 1 }) : subject);
  const { settings, ...own } = readGridOptions(options, ["step", "paths", "phase"]);
  if (isScenario && (own.step || own.paths || own.phase)) {
    refuse("a run, from simulate, to show a step, a phase or paths of", subject);
  }
  const { step = isScenario ? 0 : run.length, paths = false } = own;
  const { labelling } = settings;
  const phase = own.phase === undefined ? undefined : expectOneOf(own.phase, "phase", PHASES);
  const moment = phase
    ? phaseMoment(run, run.step(step), phase, labelling)
    : turnMoment(run, step, labelling);
  const { phases } = run.rules;
  const hasMoved = !phase || phases.indexOf("move") <= phases.indexOf(phase);
  const scene = withPaths(moment.scene, run, hasMoved ? step : step - 1, paths);
  const draw = soleScene(scene, settings);
  return figure({ title: moment.title, subtitle: moment.summary, draw }, settings.titles);
}

/** A room, with its words for a board and for a player. */
export interface Moment {
  readonly scene: RoomScene;
  readonly title: string;
  readonly summary: string;
  readonly caption: string;
}

export function turnMoment(run: Run, turn: number, labelling: Labelling): Moment {
  const words = wordsFor(labelling);
  const scene = sceneAfter(run, turn, labelling);
  const row = run.rows[turn];
  const caption = turn === 0 ? words.start(row.total) : words.caption(row, run.rules);
  return { scene, title: words.moment(turn), summary: words.boardSummary(row), caption };
}

export function phaseMoment(run: Run, step: Step, phase: Phase, labelling: Labelling): Moment {
  const words = wordsFor(labelling);
  const scene = sceneAfterPhase(run, step, phase, labelling);
  const done = words.phaseCaption(phase, run.rows[step.turn], Boolean(run.rules.chooseTarget));
  const summary = `${done} ${words.holds(scene.grid.total)}`;
  return { scene, title: words.phaseMoment(step.turn, phase), summary, caption: summary };
}

/** The boards after several turns, in one set of shades.
 * @throws {InputError} for a step that the run lacks. */
export function filmstrip(run: Run, options: FilmstripOptions = {}): Figure {
  run = expectRun(run);
  const { labelling, titles, ...own } = figureOptions(options, ["steps"]);
  const words = wordsFor(labelling);
  const { size } = run.scenario;
  const pixels = size <= 11 ? Math.max(210, 32 * size) : 360;
  const panels = filmstripSteps(own.steps, run.length)
    .map((turn) => [words.moment(turn), { ...sceneAfter(run, turn, labelling), pixels }] as const);
  return figure({ title: words.filmstripTitle, draw: scenePanels(panels, 14) }, titles);
}

/** A step-through player. By default it shows the first 60 turns, or 10 of a grid above 100×100; by phases, a third of that.
 * @throws {InputError} for a range that the run lacks. */
export function player(run: Run, options: RoomPlayerOptions = {}): Player {
  run = expectRun(run);
  const { labelling, titles, ...own } = titledOptions(options, ["range", "phases", "fontSize"]);
  const byPhases = expectBoolean(own.phases ?? false, "phases");
  const { phases } = run.rules;
  const turns = Math.floor((run.scenario.size <= 100 ? 60 : 10) / (byPhases ? 3 : 1));
  const [from, to] = expectRange(
    own.range ?? [0, Math.min(run.length, turns)],
    run.length,
    byPhases ? 4 : 1,
  );
  const momentsOf = (turn: number): Moment[] => {
    if (!byPhases || turn === 0) return [turnMoment(run, turn, labelling)];
    const step = run.step(turn);
    return phases.map((phase) => phaseMoment(run, step, phase, labelling));
  };
  function* scenes(): Generator<RoomScene> {
    for (const turn of range(from, to)) yield* momentsOf(turn).map(({ scene }) => scene);
  }
  const { shading, legend } = sharedBy(scenes(), labelling);
  return makePlayer({
    title: wordsFor(labelling).filmstripTitle,
    length: run.length,
    range: [from, to],
    delay: byPhases ? 900 : 700,
    frames: (turn) =>
      momentsOf(turn).map(({ scene, title, caption }) => (
        {
          title: titles.title ?? title,
          subtitle: titles.title === undefined ? undefined : title,
          caption,
          draw: soleBoard({ ...scene, shading }, legend),
        }
      )),
  }, { labelling, titles });
}
