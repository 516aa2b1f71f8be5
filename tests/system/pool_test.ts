import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inParallel } from "../../lib/system/pool.ts";

Deno.test("jobs start in order, a few at once, up to a count that may shrink", async () => {
  const started = [];
  let running = 0;
  let busiest = 0;
  await inParallel(3, () => started.length < 5 ? 100 : 7, async (i) => {
    started.push(i);
    busiest = Math.max(busiest, ++running);
    await sleep(1);
    running--;
  });
  assert.deepEqual([started, busiest], [[0, 1, 2, 3, 4, 5, 6], 3]);
});

Deno.test("after an error no job starts, and the running ones finish first", async () => {
  const finished = [];
  const job = async (i) => {
    if (i === 0) throw new Error("first");
    finished.push(await sleep(5, i));
  };
  await assert.rejects(inParallel(2, () => 9, job), /first/);
  assert.deepEqual(finished, [1]);
});
