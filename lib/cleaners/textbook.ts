import { sum } from "../base/numbers.ts";
import { CellSet } from "../grid/cell_set.ts";
import {
  type Heading,
  HEADINGS,
  manhattan,
  neighbours,
  type Position,
  rotate,
  shift,
} from "../grid/geometry.ts";
import { Board } from "../grid/grid.ts";
import type {
  Cleaning,
  Diffusion,
  FacingScore,
  Move,
  MoveReason,
  Reached,
  Step,
} from "./records.ts";
import type { Rules } from "./rules.ts";
import type { Scenario } from "./scenario.ts";

export type Search = Pick<Move, "searched" | "targets">;

/** The cleaners written for reading, a method for each decision. A known mistake swaps one. */
export class Textbook {
  readonly dust: Board;
  readonly robots: Position[];
  readonly turns: number;
  #occupied: CellSet | undefined;

  constructor({ dust, robots, turns }: Omit<Scenario, "size">, readonly rules: Rules) {
    this.dust = new Board(dust);
    this.robots = [...robots];
    this.turns = turns;
  }

  get occupied(): CellSet {
    return this.#occupied ??= this.markStarts();
  }

  /** Plays turn after turn. */
  *play(firstTurn = 1): Generator<Step> {
    for (let turn = firstTurn; turn <= this.turns; turn++) {
      const step = this.playTurn(turn);
      yield step;
      if (step.total === 0 && this.rules.stopWhenClean) return;
    }
  }

  /** A turn has four phases. The record keeps the dust after each. */
  playTurn(turn: number): Step {
    const move = this.dust.copy();
    const { moves, cleanings } = this.moveThenClean();
    const clean = this.dust.copy();
    const accumulated = this.accumulate();
    const accumulate = this.dust.copy();
    const diffusions = this.diffuse();
    const after = { move, clean, accumulate, diffuse: this.dust.copy() };
    return { turn, moves, cleanings, accumulated, diffusions, after, total: this.dust.total };
  }

  /** All robots move before any of them cleans. */
  moveThenClean(): Pick<Step, "moves" | "cleanings"> {
    const moves = this.robots.map((_, index) => this.move(index));
    const cleanings = this.robots.map((_, index) => this.clean(index));
    return { moves, cleanings };
  }

  /** Robots block one another from the start. */
  markStarts(): CellSet {
    return new CellSet(this.dust.size, this.robots);
  }

  /** A robot goes to the nearest dust in its reach, if it has to and if there is any. */
  move(index: number): Move {
    const from = this.robots[index];
    const stays = this.staysPut(from);
    const { searched, targets } = stays ? { searched: [], targets: [] } : this.findTargets(from);
    const to = targets.length > 0 ? this.breakTie(targets) : from;
    if (!stays) this.relocate(from, to);
    this.robots[index] = to;
    const reason = stays ? "on dust" : reasonFor(to, targets);
    return { robot: index + 1, from, to, reason, searched, targets, path: pathTo(to, searched) };
  }

  /** A robot on dust stays. */
  staysPut(robot: Position): boolean {
    return this.dust.at(robot) > 0;
  }

  /** The search ends with the first ring that holds dust, but it takes that ring whole. */
  findTargets(from: Position): Search {
    const searched: Reached[] = [];
    for (const ring of this.rings(from)) {
      searched.push(...ring);
      const targets = ring.filter((cell) => cell.distance > 0 && this.look(cell) === "dust");
      if (targets.length > 0) return { searched, targets };
    }
    return { searched, targets: [] };
  }

  /** A breadth-first search: the cells 0 steps away, then those 1 step away, and so on. */
  *rings(from: Position, order: readonly Heading[] = HEADINGS): Generator<Reached[]> {
    const seen = new CellSet(this.dust.size, [from]);
    let ring: Reached[] = [{ row: from.row, column: from.column, distance: 0 }];
    for (let distance = 1; ring.length > 0; distance++) {
      yield ring;
      const walkable = ring.filter((cell) => cell.distance === 0 || this.look(cell) === "floor");
      ring = [];
      for (const inner of walkable) {
        for (const cell of neighbours(inner, order)) {
          if (this.look(cell) === "blocked" || seen.has(cell)) continue;
          seen.add(cell);
          ring.push({ row: cell.row, column: cell.column, distance });
        }
      }
    }
  }

  /** Walls, obstacles and robots block the way. */
  look(cell: Position): "blocked" | "floor" | "dust" {
    if (!this.dust.contains(cell) || this.occupied.has(cell)) return "blocked";
    const dust = this.dust.at(cell);
    return dust < 0 ? "blocked" : dust > 0 ? "dust" : "floor";
  }

