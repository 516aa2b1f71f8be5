// Tiny rooms that each exercise few aspects. Each aspect gets probes that rely on different other aspects.
// @ts-types="@types/d3-array"
import { least as cheapest } from "d3-array";
import { range } from "../../base/numbers.ts";
import { SeededRandom } from "../../base/seeded_random.ts";
import type { Aspect, Place, Probing } from "../../check/problem.ts";
import {
  CORNER,
  isInside,
  manhattan,
  neighbours,
  type Position,
  positionOf,
  samePosition,
} from "../../grid/geometry.ts";
import { Board, Grid } from "../../grid/grid.ts";
import type { Step } from "../records.ts";
import { defaultRules } from "../rules.ts";
import { OBSTACLE, type Scenario, trusted } from "../scenario.ts";
import { Textbook } from "../textbook.ts";
import { corridorWalls } from "../walls.ts";
import { type MistakeId, placeOf } from "../words/mistakes.ts";
import { cleanersSlips } from "./slips.ts";

/** Within a place, the later aspects are the narrower. */
const ASPECTS = {
  move: [
    "walks",
    "far",
    "bends",
    "chooses",
    "detour",
    "long",
    "robots",
    "movesAgain",
    "stays",
    "stranded",
    "heavyTarget",
    "tie",
  ],
  clean: ["wipes", "sides", "power", "besideObstacle", "overlap", "facing"],
  accumulate: ["grows", "growsCleaned", "growsLarge"],
  diffuse: ["spreads", "sums", "nearObstacle", "underRobot", "spreadsAgain"],
  output: ["total"],
} as const;

type AspectId = typeof ASPECTS[keyof typeof ASPECTS][number];

const aspects: Aspect[] = Object.entries(ASPECTS).flatMap(([place, ids]) =>
  ids.map((id) => ({ id, place: place as Place }))
);

const STYLES = ["walled in", "walled in", "one cell", "cluster", "open", "open", "corridor"];
const AMOUNTS = [[1, 4], [5, 19], [5, 19], [20, 70], [20, 70], [96, 100], [100, 100]];
const POOL = 900;
const PROBES_PER_ASPECT = 3;
/** The most cells that the textbook's searches may visit for one case. */
const MOST_WORK = 400_000;

function aspectsIn(step: Step, earlier: readonly Step[]): Set<AspectId> {
  const { moves, cleanings, diffusions, after } = step;
  const dustAt = (grid: Grid, cell: Position): number =>
    isInside(cell, grid.size) ? grid.at(cell) : 0;
  const { size, cells: before } = after.move;
  const walks = moves.filter(({ path }) => path.length > 1);
  const wipes = cleanings.flatMap(({ cells }) => cells.filter((cell) => cell.before > 0));
  const gains = diffusions.filter(({ gained }) => gained > 0);
  const robots = moves.map(({ to }) => to);
  const isBesideObstacle = (cell: Position): boolean =>
    neighbours(cell).some((next) => dustAt(after.move, next) < 0);
  const exercised: Record<AspectId, boolean> = {
    walks: walks.length > 0,
    far: walks.some(({ path }) => path.length > 2),
    bends: walks.some(({ from, to }) => from.row !== to.row && from.column !== to.column),
    chooses: walks.length > 0 && before.filter((dust) => dust > 0).length > 1,
    detour: walks.some(({ from, to, path }) => path.length - 1 > manhattan(from, to)),
    long: walks.some(({ path }) => path.length > 2 * size),
    robots: walks.length > 0 && moves.length > 1,
    movesAgain: walks.length > 0 && step.turn > 1,
    stays: moves.some(({ reason }) => reason === "on dust"),
    stranded: after.move.total > 0 && moves.some(({ reason }) => reason === "nothing in reach"),
    heavyTarget: walks.some(({ to }) => after.move.at(to) >= 100),
    tie: walks.some(({ targets }) => targets.length > 1),
    wipes: wipes.length > 0,
    sides: cleanings.some(({ position }) =>
      neighbours(position).some((cell) => dustAt(after.move, cell) > 0)
    ),
    power: wipes.some(({ before }) => before > defaultRules.power),
    besideObstacle: robots.some(isBesideObstacle),
    overlap: wipes.length > 0 &&
      robots.some((a, i) => robots.slice(i + 1).some((b) => manhattan(a, b) <= 2)),
    facing: robots.some((robot) => neighbours(robot).every((cell) => dustAt(after.move, cell) > 0)),
    grows: step.accumulated > 0,
    growsCleaned: wipes.some(({ after }) => after > 0),
    growsLarge: after.accumulate.max > 100,
    spreads: diffusions.length > 0,
    sums: diffusions.some((cell) => cell.neighbours.filter((dust) => dust > 0).length > 1),
    nearObstacle: diffusions.some(isBesideObstacle),
    underRobot: gains.some((cell) => robots.some((robot) => samePosition(robot, cell))),
    spreadsAgain: earlier.some(({ diffusions }) => diffusions.some(({ gained }) => gained > 0)),
    total: before.includes(OBSTACLE),
  };
  return new Set((Object.keys(exercised) as AspectId[]).filter((id) => exercised[id]));
}

