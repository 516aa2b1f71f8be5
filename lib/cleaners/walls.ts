// Obstacles for the generator's families. Each function gives the indices of the cells to block.
import type { SeededRandom } from "../base/seeded_random.ts";
import { indexOf, isInside, neighbours, type Position, shift } from "../grid/geometry.ts";

/** A maze with one path between any two cells, carved by a depth-first walk. */
export function mazeWalls(rng: SeededRandom, size: number): number[] {
  const open = new Uint8Array(size * size);
  const trail: Position[] = [{ row: 1, column: 1 }];
  open[0] = 1;
  while (trail.length > 0) {
    const here = trail[trail.length - 1];
    const beyond = (door: Position): Position => shift(door, shift(door, here, -1));
    const doors = neighbours(here).filter((door) =>
      isInside(beyond(door), size) && !open[indexOf(beyond(door), size)]
    );
    if (doors.length === 0) trail.pop();
    else {
      const door = rng.pick(doors);
      open[indexOf(door, size)] = open[indexOf(beyond(door), size)] = 1;
      trail.push(beyond(door));
    }
  }
  return [...open.keys()].filter((cell) => !open[cell]);
}

/** One corridor that winds from (1, 1) through every other row. */
export function corridorWalls(size: number): number[] {
  const walls: number[] = [];
  for (let row = 2; row <= size; row += 2) {
    const gap = row % 4 === 2 ? size : 1;
    for (let column = 1; column <= size; column++) {
      if (column !== gap) walls.push(indexOf({ row, column }, size));
    }
  }
  return walls;
}
