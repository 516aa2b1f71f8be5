import assert from "node:assert/strict";
import { cleaners, tornado } from "../../lib/mod.ts";
import { methodsIn } from "../../lib/post/listing.ts";
import { refuses } from "../support.ts";

Deno.test("source shows the textbook's own text", () => {
  const file = Deno.readTextFileSync(new URL("../../lib/cleaners/textbook.ts", import.meta.url));
  const { code } = cleaners.source("rings");
  assert.ok(file.includes(code.replace(/^/gm, "  ")));
  assert.match(code, /^\/\*\* A breadth-first[^]*\n\}$/);
  refuses(() => tornado.source("nope"), /one of .*aim.*found "nope"/);
});

Deno.test("a method is found whatever its comment and layout", () => {
  const source =
    "class A {\n  /**\n   * Two\n   * lines.\n   */\n  one(): void {}\n  *two<T>() {}\n}";
  assert.deepEqual([...methodsIn(source)], [
    ["one", "/**\n * Two\n * lines.\n */\none(): void {}"],
    ["two", "*two<T>() {}"],
  ]);
});
