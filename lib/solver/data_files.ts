// A solver's code often reads input.txt, or writes output.txt, from a folder of their own.
import { basename } from "node:path/win32";

export interface DataFiles {
  /** The source, with each data file in the current folder. */
  readonly text: string;
  /** Each file's own name, and its name there. A name does not tell an input from an output, but a mode does. */
  readonly files: readonly {
    readonly own: string;
    readonly name: string;
    readonly isWritten: boolean;
  }[];
}

const DATA_FILE =
  /(\+\s*)?(["'`])((?:(?!\2)[^\n])*?\.(?:txt|in|inp|out|dat))\2(\s*,\s*["'][wa])?/gi;

export function withLocalDataFiles(source: string): DataFiles {
  const files = new Map<string, DataFiles["files"][number]>();
  const text = source.replace(DATA_FILE, (_, plus = "", quote, path: string, mode = "") => {
    const own = basename(path);
    const isFree = /^[\w.-]+$/.test(own) && ![...files.values()].some(({ name }) => name === own);
    const file = files.get(path) ??
      { own, name: isFree ? own : `data${files.size}.txt`, isWritten: mode !== "" };
    files.set(path, file);
    // A path that is joined to the program's own folder keeps that folder.
    const folder = path.match(plus ? /^[\\/]+/ : /^\$?\{\w+\}[\\/]+/)?.[0] ?? "";
    return `${plus}${quote}${folder}${file.name}${quote}${mode}`;
  });
  return { text, files: [...files.values()] };
}
