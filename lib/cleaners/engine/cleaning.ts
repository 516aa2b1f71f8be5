import { FORWARD, isInside, type Offset, rotate, shift } from "../../grid/geometry.ts";
import { samePattern } from "../../grid/rules.ts";
import { defaultRules, type Rules } from "../rules.ts";
import type { Floor } from "./floor.ts";

export interface Plan {
  readonly facing: number;
  readonly removed: number;
}

/** The cleaning phase. A facing is a place in the rules' order of priority. */
export class CleaningPhase {
  readonly #floor: Floor;
  readonly #rules: Rules;
  readonly #isJudgePattern: boolean;
  /** By facing: the way to the cell behind the robot. */
  readonly #behind: readonly number[];
  /** By facing: the pattern's offsets. */
  #patterns: readonly (readonly Offset[])[] | undefined;

  constructor(floor: Floor, rules: Rules) {
    this.#floor = floor;
    this.#rules = rules;
    this.#isJudgePattern = samePattern(rules.pattern, defaultRules.pattern);
    this.#behind = rules.facingPriority.map((facing) => -floor.cellAt(FORWARD[facing]) | 0);
  }

  /** Sets each robot's facing, and returns the dust removed. */
  cleanAll(robots: Int32Array, facings: Uint8Array): number {
    if (this.#floor.dusty === 0) {
      facings.fill(0);
      return 0;
    }
    const removed = this.#isJudgePattern
      ? this.#cleanAllButBehind(robots, facings)
      : this.#cleanAnyPattern(robots, facings);
    this.#floor.total -= removed;
    return removed;
  }

  /** The judge's pattern misses only the cell behind, so the best facing has the least there. */
  #cleanAllButBehind(robots: Int32Array, facings: Uint8Array): number {
    const floor = this.#floor;
    const { levels, base } = floor;
    const { power } = this.#rules;
    const [first, second, third, fourth] = this.#behind;
    let removed = 0;
    for (let i = 0; i < robots.length; i++) {
      const robot = robots[i];
      // Each facing's rank is what it misses, with its priority as two more bits to settle ties.
      const facing = Math.min(
        4 * Math.min(power, Math.max(0, levels[robot + first] + base)),
        4 * Math.min(power, Math.max(0, levels[robot + second] + base)) + 1,
        4 * Math.min(power, Math.max(0, levels[robot + third] + base)) + 2,
        4 * Math.min(power, Math.max(0, levels[robot + fourth] + base)) + 3,
      ) & 3;
      facings[i] = facing;
      removed += floor.wipe(facing === 0 ? robot : robot + first, power) +
        floor.wipe(facing === 1 ? robot : robot + second, power) +
        floor.wipe(facing === 2 ? robot : robot + third, power) +
        floor.wipe(facing === 3 ? robot : robot + fourth, power);
    }
    return removed;
  }

  #cleanAnyPattern(robots: Int32Array, facings: Uint8Array): number {
    const floor = this.#floor;
    let removed = 0;
    for (let i = 0; i < robots.length; i++) {
      const robot = robots[i];
      const position = floor.positionOf(robot);
      facings[i] = this.plan(robot).facing;
      for (const offset of this.#patternFor(facings[i])) {
        if (isInside(shift(position, offset), floor.size)) {
          removed += floor.wipe(robot + floor.cellAt(offset), this.#rules.power);
        }
      }
    }
    return removed;
  }

  /** The facing that removes the most from a cell, and how much that is. */
  plan(robot: number): Plan {
    const floor = this.#floor;
    const { power } = this.#rules;
    const position = floor.positionOf(robot);
    const best = { facing: 0, removed: -1 };
    for (let facing = 0; facing < 4; facing++) {
      let removed = 0;
      for (const offset of this.#patternFor(facing)) {
        if (!isInside(shift(position, offset), floor.size)) continue;
        removed += Math.min(power, floor.dustAt(robot + floor.cellAt(offset)));
      }
      if (removed > best.removed) [best.facing, best.removed] = [facing, removed];
    }
    return best;
  }

  #patternFor(facing: number): readonly Offset[] {
    const { pattern, facingPriority } = this.#rules;
    this.#patterns ??= facingPriority.map((way) => pattern.map((offset) => rotate(offset, way)));
    return this.#patterns[facing];
  }
}
