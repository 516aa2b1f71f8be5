import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { readTable, table } from "../../lib/mod.ts";
import { inTempDir, warningsOf } from "../support.ts";

const read = (text) =>
  inTempDir(async (folder) => {
    let rows;
    await Deno.writeTextFile(`${folder}/t.csv`, text);
    const warnings = await warningsOf(async () => rows = await readTable(`${folder}/t.csv`));
    return [[...rows], warnings];
  });
const CLEAN = [{ seed: 1, mean: 2.5, name: "a" }, { seed: 2, mean: null, name: "b, c" }];

Deno.test("a table that has been through a spreadsheet reads as the clean one does", async () => {
  for (
    const text of [
      'seed,mean,name\n1,2.5,a\n2,,"b, c"',
      '\n\nseed,mean,name,,\n1,2.5,a,,\n,,,,\n2,,"b, c",,\n',
      '\ufeffseed,mean,name\r\n,,\r\n1,2.5,a\r\n2,,"b, c"\r\n,,\r\n',
      ',seed,mean,name\r,1,2.5,a\r,2,,"b, c"\r',
      'seed, mean , name\n1, 2.5, a\n2, , "b, c"\n',
      "seed;mean;name\n1;2.5;a\n2;;b, c\n",
      "seed\tmean\tname\n1\t2.5\ta\n2\t\tb, c\n",
      "\ufeffseed;mean;name\n1;2,5;a\n2;#N/A;b, c\n",
      '\ufeffseed, mean, name\n1, 2.5, a\n2, n/a, "b, c"\n',
      '"seed","mean","name"\n"1","2.5","a"\n"2","","b, c"\n',
      '\ufeff"seed","mean","name"\n1,2.5,"a"\n2,NA,"b, c"\n',
      'seed,mean,name\n1,2.5,a\n2,"","b, c"\n',
      "\ufeffsep=|\nseed|mean|name\n1|2.5|a\n2||b, c\n",
    ]
  ) assert.deepEqual(await read(text), [CLEAN, ""], text);
  assert.deepEqual(await read('size\n5" pipe\n'), [[{ size: '5" pipe' }], ""]);
  assert.deepEqual((await read('n,name\n1,\t"far"\n'))[0], [{ n: 1, name: '"far"' }]);
});

Deno.test("a title is skipped with a warning, and a header that only looks like one stays", async () => {
  for (
    const title of [
      "Runs,,\n",
      "Runs, , \n",
      "Runs\n\n",
      "\ufeffRuns,,\n",
      "\ufeffRuns\n",
      '"Runs","",""\n',
    ]
  ) {
    const [rows, warning] = await read(`${title}seed,mean,name\n1,2.5,a\n2,,"b, c"\n`);
    assert.deepEqual(rows, CLEAN);
    assert.match(warning, /"Runs"/);
  }
  assert.deepEqual((await read('Runs,\r\n"a, b",Total\r\nfar,5\r\n'))[0], [{
    "a, b": "far",
    Total: 5,
  }]);
  assert.deepEqual(await read(",v\nx,y\nz,w\n"), [[{ "": "x", v: "y" }, { "": "z", v: "w" }], ""]);
  assert.deepEqual(await read("v,\n1,2\n"), [[{ v: 1, "": 2 }], ""]);
  assert.deepEqual(await read('v,""\nx,y\nz,w'), [[{ v: "x", "": "y" }, { v: "z", "": "w" }], ""]);
  assert.deepEqual((await read("name\nnear\n5\n"))[0], [{ name: "near" }, { name: 5 }]);
});

Deno.test("numbers with separators stay text, and a warning names their column", async () => {
  for (
    const [text, values] of [
      ['n,total\n1,"1,234"\n2,7\n', ["1,234", "7"]],
      ["n;total\n1;1,234\n2;7\n", ["1,234", "7"]],
      ['n,total\n1,n/a\n2,"1,234"\n', ["n/a", "1,234"]],
      ["n;total\n1;1.234\n2;7\n", ["1.234", "7"]],
      ["n;total\n1;1.234\n2;7,5\n", ["1.234", "7,5"]],
    ]
  ) {
    const [rows, warning] = await read(text);
    assert.deepEqual(rows.map(({ total }) => total), values);
    assert.match(warning, /^[^\n]*"total"[^\n]*$/);
  }
  assert.match((await read("n;mean (a, b)\n1;2,5\n"))[1], /sep=;/);
});

Deno.test("a cell is judged by its whole column", async () => {
  const totals = async (text) => (await read(text))[0].map(({ total }) => total);
  assert.deepEqual(await totals("n;total\n1;1,234\n2;7,5\n"), [1.234, 7.5]);
  assert.deepEqual(await totals("n;total\n1;1.234\n2;7.5\n"), [1.234, 7.5]);
  assert.deepEqual(await totals("total\nTRUE\nNA\n"), [true, null]);
  assert.deepEqual(await totals("total\nKR\nNA\n"), ["KR", "NA"]);
});

Deno.test("a total is skipped if it holds the sums, and never passes in silence", async () => {
  const body = "n,left\n5,397\n8,12.5\n";
  for (
    const [text, count] of [
      [`${body}Total,409.5\n`, 2],
      [`${body}합계,410\n`.replaceAll(",", ";").replace(".", ","), 2],
      ['"n","left"\n5,397\n8,12.5\n"Total",409.5\n', 2],
      ['"n","left"\n5,397\n8,12.5\nNA,NA\n"Total",409.5\n', 4],
      [`${body}Total,300\n`, 3],
      [`${body}Total,Infinity\n`, 3],
      [`\ufeff${body}Total: ,409.5\n`, 3],
      [`\ufeff${body}Total,409.5\n`, 3],
    ]
  ) {
    const [rows, warning] = await read(text);
    assert.deepEqual([rows.length, rows[1].left], [count, 12.5], text);
    assert.match(warning, /last row/);
  }
});

