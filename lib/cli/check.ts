import { InputError } from "../base/error.ts";
import { expectLang } from "../base/language.ts";
import { check } from "../problems.ts";
import { type Command, print, problemName } from "./command.ts";

export const command: Command = {
  usage: "check PROBLEM [--json] -- COMMAND...",
  summary: "Tests your own program, and says why it is wrong. It is not a sandbox.",
  example: "check cleaners -- python3 my.py",
  mostArguments: Infinity,
  options: {
    json: "print the verdict as JSON",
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
        `expected a command to test, as in: dustdevil check ${name} -- python3 my.py`,
      );
    }
    const verdict = await check({ name }, program, {
      seed: call.number("seed"),
      effort: call.number("effort"),
      timeLimit: call.number("time-limit"),
      reduceTime: call.number("reduce-time"),
      lang: expectLang(call.text("lang")),
    });
    print(call.flag("json") ? JSON.stringify(verdict, null, 2) : Deno.inspect(verdict));
    return verdict.verdict === "ok" ? 0 : 1;
  },
};
