import type { ProblemName } from "../base/problem_names.ts";
import type { Case } from "../input/cases.ts";
import { type Command, print, problemName, report } from "./command.ts";
import { readInput } from "./read.ts";

interface Solved extends Case<unknown, readonly number[]> {
  /** Every reading of the right answer; the first is the one to print. */
  readonly answers: readonly (readonly number[])[];
}

// The solvers import the engine and the reader directly: a problem's mod.ts would load Plot.
const SOLVERS: Readonly<Record<ProblemName, (input: Uint8Array) => Promise<Solved[]>>> = {
  async tornado(input) {
    const [{ parseAll }, { solve }] = await Promise.all([
      import("../tornado/parse.ts"),
      import("../tornado/engine/solve.ts"),
    ]);
    return parseAll(input).map((found) => ({
      ...found,
      expected: found.expected === undefined ? undefined : [found.expected],
      answers: [[solve(found.scenario)]],
    }));
  },
  async cleaners(input) {
    const [{ parseAll }, { solve }, { stoppedWhenClean }] = await Promise.all([
      import("../cleaners/parse.ts"),
      import("../cleaners/engine/solve.ts"),
      import("../cleaners/rules.ts"),
    ]);
    return parseAll(input).map((found) => {
      const totals = solve(found.scenario);
      return {
        ...found,
        answers: [
          totals,
          totals.slice(0, Math.max(stoppedWhenClean(totals).length, found.expected?.length ?? 0)),
        ],
      };
    });
  },
};

export const command: Command = {
  usage: "solve PROBLEM [FILE]",
  summary:
    "Prints what the judge expects, case after case, and checks any answers pasted with them.",
  example: "solve tornado input.txt",
  mostArguments: 2,
  options: {},
  async run(call) {
    const cases = await SOLVERS[problemName(call)](readInput(call.args[1]));
    print(cases.flatMap(({ answers }) => answers[0]).join("\n"));
    const mismatches = cases.flatMap(mismatchOf);
    mismatches.forEach(report);
    return mismatches.length > 0 ? 1 : 0;
  },
};

function mismatchOf({ line, expected, answers }: Solved, index: number): string[] {
  if (!expected || answers.some((answer) => `${answer}` === `${expected}`)) return [];
  const [ours] = answers;
  const at = ours.findIndex((number, i) => number !== expected[i]);
  const where = ours.length > 1 ? ` at turn ${at + 1}` : "";
  const found = `it has ${expected[at] ?? "nothing"}, but the answer is ${ours[at]}`;
  return [`case ${index + 1} (line ${line}): the pasted answer differs${where}: ${found}`];
}
