import type { TornadoRun } from "../run.ts";

export type Topic = "firstPile" | "turned" | "firstLoss" | "alphaLost";

/** The most instructive steps, in order, each with what it teaches. */
export function chooseSteps(run: TornadoRun): Map<number, Topic | undefined> {
  let firstPile: number | undefined;
  let turned: number | undefined;
  for (const { step, heading } of run.lifts()) {
    if (firstPile === undefined) firstPile = step;
    else if (heading !== "left") turned = step;
    if (turned) break;
  }
  let firstLoss: number | undefined;
  let alphaLost: number | undefined;
  for (const { step, alpha } of run.losses()) {
    if (firstLoss === undefined) firstLoss = step;
    else if (alpha.lost && alpha.sand > 0) alphaLost ??= step;
  }
  const found: [number | undefined, Topic][] = [[firstPile, "firstPile"], [turned, "turned"], [
    alphaLost,
    "alphaLost",
  ], [firstLoss, "firstLoss"]];
  const topics = found.filter((entry): entry is [number, Topic] => entry[0] !== undefined);
  // Where two topics share a step, the later in the list names it.
  return topics.length > 0 ? new Map(topics.sort(([a], [b]) => a - b)) : new Map([[1, undefined]]);
}
