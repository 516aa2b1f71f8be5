import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cleaners, InputError, tornado } from "../../lib/mod.ts";
import { holds, refuses } from "../support.ts";

const SAND = "3\n1 2 3\n4 0 6\n7 8 9\n";
const ROOM = "2 2 3\n0 -1\n0 5\n";

const REFUSALS = [
  [
    tornado,
    "ragged rows whose count adds up",
    "3\n1 2 3 4\n0 6\n7 8 9",
    2,
    /row 1 of 3.*found 4 numbers/,
  ],
  [tornado, "a letter", "3\n1 2 3\n4 O 6\n7 8 9", 3, /found "O"/],
  [tornado, "a fraction", "제목\r\n\r\n3\r\n1 2 3\r\n4 0 6\r\n7 8.5 9", 6, /found "8.5"/],
  [tornado, "a thousands point", "3\n1 2 1.000\n4 0 6\n7 8 9", 2, /"1.000"/],
  [tornado, "a thousands comma in a short row", "3\n1,000 3\n4 0 6\n7 8 9", 2, /one number or two/],
  [tornado, "a decimal comma in a short row", "3\n2,5;3\n4;0;6\n7;8;9", 2, /one number or two/],
  [tornado, "a comma in only the first gap", "3\n1,000 3,\n4 0 6\n7 8 9", 2, /one number or two/],
  [
    tornado,
    "an exponent that leaves a fraction",
    "3\n1.25E+01 2 3\n4 0 6\n7 8 9",
    2,
    /"1.25E\+01"/,
  ],
  [tornado, "an endless line of words", "a".repeat(5_000_000), 1, /4 MB/],
  [tornado, "a superscript", "3\n1 2 10²\n4 0 6\n7 8 9", 2, /"10²"/],
  [tornado, "two numbers joined by a hyphen", "3\n1 2-3\n4 0 6\n7 8 9", 2, /2-3/],
  [tornado, "an empty cell", "3\n1,,2,3\n4,0,6\n7,8,9", 2, /empty cell/],
  [tornado, "words inside a case", "3\n1 2 3\n메모\n4 0 6\n7 8 9", 3, /row 2 of 3.*"메모"/],
  [tornado, "words after the header", "3\ngrid:\n1 2 3\n4 0 6\n7 8 9", 2, /row 1 of 3.*"grid:"/],
  [tornado, "a missing row", "3\n1 2 3\n4 0 6\n\n", 3, /row 3 of 3.*end of the input/],
  [tornado, "an extra row", SAND + "1 2 3", 5, /extra line with 3 numbers/],
  [tornado, "a spoilt extra row", SAND + "1 x 3", 5, /extra line/],
  [tornado, "two answers", SAND + "40\n41", 6, /extra line/],
  [tornado, "a fractional answer", SAND + "40.5", 5, /"40.5"/],
  [tornado, "an answer with more on its line", SAND + "=> 40 or so", 5, /"or"/],
  [tornado, "a wrong count", "2\n" + SAND, 1, /2 cases.*found 1/],
  [tornado, "no header and a missing row", "1 2 3\n4 0 6", 2, /row 3 of 3/],
  [tornado, "a second grid with no gap", SAND + SAND.slice(2), 5, /extra line/],
  [tornado, "a quoted thousands comma", '3\n"1,000",2\n4,0,6\n7,8,9', 2, /one number or two/],
  [tornado, "a header alone", "5", 1, /row 1 of 5/],
  [tornado, "a short one-line case", "3 1 2 3 4 0 6 7 8", 1, /1 short/],
  [tornado, "a long one-line case", "3 1 2 3 4 0 6 7 8 9 40", 1, /1 too many/],
  [tornado, "an even N", "\n4\n1 1 1 1", 2, /odd/],
  [tornado, "N past the limit", "5001\n1 2 3", 1, /4,999/],
  [tornado, "N past the limit, on one line", "5001 1 2 3", 1, /4,999/],
  [tornado, "negative sand", "3\n1 2 3\n4 0 -6\n7 8 9", 3, /\(2, 3\).*found -6/],
  [tornado, "sand that would wrap to 1", "3\n4294967297 2 3\n4 0 6\n7 8 9", 2, /1,000,000/],
  [tornado, "an empty text", " \n", 1, /empty/],
  [tornado, "words alone", "\nhello", 2, /no scenario/],
  [tornado, "a PNG", Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73), 3, /binary/],
  [tornado, "a spreadsheet's zip", Uint8Array.of(80, 75, 3, 4, 20, 0, 6, 0), 1, /binary/],
  [tornado, "the other problem", ROOM + "1 1\n2 1", 1, /cleaners problem/],
  [cleaners, "the other problem", SAND, 3, /tornado problem/],
  [
    cleaners,
    "the other problem, larger",
    tornado.format(tornado.examples.dunes),
    2,
    /tornado problem/,
  ],
  [cleaners, "a missing robot", ROOM + "1 1", 4, /robot 2 of 2/],
  [cleaners, "an extra robot", ROOM + "1 1\n2 1\n2 2", 6, /extra line with 2 numbers/],
  [cleaners, "a robot off the grid", ROOM + "1 1\n3 1", 5, /robot 2 on the grid.*\(3, 1\)$/],
  [cleaners, "0-based robots", ROOM + "1 1\n1 0", 5, /0-based/],
  [cleaners, "a robot on an obstacle", ROOM + "1 2\n1 1", 4, /obstacle/],
  [cleaners, "a robot on another", ROOM + "1 1\n1 1", 5, /where robot 1 stands/],
  [cleaners, "dust below -1", "1 0 1\n-2", 2, /from -1 to/],
  [cleaners, "too many robots", "9 10001 1\n0", 1, /10,000/],
  [cleaners, "no turns", "1 0 0\n0", 1, /L \(turns\)/],
  [cleaners, "more answers than turns", "1 0 1\n0\n0\n0", 4, /extra line/],
];

