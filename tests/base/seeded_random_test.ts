import assert from "node:assert/strict";
import { SeededRandom } from "../../lib/base/seeded_random.ts";

Deno.test("neighbouring seeds give unrelated numbers, from the first draw on", () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => new SeededRandom(seed).fraction() - 0.5);
  const correlation = firsts.slice(1).reduce((sum, x, i) => sum + x * firsts[i], 0) * 12 / 4000;
  assert.ok(Math.abs(correlation) < 0.05, `correlation ${correlation}`);
  assert.notEqual(new SeededRandom(1).fraction(), new SeededRandom(1 + 2 ** 32).fraction());
});
