// Runs a solver's command or function on one input.
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../../base/error.ts";
import { refuse } from "../../base/expect.ts";
import { cores } from "../../system/pool.ts";
import { ProcessTree } from "../../system/process_tree.ts";
import { makeScratchFolder, removeScratchFolder } from "../../system/scratch.ts";

/** What a function may give: the text that a program would print, or its numbers. */
export type Answer = string | number | readonly number[];

/**
 * A command that reads the judge's input and prints its output: a list of words, or a string of
 * plain ones. Or a function from that input's text to an answer.
 */
export type Solver = string | readonly string[] | ((input: string) => Answer | Promise<Answer>);

export interface Outcome {
  readonly end: "finished" | "flooded" | "crash" | "timeout";
  readonly output: string;
  /** For a crash: how it ended, and the end of its stderr. */
  readonly cause?: string;
}

export interface Program {
  readonly workers: number;
  /** `signal` ends a command at once. */
  run(input: string, signal: AbortSignal): Promise<Outcome>;
}

const MOST_OUTPUT = 1_000_000;
const STDERR_KEPT = 1_500;

export function programOf(solver: Solver, seconds: number): Program {
  if (typeof solver === "function") {
    return {
      workers: 1,
      run: (input) => runFunction(solver, input, seconds),
    };
  }
  if (typeof solver === "string" && /["'|<>;&$]/.test(solver)) {
    refuse("a command of plain words, since no shell reads it; give others as a list", solver);
  }
  const command = typeof solver === "string" ? solver.trim().split(/\s+/) : solver;
  if (!Array.isArray(command) || !command[0] || command.some((word) => typeof word !== "string")) {
    refuse("a command or a function", solver);
  }
  return { workers: cores(), run: (input, signal) => runCommand(command, input, seconds, signal) };
}

/** A function shares our thread, so one that never returns cannot be ended. */
async function runFunction(
  solve: (input: string) => Answer | Promise<Answer>,
  input: string,
  seconds: number,
): Promise<Outcome> {
  const deadline = performance.now() + seconds * 1000;
  const late = Symbol();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const answer = await Promise.race([
      solve(input),
      new Promise((resolve) => timer = setTimeout(resolve, seconds * 1000, late)),
    ]);
    if (answer === late || performance.now() > deadline) return { end: "timeout", output: "" };
    const output = typeof answer === "string"
      ? answer
      : [...Symbol.iterator in Object(answer) ? answer as unknown[] : [answer]].map(String).join(
        "\n",
      ) + "\n";
    return {
      end: output.length > MOST_OUTPUT ? "flooded" : "finished",
      output: output.slice(0, MOST_OUTPUT),
    };
  } catch (error) {
    return {
      end: "crash",
      output: "",
      cause: error instanceof Error ? `${error.name}: ${error.message}` : messageOf(error),
    };
  } finally {
    clearTimeout(timer);
  }
}

async function runCommand(
  command: readonly string[],
  input: string,
  seconds: number,
  stop: AbortSignal,
): Promise<Outcome> {
  let tree: ProcessTree | undefined;
  const end = (): void => tree?.end();
  stop.addEventListener("abort", end);
  const timers: ReturnType<typeof setTimeout>[] = [];
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      tree = withInputFile(
        input,
        (stdin) => new ProcessTree(command, { stdio: [stdin, "pipe", "pipe"] }),
      );
      const { child } = tree;
      let output = "";
      let stderr = "";
      timers.push(setTimeout(() => resolve({ end: "timeout", output }), seconds * 1000));
      child.on("error", reject);
      child.stderr?.setEncoding("utf8").on(
        "data",
        (text) => stderr = (stderr + text).slice(-STDERR_KEPT),
      );
      child.stdout?.setEncoding("utf8").on("data", (text) => {
        if (output.length <= MOST_OUTPUT) output += text;
        if (output.length > MOST_OUTPUT) resolve({ end: "flooded", output });
      });
      child.on("exit", (code, signal) => {
        const cause = (): string => `${signal ?? `exit code ${code}`}\n${stderr}`.trim();
        const finish = (): void =>
          resolve(
            code === 0 ? { end: "finished", output } : { end: "crash", output, cause: cause() },
          );
        // Its children may hold the pipes open. Ending them closes the pipes, unless one escapes.
        tree?.end();
        clearTimeout(timers[0]);
        if (child.stdout?.destroyed && child.stderr?.destroyed) return finish();
        timers.push(setTimeout(finish, 2000));
        child.on("close", finish);
      });
    });
  } catch (error) {
    const reason = {
      ENOENT: "no such program",
      EACCES: "it is not executable",
    }[`${(error as { code?: string }).code}`];
    throw new InputError(`cannot start ${command[0]}: ${reason ?? messageOf(error)}`);
  } finally {
    timers.forEach(clearTimeout);
    stop.removeEventListener("abort", end);
    tree?.end();
    tree?.child.stdout?.destroy();
    tree?.child.stderr?.destroy();
  }
}

/** Judges give a file, and fast readers count on one: they ask its size, map it, or open /dev/stdin. */
function withInputFile<T>(input: string, use: (descriptor: number) => T): T {
  const folder = makeScratchFolder("check");
  const path = join(folder, "input.txt");
  writeFileSync(path, input);
  const descriptor = openSync(path, "r");
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
    removeScratchFolder(folder);
  }
}
