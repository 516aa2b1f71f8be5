import assert from "node:assert/strict";
import { cleaners, tornado } from "../../lib/mod.ts";
import { refuses } from "../support.ts";

const { breeze } = tornado.examples;
const { closet } = cleaners.examples;
const SAND = tornado.format(breeze);
const ROOM = cleaners.format(closet);
const linesOf = (text) => text.trimEnd().split("\n");

const STRINGS = {
  "an escaped string": (lines) =>
    `const sample2: string = "${lines.join("\\n")}\\n".trim().split("\\n");`,
  "CRLF and tabs": (lines) => `s = b'${lines.join("\\r\\n").replaceAll(" ", "\\t")}'`,
  "a call": (lines) => `sys.stdin = io.StringIO("""\\\n${lines.join("\n")}\n""")`,
  "joined in Java": (lines) =>
    `String s = ""\n${lines.map((line) => `  + "${line}\\n" // row`).join("\n")};`,
  "adjacent in C": (lines) => `const char *s =\n${lines.map((line) => `"${line}\\n"`).join("\n")};`,
  "a raw string": (lines) => `auto s = R"(\n${lines.join("\n")}\n)";`,
  "a list of lines": (lines) => `lines = ${JSON.stringify(lines)}`,
  "a list of lines, a line each": (lines) =>
    `val a = listOf(\n${lines.map((line) => `'${line}',`).join("\n")}\n)`,
  "comments": (lines) =>
    lines.map((line, i) => `${line} ${["#", "//", "/*", "<-"][i % 4]} 줄 ${i}`).join("\n"),
  "printed lists": (lines) => lines.map((line) => `[${line.replaceAll(" ", ", ")}]`).join("\n"),
  "lists of strings": (lines) =>
    lines.map((line) => `['${line.replaceAll(" ", "', '")}']`).join("\n"),
};

for (const [name, write] of Object.entries(STRINGS)) {
  Deno.test(`both problems read ${name}`, () => {
    assert.deepEqual(tornado.parse(write(linesOf(SAND))), breeze);
    assert.deepEqual(cleaners.parse(write(linesOf(ROOM))), closet);
  });
}

Deno.test("a tornado grid reads as each language prints it, with or without N", () => {
  const rows = breeze.sand.toArray();
  const each = (write, between) => rows.map(write).join(between);
  const grids = [
    JSON.stringify(rows),
    JSON.stringify({ grid: rows }, null, 2),
    each((row) => row.join(" "), "\n"),
    `[${each((row) => `[ ${row.join("  ")}]`, "\n ")}]`,
    `[${each((row) => `[${row.slice(0, 3).join(". ")}.\n  ${row.slice(3).join(". ")}.]`, "\n ")}]`,
    `array([${each((row) => `[${row}]`, ",\n       ")}], dtype=int32)`,
    `[${each((row) => `[${row.map((sand) => `np.int64(${sand})`).join(", ")}]`, ", ")}]`,
    `static int a[5][5] = {\n${each((row) => `  {${row}},`, "\n")}\n};`,
    `int[][] map = new int[][] {${each((row) => `{${row}}`, ", ")}};`,
    `let a = vec![${each((row) => `vec![${row}]`, ", ")}];`,
    `board = (${each((row) => `(${row})`, ",\n")})`,
  ];
  for (const grid of grids) {
    for (const header of ["", "5\n", "N = 5\n", "int n = 5;\n"]) {
      assert.deepEqual(tornado.parse(header + grid), breeze, header + grid);
    }
    assert.equal(tornado.parseAll(`${SAND}385\n\n${grid}`).length, 2, grid);
  }
  for (const title of ["N = 5", "[20057]", "seed = 7"]) {
    assert.deepEqual(tornado.parse(`${title}\n${SAND}`), breeze);
  }
});

Deno.test("the cleaners' header reads by its names", () => {
  const body = `room = ${JSON.stringify(closet.dust.toArray())}\nrobots = [(1, 1)]`;
  for (const header of ["N, K, L = 3, 1, 4", "n=3, k=1, l=4", "L = 4\nN = 3\nK = 1"]) {
    assert.deepEqual(cleaners.parse(`${header}\n${body}`), closet, header);
  }
  refuses(() => cleaners.parse(`N = 3\nK = 1\n${body}`), /none for L/, 1);
});

Deno.test("an answer is read however it is labelled", () => {
  const labels = [
    "Case #1: %",
    "#1 %",
    "Test 1: %",
    "정답은 %",
    "답은 %입니다.",
    "The answer is %.",
    "Output: [%]",
    "expected = [%]",
    "출력\n%",
    "#1\n%",
    "% // 정답",
  ];
  for (const label of labels) {
    for (const answer of [7, 999]) {
      assert.equal(tornado.parseAll(SAND + label.replace("%", answer))[0].expected, answer, label);
    }
    const cases = cleaners.parseAll(`${ROOM}${label.replace("%", "9, 8, 7, 6")}\n${ROOM}`);
    assert.deepEqual(cases.map(({ expected }) => expected), [[9, 8, 7, 6], undefined], label);
  }
  const expected = (text) => tornado.parseAll(text).map(({ expected }) => expected);
  assert.deepEqual(expected(`2\n${SAND}${SAND}#1 11\n#2 22`), [11, 22]);
  assert.deepEqual(expected(`${SAND}Output 7\n${SAND}`), [7, undefined]);
});

Deno.test("after a case, only a known heading is skipped", () => {
  for (const heading of ["예제 입력 2", "=== 2 ===", "[2]", "Case #2 (5x5)", "2번 예제", "끝"]) {
    assert.equal(
      tornado.parseAll(`${SAND}${heading}\n${SAND}`).filter(({ expected }) => !expected).length,
      2,
      heading,
    );
  }
  for (
    const line of [
      "내 코드는 999",
      "got 7",
      "lost 385 in all",
      "test passed with 9",
      "--- 999 ---",
      "#2 999",
      "(5, 5)",
    ]
  ) {
    refuses(() => tornado.parseAll(`${SAND}${line}`), /expected/, 7);
  }
  refuses(() => cleaners.parseAll(`${ROOM}robot: (2, 1)`), /"robot: \(2, 1\)"/, 6);
  refuses(() => cleaners.parseAll("2 1 2\n0 9\n0 0\n1 1\n(2, 2)"), /extra line/, 5);
});
