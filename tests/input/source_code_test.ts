import assert from "node:assert/strict";
import { cleaners, tornado } from "../../lib/mod.ts";
import { refuses, warningsOf } from "../support.ts";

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
    "lost = %",
    "total = %",
    "res = %",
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

Deno.test("after a case, words and code are skipped with a warning, and bare numbers never", async () => {
  for (const heading of ["예제 입력 2", "=== 2 ===", "[2]", "Case #2 (5x5)", "2번 예제", "끝"]) {
    assert.equal(
      tornado.parseAll(`${SAND}${heading}\n${SAND}`).filter(({ expected }) => !expected).length,
      2,
      heading,
    );
  }
  const skipped = [
    "내 코드는 999",
    "got 7",
    "--- 999 ---",
    "Process finished with exit code 0",
    "seed = 42",
    "N = 499",
    "dx = [0, 1, 0, -1]",
    "dirs = [\n  (0, 1),\n  (1, 0),\n]",
    "ratio = [0.01, 0.07, 0.1]",
    "print(f(3))",
    "result = search(0, 0)",
    "ratio = [[0, 0, 2], [0, 10, 7], [5, 0, 0]]",
  ];
  for (const line of skipped) {
    for (const [problem, text, scenario] of [[tornado, SAND, breeze], [cleaners, ROOM, closet]]) {
      const read = (whole) => () =>
        assert.deepEqual(
          problem.parseAll(whole).map(({ scenario, expected }) => [scenario, expected]),
          [[scenario, undefined]],
          whole,
        );
      assert.match(await warningsOf(read(text + line)), /line [6-8]\b/, line);
      assert.equal(await warningsOf(read(`${line}\n${text}`)), "", line);
    }
  }
  for (const line of ["#2 999", "(5, 5)", "4 4"]) {
    refuses(() => tornado.parseAll(SAND + line), /expected/, 7);
  }
  refuses(() => cleaners.parseAll("2 1 2\n0 9\n0 0\n1 1\n(2, 2)"), /extra line/, 5);
});

Deno.test("numbers that could be misread are refused", () => {
  const grid = "8 2 0\n7 0 0\n0 8 6";
  for (
    const header of [
      "N = 5",
      "size = 5",
      "int N = 5, ans = 0;",
      "#define N 5",
      "gridSize = 5",
      "N <- 5",
      'stdin = StringIO("""5',
      "[1, 2, 3, 4]",
    ]
  ) {
    refuses(() => tornado.parseAll(`${header}\n${grid}`), /expected/);
  }
  refuses(
    () => tornado.parseAll(`${SAND}N = 3\ngrid = [[1, 2, 3], [4, 0, 6], [7, 8]]`),
    /row 3/,
    8,
  );
  refuses(() => tornado.parseAll("grid = [[1, 2, 3], [4, 0, 6], [7, 8]]"), /row 3/, 1);
  refuses(() => tornado.parseAll(`${SAND}dx = [0, 1]\n\0`), /binary/, 8);
  refuses(() => tornado.parse(`${grid}\nN = 5`), /N = 5/, 4);
  refuses(() => tornado.parse("3\n1 2 3\n4 0 6\ndx = [0, 1, 1]"), /code/, 4);
  assert.equal(tornado.parseAll(`${SAND}total = 0\nOutput: 385`)[0].expected, 385);
  refuses(() => cleaners.parse("2,1,1\n0,(1)\n0,9\n1,1"), /"\(1\)"/, 2);
  for (
    const robot of ["{'col': 2, 'row': 1}", "Robot(c=2, r=1)", "{'startCol': 2, 'startRow': 1}"]
  ) {
    refuses(
      () => cleaners.parse(`N, K, L = 2, 1, 1\na = [[0, 0], [0, 9]]\nb = [${robot}]`),
      /column/,
      3,
    );
  }
  assert.deepEqual(cleaners.parse(`N=3 K=1 L=4\n${ROOM}`), closet);
});
