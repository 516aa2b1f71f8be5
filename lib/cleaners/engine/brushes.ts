import { FORWARD, isInside, type Offset, rotate, shift } from "../../grid/geometry.ts";
import { defaultRules, type Rules } from "../rules.ts";
import type { Floor } from "./floor.ts";

/** The cleaning phase. */
export class Brushes {
  readonly #floor: Floor;
  readonly #power: number;
  /** For each facing in order of priority, the way to the cell behind the robot. */
  readonly #behind: readonly number[];
  /** For each facing in order of priority, a custom pattern's offsets. */
  readonly #custom: readonly (readonly Offset[])[] | undefined;

  constructor(floor: Floor, { power, pattern, facingPriority }: Rules) {
    this.#floor = floor;
    this.#power = power;
    this.#behind = facingPriority.map((facing) => -floor.cellAt(FORWARD[facing]));
    this.#custom = pattern === defaultRules.pattern
      ? undefined
      : facingPriority.map((facing) => pattern.map((offset) => rotate(offset, facing)));
  }

  cleanAll(robots: Int32Array, facings: Uint8Array): void {
    const custom = this.#custom;
    for (let i = 0; i < robots.length; i++) {
      facings[i] = custom ? this.#cleanAny(robots[i], custom) : this.#cleanAllButBehind(robots[i]);
    }
  }

  /** The judge's pattern misses only the cell behind, so the best facing has the least there. */
  #cleanAllButBehind(robot: number): number {
    const floor = this.#floor, power = this.#power, behind = this.#behind;
    // Starting from `power` caps every cell, and lets the first facing win if all reach the cap.
    let facing = 0, least = power;
    for (let i = 0; i < 4; i++) {
      const missed = floor.dustAt(robot + behind[i]);
      if (missed < least) {
        least = missed;
        facing = i;
      }
    }
    for (let i = 0; i < 4; i++) floor.wipe(i === facing ? robot : robot + behind[i], power);
    return facing;
  }

  #cleanAny(robot: number, patterns: readonly (readonly Offset[])[]): number {
    const floor = this.#floor, power = this.#power, position = floor.positionOf(robot);
    let facing = 0, best = -1;
    for (let i = 0; i < 4; i++) {
      let score = 0;
      for (const offset of patterns[i]) {
        if (!isInside(shift(position, offset), floor.size)) continue;
        score += Math.min(power, floor.dustAt(robot + floor.cellAt(offset)));
      }
      if (score > best) [facing, best] = [i, score];
    }
    for (const offset of patterns[facing]) {
      if (isInside(shift(position, offset), floor.size)) {
        floor.wipe(robot + floor.cellAt(offset), power);
      }
    }
    return facing;
  }
}
