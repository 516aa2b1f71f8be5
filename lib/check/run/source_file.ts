// A solver's source file is built and run as a copy, so that nothing is written beside it.
import { writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError } from "../../base/error.ts";
import { cores } from "../../system/pool.ts";
import { readBytes, textOrEmpty } from "../../system/read.ts";
import { makeScratchFolder, removeScratchFolder } from "../../system/scratch.ts";
import { runCommand } from "./command.ts";
import { recipeFor } from "./languages.ts";
import { MOST_OUTPUT, type Program } from "./program.ts";

const BUILD_SECONDS = 120;
const DATA_FILE =
  /(\+\s*)?(["'`])((?:(?!\2)[^\n])*?\.(?:txt|in|inp|out|dat))\2(\s*,\s*["'][wa])?/gi;

export async function buildSourceFile(path: string, signal: AbortSignal): Promise<Program> {
  const { text, inputFile } = withLocalDataFiles(readSource(path));
  const buildFolder = makeScratchFolder("build");
  const close = (): void => removeScratchFolder(buildFolder);
  try {
    // A compiler would take a leading hyphen for a flag, and .CPP for no source.
    const name = basename(path).replace(/^-/, "_").replace(/\.\w+$/, extname(path).toLowerCase());
    const { file, build, run, env } = recipeFor({
      text,
      name,
      home: dirname(resolve(path)),
      buildFolder,
    });
    const settings = { env: { NO_COLOR: "1", ...env } };
    writeFileSync(join(buildFolder, file), text);
    const built = build &&
      await runCommand(build, "", { seconds: BUILD_SECONDS, signal }, {
        ...settings,
        cwd: buildFolder,
      });
    if (built && built.end !== "finished") {
      const messages = `${built.output}${built.log}`.trim().split("\n").slice(0, 25).join("\n");
      throw new InputError(`${path} does not compile with ${basename(build[0])}:\n${messages}`);
    }
    const shown = ([program, ...args]: readonly string[]): string =>
      [basename(program), ...args.map((arg) => arg.replace(buildFolder, "."))].join(" ");
    return {
      kind: "source file",
      workers: cores(),
      commandLine: [build, run].flatMap((command) => command ? shown(command) : []).join(" && "),
      inputFile,
      close,
      async run(input, runSettings) {
        const cwd = makeScratchFolder("run");
        try {
          writeFileSync(join(cwd, file), text);
          if (inputFile && !runSettings.withoutInputFile) {
            writeFileSync(join(cwd, "input.txt"), input);
          }
          const outcome = await runCommand(run, input, runSettings, { ...settings, cwd });
          const output = outcome.output ||
            (runSettings.withoutInputFile
              ? ""
              : textOrEmpty(join(cwd, "output.txt")).slice(0, MOST_OUTPUT));
          return {
            ...outcome,
            output,
            log: outcome.log.replaceAll(join(cwd, file), basename(path)),
          };
        } finally {
          removeScratchFolder(cwd);
        }
      },
    };
  } catch (error) {
    close();
    throw error;
  }
}

/** Bytes that are not UTF-8, such as comments in CP949, become question marks. */
function readSource(path: string): string {
  return new TextDecoder().decode(readBytes(path)).replaceAll("\ufffd", "?");
}

/** Points each data file that the source names, wherever it is, at input.txt or output.txt. */
function withLocalDataFiles(source: string): { text: string; inputFile: string | undefined } {
  let inputFile: string | undefined;
  const text = source.replace(DATA_FILE, (_, plus = "", quote, path: string, mode = "") => {
    const name = path.split(/[\\/]/).at(-1)!;
    const isOutput = mode !== "" || /out/i.test(name);
    if (!isOutput) inputFile ??= name;
    // A path that is joined to the program's own folder keeps that folder.
    const folder = path.match(plus ? /^[\\/]+/ : /^\$?\{\w+\}[\\/]+/)?.[0] ?? "";
    return `${plus}${quote}${folder}${isOutput ? "output" : "input"}.txt${quote}${mode}`;
  });
  return { text, inputFile };
}
