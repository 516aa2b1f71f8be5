import { labellingOf, type LabelOptions } from "../figure/options.ts";
import { PROBLEMS } from "../problems.ts";
import { type Command, print, problemName } from "./command.ts";
import { chooseCase, readInput } from "./read.ts";

export const command: Command = {
  usage: "trace PROBLEM [FILE] [--steps A,B,C] [--origin 0]",
  summary: "Prints the right boards and decisions. Lines that are not boards start with #.",
  example: "trace cleaners input.txt --steps 1,2 --origin 0",
  mostArguments: 2,
  options: {
    "steps A,B,C": "the steps or turns to print; 0 is the input (all)",
    "origin 0|1": "the number of the first row and column (1)",
    "lang en|ko": "the language of the remarks (en)",
    "case I": "which case to trace, if the input has several",
  },
  run(call) {
    const { parseAll, trace } = PROBLEMS[problemName(call)];
    const labelling = labellingOf(
      { lang: call.text("lang"), origin: call.number("origin") } as LabelOptions,
    );
    const scenario = chooseCase(parseAll(readInput(call.args[1])), call.number("case"));
    for (const text of trace(scenario, call.numbers("steps"), labelling)) print(text);
    return 0;
  },
};