for (const [problem, name, input, line, message] of REFUSALS) {
  Deno.test(`${problem === tornado ? "tornado" : "cleaners"} refuses ${name}`, () => {
    refuses(() => problem.parseAll(input), message, line);
    refuses(() => problem.parseAll(input), new RegExp(`^line ${line}: expected `));
  });
}

Deno.test("a message quotes at most 40 characters", () => {
  refuses(() => tornado.parse(`3\n${"x".repeat(5000)}\n1 2 3`), /found "x{39}…"$/);
});

Deno.test("text past 256 MB is refused by its size", () => {
  refuses(() => tornado.parse(new Uint8Array(256 * 2 ** 20 + 1)), /256 MB/);
});

Deno.test("mangled text gives scenarios or our error, never another exception", async () => {
  const junk = fc.oneof(
    fc.constantFrom(
      "",
      " ",
      "\n",
      "\r",
      "-",
      "--",
      ",",
      ";",
      ".",
      "=>",
      "#",
      '"',
      "0",
      "3",
      "9".repeat(400),
      "\0",
      "\ud800",
      "정답:",
    ),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), junk), { minLength: 1, maxLength: 4 });
  const outcomes = { read: 0, refused: 0 };
  await holds(
    6000,
    fc.constantFrom(tornado, cleaners),
    edits,
    fc.boolean(),
    fc.nat(3),
    (problem, edits, flat, form) => {
      let text = Object.values(problem.examples).slice(0, 2).map(problem.format).join("");
      if (flat) text = text.replaceAll("\n", " ");
      for (const [place, length, insert] of edits) {
        text = text.slice(0, place % text.length) + insert +
          text.slice(place % text.length + length);
      }
      const input = form ? text : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
      try {
        for (const { scenario } of problem.parseAll(input)) {
          assert.deepEqual(
            problem.parse(problem.format(scenario)),
            scenario,
          );
        }
        outcomes.read++;
      } catch (error) {
        assert.ok(error instanceof InputError && error.line >= 1, error.stack);
        outcomes.refused++;
      }
    },
  );
  assert.ok(outcomes.read > 20 && outcomes.refused > 20, JSON.stringify(outcomes));
});

Deno.test("a rectangle is refused as not square, however it is given", () => {
  const rows = (height, width) => Array.from({ length: height }, () => Array(width).fill(0));
  const text = (height, width) => rows(height, width).map((row) => row.join(" ")).join("\n");
  for (const [height, width] of [[3, 5], [5, 3], [3, 4], [4, 3], [9, 11], [11, 9]]) {
    const grid = text(height, width);
    const calls = [
      () => tornado.scenario(rows(height, width)),
      () => cleaners.scenario(rows(height, width), { robots: [[1, 1]], turns: 1 }),
      () => tornado.parse(grid),
      () => tornado.parse(JSON.stringify(rows(height, width))),
      () => tornado.parse(`${height} ${width}\n${grid}`),
      () => tornado.parse(`${height % 2 ? height : width}\n${grid}`),
      () => cleaners.parse(`${height} ${width} 1 1\n${grid}\n1 1`),
      () => cleaners.parse(`${height} 1 1\n${grid}\n1 1`),
    ];
    for (const call of calls) assert.throws(call, /square/, `${height}×${width}: ${call}`);
  }
  assert.throws(
    () => cleaners.parse(`${ROOM}1 1\n2 1\n2 2\n`),
    ({ message }) => !/square/.test(message),
  );
});
