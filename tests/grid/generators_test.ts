import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cleaners, tornado } from "../../lib/mod.ts";
import { refuses } from "../support.ts";

// A seed gives the same scenario in every release. If these fail, the generator is wrong: never renew them.
const PINNED = [[tornado, {
  "uniform": "7e853df52de7ec6f",
  "sparse": "ec2b2d40180b26d3",
  "piles": "8357985f74d68901",
}], [cleaners, {
  "uniform": "fcfd95e7bbad289c",
  "sparse": "ddf86583eea64752",
  "piles": "7f0f9108bddf1065",
  "mazes": "f1f5daab1541cd69",
  "corridors": "be14ba3fa5ffd09a",
  "ties": "0bfc0e6edfae5736",
  "crowds": "8e5ae438b81891a8",
}]];
const SHAPES = [{}, { seed: -3, size: 21 }, {
  seed: 2 ** 40,
  size: 15,
  amounts: [7, 900],
  density: 0.4,
}];

Deno.test("each family's scenarios are pinned", () => {
  for (const [problem, hashes] of PINNED) {
    for (const [family, hash] of Object.entries(hashes)) {
      const texts = SHAPES.map((shape) => problem.format(problem.random({ ...shape, family })));
      assert.equal(
        createHash("sha256").update(texts.join("")).digest("hex").slice(0, 16),
        hash,
        family,
      );
    }
  }
});

Deno.test("neighbouring seeds share no more cells than chance gives", () => {
  const [a, b] = [1, 2].map((seed) => tornado.random({ seed, size: 101 }).sand.cells);
  for (const shift of [-2, -1, 0, 1, 2]) {
    assert.ok(a.filter((sand, i) => sand === b[i + shift]).length < 30);
  }
});

Deno.test("a scenario has the shape that was asked for", () => {
  const { dust, robots, turns } = cleaners.random({
    size: 100,
    robots: 7,
    turns: 3,
    amounts: [40, 42],
    density: 0.5,
    obstacles: 0.2,
  });
  const part = (test) => dust.cells.filter(test).length / 10_000;
  assert.deepEqual([robots.length, turns, [...new Set(dust.cells)].sort()], [7, 3, [
    -1,
    0,
    40,
    41,
    42,
  ]]);
  assert.ok(
    Math.abs(part((cell) => cell < 0) - 0.2) < 0.02 &&
      Math.abs(part((cell) => cell > 0) - 0.4) < 0.02,
  );
});

Deno.test("robots get cells of their own, even where walls must give way", () => {
  const full = cleaners.random({ size: 4, robots: 16, family: "mazes" });
  assert.deepEqual(cleaners.parse(cleaners.format(full)), full);
  refuses(() => cleaners.random({ size: 4, robots: 17 }), /from 0 to 16/);
});

Deno.test("senseless shapes are refused", () => {
  refuses(() => tornado.random({ family: "mazes" }), /one of uniform, sparse, piles/);
  refuses(() => tornado.random({ seed: 1.5 }), /seed/);
  refuses(() => cleaners.random({ density: 60 }), /from 0 to 1/);
  refuses(() => cleaners.random({ amounts: [9, 1] }), /end of amounts/);
});
