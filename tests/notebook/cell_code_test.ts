import assert from "node:assert/strict";
import { withAgentCalls } from "../../lib/notebook/kernel/cell_code.ts";

/** Runs a rewritten cell, and gives what the agent was handed. */
async function handedOver(cell) {
  const [awaited, results] = [[], []];
  const agent = {
    stoppable: (value) => (awaited.push(value), value),
    result: (value) => results.push(value),
  };
  await new (async () => {}).constructor("$dustdevil", withAgentCalls(cell))(agent);
  return { awaited, results };
}

Deno.test("the agent gets a cell's own awaits and its last value", async () => {
  const cell = `class A { async a() { await 1 } }
    const b = { async b() { await 2 } }, c = async () => await 3;
    new A().a(); b.b(); c();
    (await(4)) + await 5;`;
  assert.deepEqual(await handedOver(cell), { awaited: [4, 5], results: [9] });
});
