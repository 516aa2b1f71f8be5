// Rooms that are hard on the robots' search, which no generator family aims at.
import { SeededRandom } from "../../lib/base/seeded_random.ts";
import { cleaners } from "../../lib/mod.ts";

function room(size, robots, turns, dustAt, mayStart) {
  const rng = new SeededRandom(1);
  const lines = Array.from({ length: size }, (_, i) => i + 1);
  const dust = lines.map((row) => lines.map((column) => dustAt(row, column, rng.between(1, 100))));
  const starts = lines.flatMap((row) =>
    lines.filter((column) => mayStart(row, column)).map((column) => [row, column])
  );
  return cleaners.scenario(dust, { robots: rng.shuffle(starts).slice(0, robots), turns });
}

/** Robots at the top, dust at the bottom. */
export function far(size, robots, turns) {
  return room(
    size,
    robots,
    turns,
    (row, _, dust) => row > 0.9 * size ? dust : 0,
    (row) => row <= size / 10,
  );
}

/** A wall between robots and dust. A door holds so much dust that the first robot plugs it. */
export function walled(size, robots, turns, hasDoor) {
  const wall = size / 2 + 1;
  const dustAt = (row, column, dust) =>
    column < wall ? 0 : column > wall ? dust : hasDoor && row === wall ? 100_000 : -1;
  return room(size, robots, turns, dustAt, (_, column) => column < wall);
}