Deno.test("a file with no header, or with several lines above it, is refused", async () => {
  for (const text of ["5,397\n8,12.5\n", "near;12,5\nfar;3\n", '"a","1"\n"b","2"\n']) {
    await assert.rejects(read(text), /header/, text);
  }
  await assert.rejects(read("Trial,\nMay,\nn,left\n5,3\n"), {
    line: 3,
    message: /above the header/,
  });
  assert.deepEqual((await read("turn,1,2\n1,5,6\n"))[0], [{ turn: 1, 1: 5, 2: 6 }]);
});

Deno.test("an open quote and a ragged row are refused with their line", async () => {
  for (
    const [text, line, message] of [
      ['a,b\n"x\ny",1\n\n2,"near\n3,far\n', 5, /quote/],
      ['a,b\n1,"near\n2,"far"\n', 2, /quote/],
      ["sep=;\na;b\n\n1;2;3\n", 4, /2 cells.*found 3/],
      ["a;b\n1;2\n3\n", 3, /2 cells.*found 1/],
    ]
  ) await assert.rejects(read(text), { name: "InputError", line, message });
});

Deno.test("a file in the shape of a stored one keeps every row and text, and warns of a slip", async () => {
  assert.deepEqual(await read("\ufefft\n5\n\n x;y\n"), [
    [{ t: 5 }, { t: null }, { t: " x;y" }],
    "",
  ]);
  for (const [cell, left] of [["NA", "NA"], [" 7", " 7"], ['"1,234"', "1,234"]]) {
    const [rows, warning] = await read(`\ufeffn,left\n1,5\n2,${cell}\n`);
    assert.deepEqual(rows, [{ n: 1, left: 5 }, { n: 2, left }]);
    assert.match(warning, /"left"/);
  }
});

Deno.test("a missing value that stays text, a title above years and a row of data are never silent", async () => {
  for (
    const text of [
      "s,n\r\na,1\r\nNA,NA\r\n",
      "\ufeffa,x\nTRUE,1\n#N/A,2\n",
      '\ufefft\n5\n""\n7\n',
      "\ufeffa,b\n1,5\n2, \n",
      "\ufeffa,b\n1,5\n,\n",
      '"a","b"\n"x","5"\ny,12\n',
    ]
  ) {
    assert.notEqual((await read(text))[1], "", text);
  }
  for (
    const text of [
      "greedy,NA,5\nlazy,3,6\n",
      "Results,\nname,2023\na,1\n",
      "Results;\n5;12,5\n8;3,5\n",
    ]
  ) {
    await assert.rejects(read(text), /header/);
  }
  assert.deepEqual(await read('\ufeff"a, b"\n1\n\n'), [[{ "a, b": 1 }, { "a, b": null }], ""]);
});

const TEXTS = [
  "",
  " a",
  "a ",
  "12",
  "007",
  "1,234",
  "1.234",
  "12,5",
  "-1,5",
  "NA",
  "n/a",
  "#N/A",
  "Total",
  "TRUE",
  "true",
  "x;y",
  "x\ty",
  "a,b",
  '5"',
  '"',
  "two\nlines",
  "=1",
  "'=1",
  "sep=;",
  "near",
  "먼지",
  "\0",
  "\ufffd",
];
const values = fc.constantFrom(null, null, 0, 0, 5, 1.234, -7.5, NaN, true, new Date(0), ...TEXTS);
const tables = fc.uniqueArray(fc.constantFrom("a", "b", "c", ...TEXTS), {
  minLength: 1,
  maxLength: 3,
})
  .chain((names) =>
    fc.array(
      fc.record(Object.fromEntries(names.map((name) => [name, values])), { noNullPrototype: true }),
      { minLength: 1, maxLength: 4 },
    )
  );

Deno.test("what save writes reads back with any line ending, and without its BOM or last newline", () =>
  inTempDir((folder) => {
    const withoutEmpty = (rows) =>
      rows.map((row) =>
        Object.entries(row).map(([name, value]) => [name, value === "" ? null : value])
      );
    const comesBack = async (rows) => {
      await table(rows).save(`${folder}/t.csv`);
      const saved = readFileSync(`${folder}/t.csv`, "utf8");
      for (const start of [0, 1]) {
        for (const end of [undefined, -1]) {
          for (const lineEnd of ["\n", "\r\n", "\r"]) {
            writeFileSync(`${folder}/u.csv`, saved.slice(start, end).replaceAll("\n", lineEnd));
            assert.deepEqual(
              withoutEmpty([...await readTable(`${folder}/u.csv`)]),
              withoutEmpty(rows),
            );
          }
        }
      }
    };
    const examples = [[[{ name: "a", code: "x++;\n".repeat(120) }]], [[{ t: 5 }, { t: null }, {
      t: 7,
    }]], [[{ a: "x", n: 5 }, {
      a: "Total",
      n: 5,
    }]]];
    return warningsOf(() =>
      fc.assert(fc.asyncProperty(tables, comesBack), { seed: 20057, numRuns: 200, examples })
    );
  }));
