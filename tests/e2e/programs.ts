// `check` on real programs. Needs Python, Node, gcc, g++ and a JDK on PATH.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { cleaners, tornado } from "../../lib/mod.ts";
import { cli, denoDir, inTempDir } from "../support.ts";
import { changed, checkFile, fixture, ROOM, SAND, summary } from "./source_files.ts";

Deno.test("the posts' Python solutions pass", async () => {
  for (const problem of [tornado, cleaners]) {
    assert.equal(
      summary(await checkFile(problem, "a.py", problem.solution({ lang: "ko" }).code, {})),
      "ok",
    );
  }
});

Deno.test("C++ and C are built, with CP949 comments and a local input file", async () => {
  const source = changed(
    fixture("tornado.cpp"),
    "/* OPEN */",
    'if (!freopen("C:\\\\ps\\\\in.txt", "r", stdin)) return 2;',
  );
  const verdict = await checkFile(
    tornado,
    "내 코드.cpp",
    Buffer.concat([Buffer.from("// \xc7\xd1\n", "latin1"), Buffer.from(source)]),
  );
  assert.equal(summary(verdict), "ok input-file");
  assert.match(Deno.inspect(verdict), /Command: g\+\+ -O2 [^]*opens in\.txt.*before you submit/);
  assert.equal(summary(await checkFile(tornado, "a.c", fixture("tornado.cpp"))), "ok");
});

Deno.test("Java is built, with a package and a Korean class in a file of another name", async () => {
  assert.equal(
    summary(await checkFile(cleaners, "Cleaners.java", fixture("Cleaners.java"))),
    "ok input-file",
  );
  const throws =
    'public class Main { public static void main(String[] a) { throw new Error("범위 오류"); } }';
  assert.match(
    (await checkFile(tornado, "b.java", throws, { input: "3 0 0 0 0 0 0 0 0 0" })).notes[0],
    /범위 오류/,
  );
});

Deno.test("JavaScript and TypeScript run, in both module styles", async () => {
  const input = "3\n0 0 0\n0 0 0\n0 0 7\n";
  const programs = {
    "a.js":
      'const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt"; console.log(+require("fs").readFileSync(path, "utf8").trim().at(-1));',
    "a.ts":
      "const text: string = await new Response(Deno.stdin.readable).text(); console.log(+text.trim().at(-1)!);",
    "b.ts":
      'const text: string = require("fs").readFileSync(0, "utf8"); console.log(+text.trim().at(-1)!);',
  };
  for (const [name, code] of Object.entries(programs)) {
    assert.equal(summary(await checkFile(tornado, name, code, { input })), "ok", name);
  }
});

Deno.test("a compile error, a missing compiler and a CRLF shebang are named", () =>
  inTempDir(async (cwd) => {
    await assert.rejects(
      checkFile(tornado, "a.cpp", "int main() { return x; }"),
      /InputError: .*a\.cpp does not compile[^]*a\.cpp:1/,
    );
    await assert.rejects(checkFile(tornado, "a.py", "print(1"), /does not compile[^]*line 1/);
    writeFileSync(`${cwd}/a.cpp`, "");
    writeFileSync(`${cwd}/a.sh`, "#!/bin/sh\r\necho 1\r\n", { mode: 0o755 });
    const said = async (file) =>
      (await cli(["check", "tornado", file], "", { cwd, env: { PATH: cwd, DENO_DIR: denoDir() } }))
        .stderr;
    assert.match(await said("a.cpp"), /found no g\+\+/);
    assert.match(await said("./a.sh"), /CRLF/);
    assert.match(await said("b.py"), /no such file/);
  }));

const eachCase = (code) =>
  `for case in range(int(input())):\n    exec(${JSON.stringify(code)}, {"case": case})\n`;
const HABITS = {
  "input-file": (code) => `import sys\nsys.stdin = open("../input.txt")\n${code}`,
  "case-count": eachCase,
  "case-count case-label": (code) => eachCase(code.replace("print(", 'print(f"#{case + 1}", ')),
  "debug-prints": (code) =>
    code.replace(/^( *)print\(/m, '$1print("n =", n)\n$1print(*range(n))\n$1print('),
};

for (const [habits, withHabit] of Object.entries(HABITS)) {
  Deno.test(`${habits}: is reported, and hides no mistake`, async () => {
    const right = await checkFile(cleaners, "a.py", withHabit(ROOM));
    assert.equal(summary(right), `${habits === "debug-prints" ? "wrong" : "ok"} ${habits}`);
    if (habits === "debug-prints") {
      assert.match(Deno.inspect(right), /answers themselves are right/);
    }
    const wrong = await checkFile(
      tornado,
      "a.py",
      withHabit(changed(SAND, "pile * percent // 100", "pile // 100 * percent")),
    );
    assert.equal(summary(wrong), `wrong ${habits} divide-before-multiply`);
  });
}

Deno.test("a hard-coded input, an unsteady output, and a command that opens a file", () =>
  inTempDir(async (cwd) => {
    const hardCoded =
      `import io, sys\nsys.stdin = io.StringIO("3\\n1 2 3\\n4 0 6\\n7 8 9")\n${SAND}`;
    assert.equal(summary(await checkFile(tornado, "a.py", hardCoded)), "wrong ignores-input");
    const unsteady = changed(SAND, "answer = leg = 0", "import os\nanswer, leg = os.getpid(), 0");
    assert.equal(summary(await checkFile(tornado, "a.py", unsteady)), "wrong unsteady");
    writeFileSync(`${cwd}/a.py`, 'open("input.txt")');
    const { stdout } = await cli(
      ["check", "tornado", "--reduce-time", "0.5", "--", "python3", "a.py"],
      "",
      { cwd },
    );
    assert.match(stdout, /opens input\.txt, not its standard input/);
  }));

Deno.test("printed boards are lined up, and the failing input is saved and tried again", () =>
  inTempDir(async (cwd) => {
    const boards =
      "    import sys\n    for r in range(n):\n        print(*(dust.get((r, c), -1) for c in range(n)), file=sys.stderr)\n";
    writeFileSync(
      `${cwd}/a.py`,
      changed(changed(ROOM, "// 10", "// 8"), "    print(sum", `${boards}    print(sum`),
    );
    const run = (...flags) =>
      cli(["check", "cleaners", "a.py", "--effort", "0.3", ...flags], "", { cwd });
    const { code, stdout } = await run("--save", "in.txt");
    assert.equal(code, 1);
    assert.match(
      stdout,
      /Suspect 1: diffuse[^]*board 1 \(Turn 1: 4\. Diffuse\) first differs at[^]*robot 1[^]*end of its stderr/,
    );
    assert.equal((await run("--save", "in.txt")).code, 2);
    const again = JSON.parse((await run("--input", "in.txt", "--json")).stdout);
    assert.deepEqual([again.cases, again.input], [1, readFileSync(`${cwd}/in.txt`, "utf8")]);
  }));
