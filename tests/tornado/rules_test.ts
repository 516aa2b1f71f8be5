import assert from "node:assert/strict";
import { tornado } from "../../lib/mod.ts";
import { at, refuses } from "../support.ts";

const withPile = (size, cell, pile) =>
  tornado.scenario(
    Array.from({ length: size }, (_, r) =>
      Array.from({ length: size }, (_, c) =>
        r + 1 === cell.row && c + 1 === cell.column ? pile : 0)),
  );

Deno.test("the spiral goes left, down, right, right, up, up, and ends on (1, 1)", () => {
  const { rows } = tornado.simulate(tornado.examples.grain);
  assert.deepEqual(rows.map(({ row, column, heading }) => `${row}${column} ${heading}`), [
    "21 left",
    "31 down",
    "32 right",
    "33 right",
    "23 up",
    "13 up",
    "12 left",
    "11 left",
  ]);
});

Deno.test("each share is floored by itself, and α gets the rest", () => {
  // 237 gives 2, 4, 11, 16 and 23 for 1, 2, 5, 7 and 10%. α is 237 - 2 × 45 - 11.
  const run = tornado.simulate(withPile(7, at(4, 3), 237));
  assert.deepEqual(run.frame(1).sand.toArray().slice(1, 6).map((row) => row.slice(0, 5)), [
    [0, 0, 4, 0, 0],
    [0, 23, 16, 2, 0],
    [11, 136, 0, 0, 0],
    [0, 23, 16, 2, 0],
    [0, 0, 4, 0, 0],
  ]);
});

Deno.test("the pattern turns with the heading", () => {
  const run = tornado.simulate(withPile(7, at(5, 3), 100));
  assert.deepEqual(run.frame(2).sand.toArray().slice(3).map((row) => row.slice(0, 5)), [
    [0, 1, 0, 1, 0],
    [2, 7, 0, 7, 2],
    [0, 10, 55, 10, 0],
    [0, 0, 5, 0, 0],
  ]);
});

Deno.test("shares and α that cross the edge are lost, and the record says which", () => {
  // From 130 at (2, 1): both 10% (13), both 2% (2), the 5% (6) and α (74) leave.
  const step = tornado.simulate(tornado.examples.grain).step(1);
  assert.deepEqual(step.alpha, { to: at(2, 0), sand: 74, lost: true });
  assert.deepEqual(step.shares.filter((share) => share.lost).map((share) => share.sand), [
    2,
    13,
    6,
    13,
    2,
  ]);
  assert.deepEqual([step.pile, step.lost], [130, 110]);
});

Deno.test("(1, 1) is scattered, and the centre never is", () => {
  // Of 100 at (1, 1), 7, 1 and 2 land below it.
  assert.equal(tornado.solve(withPile(3, at(1, 1), 100)), 90);
  assert.equal(tornado.solve(withPile(3, at(2, 2), 100)), 0);
});

Deno.test("with no shares, the whole pile goes ahead", () => {
  assert.equal(tornado.solve(tornado.examples.grain, { pattern: [] }), 130);
});

Deno.test("senseless rules are refused", () => {
  const solve = (rules) => () => tornado.solve(tornado.examples.grain, rules);
  const share = (percent) => ({ row: 1, column: 0, percent });
  refuses(solve({ pattern: [share(60), share(41)] }), /at most 100%, found 101%/);
  refuses(solve({ pattern: [share(2.5)] }), /percent of share 1.*2\.5/);
  refuses(solve({ pattern: [share(-1)] }), /percent of share 1/);
  refuses(solve({ pattern: [{ percent: 5 }] }), /share 1 as .*found \{ percent: 5 \}/);
  refuses(solve({ patern: [] }), /"patern"; did you mean pattern/);
});

Deno.test("bad arrays, steps and arguments are refused", () => {
  refuses(() => tornado.scenario([[1, 2, 3], [4, 5], [7, 8, 9]]), /row 2/);
  refuses(() => tornado.scenario([[1, 2, 3], [4, 5, "6"], [7, 8, 9]]), /\(2, 3\)/);
  refuses(() => tornado.solve("3 1 2 3 4 5 6 7 8 9"), /a tornado scenario/);
  const run = tornado.simulate(tornado.examples.grain);
  refuses(() => run.frame(9), /from 0 to 8/);
  refuses(() => run.step(0), /from 1 to 8/);
});

Deno.test("beyondJudge lists each limit that is broken", () => {
  assert.deepEqual(tornado.beyondJudge(tornado.examples.dunes), []);
  assert.deepEqual(tornado.beyondJudge(withPile(501, at(251, 251), 1001)), [
    "N is 501; the judge allows 3 to 499",
    "the largest pile is 1,001; the judge allows 0 to 1,000",
    "the centre holds 1,001; the judge's holds 0",
  ]);
});
