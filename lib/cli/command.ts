import { parseArgs } from "node:util";
import { InputError, messageOf } from "../base/error.ts";
import { expectOneOf, refuse } from "../base/expect.ts";
import { PROBLEM_NAMES, type ProblemName } from "../base/problem_names.ts";

export interface Command {
  /** The name and the arguments. */
  readonly usage: string;
  readonly summary: string;
  readonly example: string;
  readonly mostArguments: number;
  /** Each option with its meaning: "seed S" takes a value, and "json" does not. */
  readonly options: Readonly<Record<string, string>>;
  /** Returns the exit code. */
  run(call: Call): number | Promise<number>;
}

export interface Call {
  readonly args: readonly string[];
  flag(name: string): boolean;
  text(name: string): string | undefined;
  number(name: string): number | undefined;
  /** Numbers with commas between them. */
  numbers(name: string): number[] | undefined;
}

export function parseCommandLine({ usage, options, mostArguments }: Command, args: string[]): Call {
  const usageError = (reason: string): InputError =>
    new InputError(`${reason}\nUsage: dustdevil ${usage} (--help says more)`);
  const types = Object.keys(options).map((key) => {
    const [name, value] = key.split(" ");
    return [name, { type: value ? "string" : "boolean" }];
  });
  let parsed: { values: Record<string, unknown>; positionals: string[] };
  try {
    parsed = parseArgs({
      args,
      allowPositionals: true,
      options: { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } },
    });
  } catch (error) {
    throw usageError(messageOf(error).replace(/\. To specify a positional.*/s, ""));
  }
  const { values, positionals } = parsed;
  if (positionals.length > mostArguments) {
    throw usageError(`unexpected argument ${positionals[mostArguments]}`);
  }
  const text = (name: string): string | undefined => values[name] as string | undefined;
  const numbers = (name: string): number[] | undefined =>
    text(name)?.split(",").map((word) =>
      /^\s*-?(?:\d*\.)?\d+\s*$/.test(word)
        ? Number(word)
        : refuse(`a number for --${name}`, text(name))
    );
  const number = (name: string): number | undefined => {
    const list = numbers(name);
    return list && list.length > 1 ? refuse(`one number for --${name}`, text(name)) : list?.[0];
  };
  return { args: positionals, flag: (name) => values[name] === true, text, number, numbers };
}

export function problemName({ args }: Call): ProblemName {
  if (args.length === 0) throw new InputError(`expected a PROBLEM: ${PROBLEM_NAMES.join(" or ")}`);
  return expectOneOf(args[0], "PROBLEM", PROBLEM_NAMES);
}

/** Results. A reader such as `head` may stop early, which is no error. */
export function print(text: string): void {
  try {
    const bytes = new TextEncoder().encode(text.endsWith("\n") ? text : `${text}\n`);
    for (let written = 0; written < bytes.length;) {
      written += Deno.stdout.writeSync(bytes.subarray(written));
    }
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) {
      throw new InputError(`cannot write the result: ${messageOf(error)}`);
    }
  }
}

/** Everything else. */
export function report(text: string): void {
  console.error("%s", text);
}

/** The options of the commands that write Markdown. */
export const BLOG_OPTIONS = {
  "image-base URL": "for Markdown: what goes in front of images/ in the links",
  "no-liquid-guard": "for Markdown: leave out Jekyll's {% raw %} around code, for other blogs",
};

export function expectNoBlogOptions({ text, flag }: Call, format: string): void {
  const given = text("image-base") ? "image-base" : flag("no-liquid-guard") && "no-liquid-guard";
  if (given && format !== "md") throw new InputError(`--${given} is for --format md`);
}
