import { expectWhole, refuse } from "../../base/expect.ts";
import { range } from "../../base/numbers.ts";
import { COLOURS, SERIES_COLOURS } from "../../display/theme.ts";
import { trail } from "../../figure/board/layers.ts";
import type { Labelling } from "../../figure/options.ts";
import { lineKey } from "../../figure/svg/legend.ts";
import type { Position } from "../../grid/geometry.ts";
import type { Run } from "../run.ts";
import { wordsFor } from "../words/words.ts";
import type { Room } from "./rooms.ts";

/** The robots' paths up to a turn. A few get a colour each, and run side by side in shared cells. */
export function robotPaths(
  run: Run,
  lastTurn: number,
  asked: boolean | readonly number[],
  labelling: Labelling,
): Required<Pick<Room, "under" | "keys">> {
  const starts = run.scenario.robots;
  if (asked === false) return { under: [], keys: [] };
  if (asked !== true && !Array.isArray(asked)) {
    refuse("paths to be true, false or a list of robots", asked);
  }
  const limit = { name: "each robot in paths", least: 1, most: starts.length };
  const robots = asked === true
    ? range(1, starts.length)
    : [...new Set(asked)].map((robot) => expectWhole(robot, limit));
  const paths = robots.map((robot): Position[] => [starts[robot - 1]]);
  for (const turn of range(1, lastTurn).filter((turn) => run.rows[turn].distance > 0)) {
    const { moves } = run.step(turn);
    robots.forEach((robot, i) => paths[i].push(...moves[robot - 1].path.slice(1)));
  }
  const words = wordsFor(labelling);
  if (robots.length > SERIES_COLOURS.length) {
    return {
      under: paths.map((path) => trail(path)),
      keys: [[paths.flatMap((path) => path.slice(1)), lineKey(words.path, COLOURS.actor)]],
    };
  }
  const shiftOf = (i: number): number => 0.44 * ((i + 0.5) / robots.length - 0.5);
  return {
    under: paths.map((path, i) => trail(path, { colour: PATH_COLOURS[i], shift: shiftOf(i) })),
    keys: robots.map((
      robot,
      i,
    ) => [paths[i].slice(1), lineKey(words.pathOf(robot), PATH_COLOURS[i])]),
  };
}

/** The oranges come last, since dust is orange too. */
const PATH_COLOURS = [0, 2, 3, 6, 5, 7, 9, 8, 10, 1, 4, 11].map((index) => SERIES_COLOURS[index]);
