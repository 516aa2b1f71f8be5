import assert from "node:assert/strict";
import { ProcessTree } from "../../lib/system/process_tree.ts";
import { eventually, isRunning } from "../support.ts";

Deno.test("ending a program ends what it started", async () => {
  const wait = "setInterval(() => {}, 1000)";
  const script = `const args = ["eval", "${wait}"];
    console.log(String(new Deno.Command(Deno.execPath(), { args }).spawn().pid)); ${wait}`;
  const tree = new ProcessTree([Deno.execPath(), "eval", script], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const grandchild = Number(
    await new Promise((resolve) => tree.child.stdout.once("data", resolve)),
  );
  assert.ok(isRunning(grandchild));
  await tree.end();
  await eventually(() => !isRunning(grandchild) && !isRunning(tree.child.pid), "both to end");
});
