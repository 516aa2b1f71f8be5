import { basename, dirname } from "node:path";
import { InputError } from "../base/error.ts";
import { expectLang } from "../base/language.ts";
import { check } from "../problems.ts";
import { OutputFolder } from "../system/output_folder.ts";
import { type Command, print, problemName, report } from "./command.ts";
import { readInput } from "./read.ts";

export const command: Command = {
  usage: "check PROBLEM SOURCE_FILE | -- COMMAND...",
  summary: "Tests your own program, and says why it is wrong. It is not a sandbox.",
  example: "check cleaners my.py",
  mostArguments: Infinity,
  options: {
    json: "print the verdict as JSON",
    "save FILE": "keep the failing input in FILE",
    force: "with --save: replace FILE if it exists",
    "input FILE": "judge only this input",
    "seed S": "picks the random cases (1)",
    "effort E": "multiplies the number of random cases (1)",
    "time-limit SECONDS": "for one case (15)",
    "reduce-time SECONDS": "for making a failing input smaller (5)",
    "lang en|ko": "the report's language (en)",
  },
  async run(call) {
    const name = problemName(call);
    const program = call.args.slice(1);
    if (program.length === 0) {
      throw new InputError(
        `expected a source file or a command to test, as in: dustdevil check ${name} my.py`,
      );
    }
    const [savePath, inputPath] = [call.text("save"), call.text("input")];
    const folder = new OutputFolder(dirname(savePath ?? ""), { force: call.flag("force") });
    if (savePath === undefined && call.flag("force")) throw new InputError("--force is for --save");
    if (savePath !== undefined) folder.expectFree([basename(savePath)]);
    const verdict = await check({ name }, program, {
      input: inputPath === undefined ? undefined : readInput(inputPath),
      seed: call.number("seed"),
      effort: call.number("effort"),
      timeLimit: call.number("time-limit"),
      reduceTime: call.number("reduce-time"),
      lang: expectLang(call.text("lang")),
    });
    print(call.flag("json") ? JSON.stringify(verdict, null, 2) : Deno.inspect(verdict));
    if (savePath !== undefined && verdict.input) {
      await folder.write({ [basename(savePath)]: verdict.input });
    }
    if (savePath !== undefined) {
      report(
        verdict.input ? `The input is in ${savePath}.` : "No input failed, so nothing was saved.",
      );
    }
    return verdict.verdict === "ok" ? 0 : 1;
  },
};