  /** The smaller row wins, and then the smaller column. */
  breakTie(targets: readonly Position[]): Position {
    const [{ row, column }] = targets.toSorted((a, b) => a.row - b.row || a.column - b.column);
    return { row, column };
  }

  /** Later robots see this one's new place. */
  relocate(from: Position, to: Position): void {
    this.occupied.delete(from);
    this.occupied.add(to);
  }

  /** A robot weighs the four facings, takes the best, and wipes what it covers. */
  clean(index: number): Cleaning {
    const position = this.robots[index];
    const scores = this.rules.facingPriority.map((facing) => ({
      facing,
      score: sum(this.covered(position, facing).map((cell) => this.removable(this.dust.at(cell)))),
    }));
    const best = Math.max(...scores.map(({ score }) => score));
    const tied = scores.filter(({ score }) => score === best).map(({ facing }) => facing);
    const facing = this.chooseFacing(scores);
    const cells = this.covered(position, facing).map((cell) => {
      const before = this.dust.at(cell);
      const after = this.wipe(before);
      this.dust.set(cell, after);
      return { row: cell.row, column: cell.column, before, after };
    });
    const removed = sum(cells.map(({ before, after }) => before - after));
    return { robot: index + 1, position, scores, tied, facing, cells, removed };
  }

  /** The pattern is written for facing left, and turns with the robot. */
  covered(robot: Position, facing: Heading): Position[] {
    const cells = this.rules.pattern.map((offset) => shift(robot, rotate(offset, facing)));
    return cells.filter((cell) => this.dust.contains(cell));
  }

  /** A cell counts for what the robot can take from it, not for all that it holds. */
  removable(dust: number): number {
    return Math.min(Math.max(dust, 0), this.rules.power);
  }

  /** Scores come in order of priority, so only a strictly better one takes over. */
  chooseFacing(scores: readonly FacingScore[]): Heading {
    return scores.reduce((best, next) => next.score > best.score ? next : best).facing;
  }

  /** Dust stops at 0, and an obstacle stays one. */
  wipe(dust: number): number {
    return dust > 0 ? Math.max(0, dust - this.rules.power) : dust;
  }

  /** Every dusty cell gains the same amount. */
  accumulate(): number {
    const dusty = [...this.dust.positions()].filter((cell) => this.dust.at(cell) > 0);
    for (const cell of dusty) this.dust.set(cell, this.dust.at(cell) + this.rules.accumulation);
    return dusty.length * this.rules.accumulation;
  }

  /** All at once: every sum is taken before any cell changes. */
  diffuse(): Diffusion[] {
    const clean = [...this.dust.positions()].filter((cell) => this.receives(cell));
    const diffusions = clean.map((cell) => this.inflow(cell)).filter(({ sum }) => sum > 0);
    for (const diffusion of diffusions) this.dust.set(diffusion, diffusion.gained);
    return diffusions;
  }

  /** Any clean cell gets dust, even one under a robot. */
  receives(cell: Position): boolean {
    return this.dust.at(cell) === 0;
  }

  /** What a clean cell gets from its neighbours, which lose nothing. */
  inflow(cell: Position): Diffusion {
    const inside = neighbours(cell).filter((next) => this.dust.contains(next));
    const amounts = inside.map((next) => this.given(this.dust.at(next)));
    const { row, column } = cell;
    return { row, column, neighbours: amounts, sum: sum(amounts), gained: this.divide(amounts) };
  }

  /** An obstacle's -1 is not dust. */
  given(dust: number): number {
    return Math.max(dust, 0);
  }

  /** Add first, and round down once. */
  divide(amounts: readonly number[]): number {
    return Math.floor(sum(amounts) / this.rules.diffusionDivisor);
  }

  /** Plays to the end, and gives the lines to print. */
  output(): number[] {
    return Array.from(this.play(), ({ total }) => total);
  }
}

function reasonFor(chosen: Position, targets: readonly Position[]): MoveReason {
  if (targets.length <= 1) return targets.length === 1 ? "nearest" : "nothing in reach";
  return targets.filter(({ row }) => row === chosen.row).length > 1
    ? "smaller column"
    : "smaller row";
}

/** Walks back from the target, each time to a neighbour that is one step nearer the start. */
export function pathTo(target: Position, searched: readonly Reached[]): Position[] {
  const path = [target];
  let distance = searched.find((cell) => manhattan(cell, target) === 0)?.distance ?? 0;
  for (const { row, column, distance: nearer } of searched.toReversed()) {
    if (nearer !== distance - 1 || manhattan({ row, column }, path[path.length - 1]) !== 1) {
      continue;
    }
    path.push({ row, column });
    distance = nearer;
  }
  return path.reverse();
}