function exercised(scenario: Scenario): Set<string>[] | undefined {
  if (scenario.size ** 2 * scenario.robots.length * scenario.turns > MOST_WORK) return undefined;
  const steps = [...new Textbook(scenario, defaultRules).play()];
  return steps.map((step, i) => aspectsIn(step, steps.slice(0, i)));
}

/** A random tiny room. Some wall the robot in, and some hold only dust that one turn removes. */
function tinyRoom(seed: number): Scenario {
  const rng = new SeededRandom(seed);
  const style = rng.pick(STYLES);
  const size = style === "corridor" ? 5 : rng.between(3, 5);
  const room = new Board(new Grid(size, new Int32Array(size * size)));
  const cells = rng.shuffle([...room.positions()]);
  const [least, most] = rng.pick(AMOUNTS);
  const density = style === "walled in"
    ? rng.pick([1, 1, 0.7, 0.2])
    : style === "open"
    ? rng.pick([0.15, 0.4, 0.9])
    : 0;
  const obstacles = style === "corridor" ? 0 : rng.pick([0, 0, 0.25]);
  for (const cell of cells) {
    room.set(
      cell,
      rng.chance(obstacles) ? OBSTACLE : rng.chance(density) ? rng.between(least, most) : 0,
    );
  }
  const [start, target, ...others] = style === "corridor"
    ? rng.shuffle([CORNER, { row: size, column: size }])
    : cells;
  const around = (cell: Position): Position[] =>
    neighbours(cell).filter((next) => room.contains(next));
  if (style === "corridor") {
    for (const index of corridorWalls(size)) room.set(positionOf(index, size), OBSTACLE);
  }
  if (style === "walled in") { for (const cell of around(start)) room.set(cell, OBSTACLE); }
  else room.set(target, rng.between(least, most));
  if (style === "cluster") {
    for (const cell of around(target).filter(() => rng.chance(0.7))) {
      room.set(cell, rng.between(least, most));
    }
  }
  const robots = [
    start,
    ...style === "walled in" ? [] : others.slice(0, rng.pick([0, 0, 0, 1, 2])),
  ];
  for (const robot of robots) room.set(robot, 0);
  return trusted(new Grid(size, Int32Array.from(room.cells)), robots, rng.pick([1, 1, 2, 3]));
}

/** For each aspect, the rooms that exercise it and little else, and least of what its other probes do. */
function probes(): Scenario[] {
  const pool = range(1, POOL).map(tinyRoom).map((scenario) => ({
    scenario,
    ids: [...new Set(exercised(scenario)!.flatMap((ids) => [...ids]))],
  }));
  const chosen = new Set<typeof pool[number]>();
  for (const { id } of aspects) {
    const reliedOn: string[] = [];
    const cost = ({ ids }: typeof pool[number]): number =>
      ids.length + reliedOn.filter((other) => ids.includes(other)).length;
    for (let i = 0; i < PROBES_PER_ASPECT; i++) {
      const best = cheapest(
        pool.filter((room) => room.ids.includes(id) && !chosen.has(room)),
        cost,
      );
      if (best) chosen.add(best);
      reliedOn.push(...best?.ids ?? []);
    }
  }
  return [...chosen].map(({ scenario }) => scenario);
}

/** With one robot in the first turn, a wrong move can give only the totals of the cells that it could go to. */
function ruledOut(scenario: Scenario, line: number, printed: number): Place[] {
  if (line > 0 || scenario.robots.length > 1 || scenario.size > 7) return [];
  const isPossible = [...new Board(scenario.dust).positions()].some((cell) => {
    const book = Object.assign(new Textbook({ ...scenario, robots: [cell] }, defaultRules), {
      staysPut: () => true,
    });
    return book.playTurn(1).total === printed;
  });
  return isPossible ? [] : ["move"];
}

export const probing: Probing<Scenario> = {
  aspects,
  causes: aspects.map(({ id, place }) => ({ aspects: [id], places: [place], weight: 1 })),
  probes,
  slips: cleanersSlips,
  ruledOut,
  exercised,
  placesOf: (mistake) => [placeOf(mistake as MistakeId)],
};
