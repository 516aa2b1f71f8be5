import { samePosition } from "../../grid/geometry.ts";
import type { Step } from "../records.ts";
import type { Run } from "../run.ts";

export type Topic = "move" | "tie" | "stays" | "stranded" | "facing" | "facingTie" | "returns";

/** A topic, and the robot whose decision teaches it. */
export type Decision = readonly [topic: Topic, robot: number];

const SHOWS_TOPIC: Readonly<Record<Topic, (step: Step, index: number) => boolean>> = {
  move: ({ moves }, i) => moves[i].reason === "nearest",
  tie: ({ moves }, i) => moves[i].targets.length > 1,
  stays: ({ moves }, i) => moves[i].reason === "on dust",
  stranded: ({ moves, after }, i) => moves[i].reason === "nothing in reach" && after.move.total > 0,
  facing: ({ cleanings }, i) => cleanings[i].tied.length === 1,
  facingTie: ({ cleanings }, i) => cleanings[i].tied.length > 1 && cleanings[i].removed > 0,
  returns: ({ moves, diffusions }, i) =>
    diffusions.some((cell) => cell.gained > 0 && samePosition(cell, moves[i].to)),
};

export const TOPICS = Object.keys(SHOWS_TOPIC) as readonly Topic[];

/** A tie shows the plain rule too, so a post needs only one of each pair. */
const COVERS: Partial<Record<Topic, Topic>> = { tie: "move", facingTie: "facing" };

/** Everything that a turn can teach, in the order of its phases. */
export function decisionsIn(step: Step): Decision[] {
  return TOPICS
    .map((topic): Decision => {
      const index = step.moves.findIndex((_, i) => SHOWS_TOPIC[topic](step, i));
      return [topic, index + 1];
    })
    .filter(([, robot]) => robot > 0);
}

/** A record costs a pass over the grid, so the turns examined times the cells stay below this. */
const CELLS_TO_SCAN = 100_000;

/** Turn 1, and each later turn that is the first to teach something. */
export function chooseSteps(run: Run): Map<number, Decision[]> {
  const topics = new Map<number, Decision[]>();
  const taught = new Set<Topic | undefined>();
  const last = Math.min(run.length, 50, Math.ceil(CELLS_TO_SCAN / run.scenario.size ** 2));
  for (let turn = 1; turn <= last && (turn === 1 || run.rows[turn - 1].total > 0); turn++) {
    const decisions = decisionsIn(run.step(turn));
    for (const [topic] of decisions) taught.add(COVERS[topic]);
    const fresh = decisions.filter(([topic]) => !taught.has(topic));
    for (const [topic] of fresh) taught.add(topic);
    if (turn === 1 || fresh.length > 0) topics.set(turn, fresh);
  }
  return topics;
}

export function firstTurnWith(run: Run, topic: Topic): number | undefined {
  // Once the room is clean, no later turn differs from the first clean one.
  const last = Math.min(run.length, (run.cleanAt ?? Infinity) + 1);
  for (let turn = 1; turn <= last; turn++) {
    if (decisionsIn(run.step(turn)).some(([shown]) => shown === topic)) return turn;
  }
}
