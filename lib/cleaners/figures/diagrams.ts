import { InputError } from "../../base/error.ts";
import { expectWhole } from "../../base/expect.ts";
import { COLOURS } from "../../display/theme.ts";
import { actors } from "../../figure/board/actors.ts";
import { labels, outlines, squares, trail } from "../../figure/board/layers.ts";
import { boardPanels, cropNote } from "../../figure/board/describe.ts";
import { around, focusOn, framing, shows, spanOf, type Window } from "../../figure/board/window.ts";
import { type Figure, figure } from "../../figure/figure.ts";
import {
  type DiagramOptions,
  figureOptions,
  type Labelling,
  type StepOptions,
  type Wording,
} from "../../figure/options.ts";
import { actorKey, fillKey, lineKey, outlineKey } from "../../figure/svg/legend.ts";
import {
  expectPosition,
  formatPosition,
  type PositionLike,
  reachOf,
  rotate,
  samePosition,
  shift,
} from "../../grid/geometry.ts";
import type { Step } from "../records.ts";
import { resolveRules, type RuleChanges } from "../rules.ts";
import { expectRun, type Run } from "../run.ts";
import { wordsFor } from "../words/words.ts";
import {
  dustAtCleaning,
  dustBefore,
  numbered,
  robotsAfter,
  type RoomScene,
  sceneAfterPhase,
  sceneOf,
  scenePanels,
  soleScene,
} from "./scenes.ts";

/** A diagram of one robot in one turn. */
export interface RobotOptions extends StepOptions {
  /** Counts from 1.
   * @default 1 */
  readonly robot?: number;
}

/** A diagram of one cell in one turn. */
export interface CellOptions extends StepOptions {
  /** A clean cell next to dust.
   * @default the one that gains the most */
  readonly cell?: PositionLike;
}

const FARTHEST_DRAWN = 4;
/** In a wider window, a square for each searched cell would take megabytes. */
const WIDEST_SEARCH_DRAWN = 60;

/** The cells that a robot covers, in its four facings.
 * @throws {InputError} for a bad rule. */
export function patternDiagram(rules?: RuleChanges, options: DiagramOptions = {}): Figure {
  const { labelling, titles } = figureOptions(options);
  const words = wordsFor(labelling);
  const { pattern, facingPriority } = resolveRules(rules);
  const radius = Math.min(reachOf(pattern), FARTHEST_DRAWN);
  const robot = { row: radius + 2, column: radius + 2 };
  const panels = facingPriority.map((facing) => {
    const covered = pattern.map((offset) => shift(robot, rotate(offset, facing)));
    const over = [
      squares(covered, { fill: COLOURS.choice, fillOpacity: 0.1 }),
      outlines(covered, COLOURS.choice),
      actors([{ ...robot, facing }]),
    ];
    return [words.facing(facing), {
      size: 2 * radius + 3,
      window: around(robot, radius),
      labelling,
      axes: false,
      pixels: 42 * (2 * radius + 1),
      over,
    }] as const;
  });
  const legend = [actorKey(words.robot), outlineKey(words.covered, COLOURS.choice)];
  return figure({
    title: words.patternTitle,
    subtitle: words.patternSummary,
    draw: boardPanels(panels, legend, 10),
  }, titles);
}

/** A robot's search: the distances, the tied targets and the path.
 * @throws {InputError} for a turn or robot that the run lacks. */
export function searchDiagram(run: Run, options: RobotOptions = {}): Figure {
  run = expectRun(run);
  const { labelling, titles, step, index } = subjectOf(run, options);
  const words = wordsFor(labelling);
  const move = step.moves[index];
  const { size } = run.scenario;
  const scene = searchScene(
    step,
    index,
    labelling,
    framing([...move.path, ...move.targets], size <= 10 ? size : 9, size),
  );
  return figure({
    title: words.searchTitle(step.turn, move.robot),
    subtitle: words.move(move),
    caption: cropNote(spanOf(scene.window!), size, labelling),
    draw: soleScene(scene),
  }, titles);
}

/** The room as one robot finds it, with its search. */
export function searchScene(
  step: Step,
  index: number,
  labelling: Labelling,
  window: Window,
): RoomScene {
  const words = wordsFor(labelling);
  const move = step.moves[index];
  const dust = step.after.move;
  const floor = spanOf(window) > WIDEST_SEARCH_DRAWN
    ? []
    : move.searched.filter((cell) =>
      cell.distance > 0 && shows(window, cell) && dust.at(cell) === 0
    );
  const distances = floor.map((cell) => ({
    ...cell,
    text: `${cell.distance}`,
    colour: COLOURS.actor,
    halo: COLOURS.searched,
  }));
  const isChosen = move.reason === "chooseTarget";
  const targets = isChosen ? [move.to] : move.targets;
  // The robots before this one have moved; those after it have not.
  const robots = step.moves.map(({ from, to }, i) => i < index ? to : from);
  return sceneOf(dust, numbered(robots), labelling, {
    window,
    under: [squares(floor, { fill: COLOURS.searched, inset: 0.5 }), trail(move.path)],
    over: [labels(distances, { size: 13 }), outlines(targets, COLOURS.choice)],
    keys: [
      [floor, fillKey(words.searched, COLOURS.searched)],
      [targets, outlineKey(isChosen ? words.chosen : words.target, COLOURS.choice)],
      [move.path.slice(1), lineKey(words.path, COLOURS.actor)],
    ],
  });
}

