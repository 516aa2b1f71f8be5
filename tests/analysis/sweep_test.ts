import assert from "node:assert/strict";
import { sweep, SweepError, tornado } from "../../lib/mod.ts";

Deno.test("a sweep gives a flat row for each combination, sync or async, one row or several", async () => {
  const expected = [{ a: 1, b: "x", n: 2 }, { a: 1, b: "y", n: 2 }, { a: 2, b: "x", n: 4 }, {
    a: 2,
    b: "y",
    n: 4,
  }];
  const axes = { a: [1, 2], b: new Set(["x", "y"]) };
  assert.deepEqual((await sweep(axes, ({ a }) => ({ n: 2 * a }))).rows, expected);
  assert.deepEqual((await sweep(axes, ({ a }) => Promise.resolve({ n: 2 * a }))).rows, expected);
  const steps = await sweep(
    { seed: [4, 5] },
    ({ seed }) => tornado.simulate(tornado.random({ seed, size: 3 })).rows,
  );
  assert.deepEqual([steps.length, steps[8].seed, steps[8].step], [16, 5, 1]);
});

Deno.test("an error names its parameters, and keeps the rows so far", async () => {
  const error = await sweep(
    { size: [3, 4, 5], seed: [7] },
    (shape) => ({ lost: tornado.solve(tornado.random(shape)) }),
  ).catch((error) => error);
  assert.ok(error instanceof SweepError);
  assert.match(error.message, /size = 4, seed = 7: expected N to be odd/);
  assert.deepEqual([error.parameters, error.rows.length, error.cause.name], [
    { size: 4, seed: 7 },
    1,
    "InputError",
  ]);
});

Deno.test("a signal stops a sweep, even one that a timer fires during a measure that never awaits", async () => {
  const huge = Array.from({ length: 100_000 }, (_, i) => i);
  const controller = new AbortController();
  const error = await sweep({ i: huge, j: huge }, ({ j }) => {
    if (j === 5) setTimeout(() => controller.abort());
    return j < 5 ? { j } : [];
  }, { signal: controller.signal }).catch((error) => error);
  assert.equal(error.cause.name, "AbortError");
  assert.ok(error.rows.length >= 5);
});

Deno.test("what would be lost or misread is refused", async () => {
  await assert.rejects(sweep({ a: 3 }, () => ({})), /axis a to be a list/);
  await assert.rejects(sweep({ a: "xy" }, () => ({})), /axis a to be a list/);
  await assert.rejects(sweep({ a: [1] }, () => 5), /return an object/);
  await assert.rejects(sweep({ a: [1] }, () => ({ a: 2 })), /its own a, which is an axis/);
  await assert.rejects(
    sweep({ a: [1] }, () => ({ run: tornado.simulate(tornado.examples.grain) })),
    /measured run/,
  );
});
