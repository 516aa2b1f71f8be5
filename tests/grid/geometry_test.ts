import assert from "node:assert/strict";
import { FORWARD, HEADINGS, rotate } from "../../lib/grid/geometry.ts";
import { Grid } from "../../lib/grid/grid.ts";
import { at } from "../support.ts";

Deno.test("an offset ahead stays ahead in every heading", () => {
  for (const heading of HEADINGS) assert.deepEqual(rotate(FORWARD.left, heading), FORWARD[heading]);
});

Deno.test("rotation turns, and does not mirror", () => {
  const turned = HEADINGS.map((heading) => rotate(at(-1, -2), heading));
  assert.deepEqual(turned, [at(-1, -2), at(2, -1), at(1, 2), at(-2, 1)]);
});

Deno.test("a grid is 1-based, and refuses cells that it lacks", () => {
  const grid = new Grid(2, Int32Array.of(1, -1, 3, 4));
  assert.deepEqual([grid.at(at(2, 1)), grid.total, grid.max], [3, 8, 4]);
  for (const cell of [at(0, 1), at(1, 3), at(1, 1.5)]) {
    assert.throws(() => grid.at(cell), RangeError);
  }
  assert.throws(() => grid.at(new Array(2)), /InputError: .*found a list of 2/);
});
