import type { TornadoRun } from "../run.ts";

export const TOPICS = ["firstPile", "turned", "alphaLost", "firstLoss"] as const;
export type Topic = typeof TOPICS[number];

/** From this pile up, every whole percentage gets some sand. */
const PILE_FOR_ALL_SHARES = 100;

/** The most instructive steps, in order, each with what it shows. */
export function chooseSteps(run: TornadoRun): Map<number, Topic | undefined> {
  const found = stepsByTopic(run);
  // Where two topics share a step, the later in TOPICS names it.
  const steps = TOPICS.flatMap((topic) => found[topic] ? [[found[topic], topic] as const] : []);
  return steps.length > 0 ? new Map(steps.sort(([a], [b]) => a - b)) : new Map([[1, undefined]]);
}

/** The step that shows each topic well. A turned pattern and a lost α are sought after the first pile and the first loss. */
export function stepsByTopic(run: TornadoRun): Partial<Record<Topic, number>> {
  const found: Partial<Record<Topic, number>> = {};
  let largestTurned = 0;
  for (const { step, heading, pile } of run.lifts()) {
    if (found.firstPile === undefined) found.firstPile = step;
    else if (heading !== "left" && pile > largestTurned) {
      largestTurned = pile;
      // A turned pattern can be seen only in shares that hold sand.
      if (run.step(step).shares.filter(({ sand }) => sand > 0).length >= 3) found.turned = step;
    }
    if (largestTurned >= PILE_FOR_ALL_SHARES) break;
  }
  for (const { step, alpha } of run.losses()) {
    if (found.firstLoss === undefined) found.firstLoss = step;
    else if (alpha.lost && alpha.sand > 0) found.alphaLost ??= step;
  }
  return found;
}

/** A step for a topic that `stepsByTopic` leaves out: one that shows it poorly, or shows another too. */
export function anyStepWith(run: TornadoRun, topic: Topic): number | undefined {
  if (topic === "turned") return [...run.lifts()].find(({ heading }) => heading !== "left")?.step;
  if (topic !== "alphaLost") return undefined;
  return [...run.losses()].find(({ alpha }) => alpha.lost && alpha.sand > 0)?.step;
}