/** The four facings that a robot weighs, each with the dust that it would remove.
 * @throws {InputError} for a turn or robot that the run lacks. */
export function facingDiagram(run: Run, options: RobotOptions = {}): Figure {
  run = expectRun(run);
  const { labelling, titles, step, index } = subjectOf(run, options);
  const words = wordsFor(labelling);
  const cleaning = step.cleanings[index];
  const { position } = cleaning;
  const { pattern } = run.rules;
  const dust = dustAtCleaning(run, step, index);
  const radius = Math.min(reachOf(pattern), FARTHEST_DRAWN);
  const window = focusOn(position, 2 * radius + 1, dust.size);
  const panels = cleaning.scores.map(({ facing, score }) => {
    const covered = pattern.map((offset) => shift(position, rotate(offset, facing)))
      .filter((cell) => dust.contains(cell));
    const scene = sceneOf(dust, [{ ...position, facing, name: `${cleaning.robot}` }], labelling, {
      window,
      pixels: 46 * (2 * radius + 1),
      over: [outlines(covered, COLOURS.choice)],
      keys: [[covered, outlineKey(words.covered, COLOURS.choice)]],
    });
    const isChosen = facing === cleaning.facing;
    const colour = isChosen ? COLOURS.actor : COLOURS.faint;
    return [words.score(facing, score, isChosen), scene, colour] as const;
  });
  return figure({
    title: words.facingTitle(step.turn, cleaning.robot),
    subtitle: words.cleaning(cleaning),
    draw: scenePanels(panels, 8),
  }, titles);
}

/** One clean cell and its neighbours, before and after diffusion.
 * @throws {InputError} if no such clean cell has dust next to it. */
export function diffusionDiagram(run: Run, options: CellOptions = {}): Figure {
  run = expectRun(run);
  const { labelling, titles, ...own } = figureOptions(options, ["step", "cell"]);
  const words = wordsFor(labelling);
  const step = run.step(own.step ?? 1);
  const asked = own.cell === undefined ? undefined : expectPosition(own.cell, "cell");
  const cell = step.diffusions.toSorted((a, b) => b.gained - a.gained).find((cell) =>
    !asked || samePosition(cell, asked)
  );
  if (!cell) {
    const where = asked ? ` at ${formatPosition(asked)}` : "";
    throw new InputError(
      `expected a clean cell next to dust in turn ${step.turn}, found none${where}`,
    );
  }
  const scenes = [dustBefore(run, step, "diffuse"), step.after.diffuse].map((grid) =>
    sceneOf(grid, robotsAfter(step, "diffuse", run.rules.phases), labelling, {
      window: focusOn(cell, 3, grid.size),
      over: [outlines([cell], COLOURS.choice)],
      keys: [[[cell], outlineKey(words.receiver, COLOURS.choice)]],
    })
  );
  return figure({
    title: words.diffusionTitle(step.turn, cell),
    subtitle: words.diffusion(cell, run.rules.diffusionDivisor),
    draw: scenePanels([[words.before, scenes[0]], [words.after, scenes[1]]], 40),
  }, titles);
}

/** The board after each of a turn's four phases. A large grid is cropped to one robot.
 * @throws {InputError} for a turn or robot that the run lacks. */
export function phaseDiagram(run: Run, options: RobotOptions = {}): Figure {
  run = expectRun(run);
  const { labelling, titles, ...own } = figureOptions(options, ["step", "robot"]);
  const words = wordsFor(labelling);
  const step = run.step(own.step ?? 1);
  const { size } = run.scenario;
  const focus = step.moves[own.robot === undefined ? 0 : robotIndex(run, own)]?.to ??
    step.diffusions[0] ?? { row: 1, column: 1 };
  const window = focusOn(focus, size <= 10 ? size : 9, size);
  const { phases } = run.rules;
  const panels = phases.map((phase) => {
    const scene = sceneAfterPhase(run, step, phase, labelling, window);
    return [words.phase(phase, phases), { ...scene, pixels: 350 }] as const;
  });
  return figure({
    title: words.phasesTitle(step.turn),
    subtitle: words.caption(run.rows[step.turn], run.rules),
    caption: cropNote(spanOf(window), size, labelling),
    draw: scenePanels(panels, 16),
  }, titles);
}

function subjectOf(run: Run, options: RobotOptions): Wording & { step: Step; index: number } {
  const read = figureOptions(options, ["step", "robot"]);
  return { ...read, step: run.step(read.step ?? 1), index: robotIndex(run, read) };
}

function robotIndex({ scenario }: Run, { robot = 1 }: RobotOptions): number {
  if (scenario.robots.length === 0) {
    throw new InputError("expected a run with a robot, found none in it");
  }
  return expectWhole(robot, { name: "robot", least: 1, most: scenario.robots.length }) - 1;
}
