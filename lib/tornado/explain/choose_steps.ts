import type { TornadoRun } from "../run.ts";

export type Lesson = "firstPile" | "turned" | "firstLoss" | "alphaLost";

/** The most instructive steps, in order, each with what it teaches. */
export function lessonsOf(run: TornadoRun): Map<number, Lesson | undefined> {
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
  const found: [number | undefined, Lesson][] = [[firstPile, "firstPile"], [turned, "turned"], [
    alphaLost,
    "alphaLost",
  ], [firstLoss, "firstLoss"]];
  const lessons = found.filter((entry): entry is [number, Lesson] => entry[0] !== undefined);
  // Where two lessons share a step, the later in the list names it.
  return lessons.length > 0
    ? new Map(lessons.sort(([a], [b]) => a - b))
    : new Map([[1, undefined]]);
}
