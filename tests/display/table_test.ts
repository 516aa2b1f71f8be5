import assert from "node:assert/strict";
import { table } from "../../lib/mod.ts";
import { htmlOf, inTempDir } from "../support.ts";

const ROWS = [{ "=name": "=1+1", change: -5 }, {
  "=name": '한글, "q"\n<b>',
  change: 0.5,
  late: "-2",
}, { "=name": "@x", change: NaN }];

Deno.test("CSV has a BOM for Excel, keeps formulas as text and negative numbers as numbers", () =>
  inTempDir(async (folder) => {
    await table(ROWS).save(`${folder}/t.csv`);
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
      await Deno.readFile(`${folder}/t.csv`),
    );
    assert.equal(
      text,
      `\ufeff'=name,change,late\n'=1+1,-5,\n"한글, ""q""\n<b>",0.5,'-2\n'@x,NaN,\n`,
    );
  }));

Deno.test("JSON keeps every value", () =>
  inTempDir(async (folder) => {
    await table(ROWS).save(`${folder}/t.json`);
    assert.deepEqual(
      JSON.parse(await Deno.readTextFile(`${folder}/t.json`)),
      ROWS.with(2, { "=name": "@x", change: "NaN" }),
    );
  }));

Deno.test("a table is an array, and its HTML is compact and escaped", async () => {
  assert.deepEqual(table(ROWS), ROWS);
  assert.deepEqual(table(ROWS).rows, ROWS);
  assert.match(await htmlOf(table(ROWS)), /&lt;b&gt;/);
  const html = await htmlOf(table(Array.from({ length: 5000 }, (_, i) => ({ i }))));
  assert.equal(html.match(/<tr>/g).length, 14);
  assert.match(html, /4,999.*5,000 rows/);
});
