import assert from "node:assert/strict";
import {
  aspectsBehind,
  isMisshapen,
  likelyPlaces,
  observationsOf,
  withHeadingsJoined,
} from "../../lib/check/diagnose/locate.ts";
import { fitOf } from "../../lib/check/diagnose/models.ts";
import { firstMismatch } from "../../lib/check/diagnose/printed_boards.ts";
import { Grid } from "../../lib/grid/grid.ts";

/** A problem whose scenario is the aspects that each line of its answer exercises. */
const problem = {
  probing: {
    aspects: [{ id: "a", place: "move" }, { id: "b", place: "clean" }],
    causes: [
      { aspects: ["a"], places: ["move"], weight: 1 },
      { aspects: ["b"], places: ["clean"], weight: 1 },
    ],
    exercised: (lines) => lines.map((ids) => new Set(ids)),
  },
};

const trial = (expected, printed, scenario) => ({
  end: "finished",
  verdict: expected.join(" ") === printed ? "ok" : "wrong",
  expected,
  printed,
  scenario,
});

Deno.test("a failure counts against its own turn and the earlier ones, but no later one", () => {
  const behind = (printed) => [...aspectsBehind(problem, trial([1, 2], printed, ["a", "b"]))];
  assert.deepEqual([behind("9 2"), behind("1 9")], [["a"], ["a", "b"]]);
});

Deno.test("lines before the first wrong one are passes, and those after it are no evidence", () => {
  assert.deepEqual(observationsOf(problem, trial([1, 2, 3], "1 9 3", ["a", "b", "a"])), [
    { aspects: new Set("a"), failed: false },
    { aspects: new Set("ab"), failed: true },
  ]);
});

Deno.test("a place is in doubt while another explains the failures as well", () => {
  const seen = (ids, failed) => Array(6).fill({ aspects: new Set(ids), failed });
  const leads = (...observations) =>
    likelyPlaces(problem, observations.flat()).map(({ place, doubt }) => [place, doubt]);
  assert.deepEqual(leads(seen("ab", false)), []);
  assert.deepEqual(leads(seen("ab", true)), [["move", "even"], ["clean", "even"]]);
  assert.deepEqual(leads(seen("ab", true), seen("a", false)), [["clean", undefined]]);
});

Deno.test("outputs are misshapen when short or not whole numbers, but not when they stop at 0", () => {
  const verdicts = ["4", "4.0 3 2", "4 0", "4 3 1"].map((printed) =>
    isMisshapen([trial([4, 3, 2], printed)])
  );
  assert.deepEqual(verdicts, [true, true, false, false]);
});

Deno.test("headings are joined only when left, the pattern's own, is one of three", () => {
  const joined = (...places) =>
    withHeadingsJoined(places.map((place) => ({ place, aspects: [] }))).map(({ place }) => place);
  assert.deepEqual(joined("left", "down", "up"), ["every heading"]);
  assert.deepEqual(joined("down", "right", "up"), ["down", "right", "up"]);
  assert.deepEqual(joined("left", "up"), ["left", "up"]);
});

Deno.test("a model fits only a program that is wrong wherever the model is", () => {
  const addsOne = { format: JSON.stringify, solveWith: ({ answer }) => [answer + 1] };
  const fit = (...printed) =>
    fitOf(addsOne, {}, printed.map((line, answer) => trial([answer], `${line}`, { answer })));
  const counts = ({ matches, misses }) => [matches.length, misses];
  assert.deepEqual([counts(fit(1, 2, 3)), counts(fit(1, 2, 9))], [[3, 0], [2, 1]]);
  assert.deepEqual([fit(1, 2, 2), fit(1, 9, 9)], [undefined, undefined]);
});

Deno.test("a printed board is compared with a step that it can belong to", () => {
  const board = (amount) => new Grid(1, Float64Array.of(amount));
  const moments = [10, 20, 30, 40].map((amount, i) => ({
    kind: "step",
    step: i + 1,
    grid: board(amount),
  }));
  const stepOf = (...amounts) => firstMismatch(amounts.map(board), moments, false)?.moment.step;
  // 41 is nearest to the last step, but a first board cannot be the last step's.
  assert.deepEqual([stepOf(41), stepOf(10, 41), stepOf(10, 20)], [1, 2, undefined]);
  assert.equal(stepOf(10, 30), undefined);
});
