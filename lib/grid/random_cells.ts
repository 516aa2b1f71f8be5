import type { SeededRandom } from "../base/seeded_random.ts";
import { manhattan, positionOf } from "./geometry.ts";

/** The least and the most that a cell holds, if it holds anything. */
export type Amounts = readonly [least: number, most: number];

/** Gives each cell, with chance `density`, an amount that `draw` picks. */
export function randomCells(
  rng: SeededRandom,
  size: number,
  density: number,
  draw: () => number,
): Int32Array {
  const cells = new Int32Array(size * size);
  for (let i = 0; i < cells.length; i++) if (rng.chance(density)) cells[i] = draw();
  return cells;
}

/** A few diamond-shaped heaps, highest in the middle, that would cover `density` if apart. */
export function heapedCells(
  rng: SeededRandom,
  size: number,
  density: number,
  [least, most]: Amounts,
): Int32Array {
  const cells = new Int32Array(size * size);
  const count = density > 0 ? rng.between(2, 4) : 0;
  let radius = 1;
  while (2 * radius * radius * count < density * cells.length) radius++;
  for (let heap = 0; heap < count; heap++) {
    const peak = positionOf(rng.between(0, cells.length - 1), size);
    for (let i = 0; i < cells.length; i++) {
      const height = radius - manhattan(peak, positionOf(i, size));
      if (height <= 0) continue;
      cells[i] = Math.max(cells[i], least + Math.floor((most - least) * height / radius));
    }
  }
  return cells;
}
