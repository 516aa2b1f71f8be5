// A cell's error, as the user sees it.

import type { Ending } from "./agent.ts";
import { type CellFailure, syntaxErrorIn, withLastObject } from "./cell_syntax.ts";

const STOPPED = { ename: "Stopped", evalue: "the cell was stopped" };

const STILL_RUNNING = {
  ename: "StillRunning",
  evalue:
    "the cell has ended, but what it waited for is still running. To end that, restart the kernel",
};

const UNEXPLAINED = {
  ename: "Error",
  evalue: "Deno could not run this cell. Check that the packages that it imports exist, " +
    "and that it awaits nothing that can never finish.",
};

/** Our own errors say all in their message. Their stacks show only the library's insides. */
const WITHOUT_CALLS = ["InputError", "SweepError", "Stopped"];

/** Why a cell failed. Deno's kernel gives the same bare reply for Stop, a syntax error and a missing package. */
export function failureOf(
  code: string,
  thrown: CellFailure | undefined,
  { line, stop }: Ending,
): CellFailure {
  const syntaxError = syntaxErrorIn(withLastObject(code));
  if (syntaxError) return syntaxError;
  const saysMore = thrown && /stopped/.test(thrown.evalue);
  const error = stop === "still running"
    ? STILL_RUNNING
    : stop && !saysMore
    ? STOPPED
    : thrown ?? UNEXPLAINED;
  const text = code.split(/\r\n?|\n/)[line - 1]?.trim().slice(0, 200);
  return shown(error, text ? `In this cell, line ${line}: ${text}` : undefined);
}

/** JupyterLab shows only the traceback. The stack's numbers are those of rewritten code, so only its names stay. */
export function shown(
  { ename, evalue, traceback }: Omit<CellFailure, "traceback"> & Partial<CellFailure>,
  where?: string,
): CellFailure {
  if (/^Identifier '.+' has already been declared$/.test(evalue)) {
    evalue += " with another keyword. Use that keyword or another name, or restart the kernel";
  }
  const calls = (WITHOUT_CALLS.includes(ename) ? [] : traceback ?? [])
    .flatMap((frame) => frame.match(/^\s+at (?:async )?([\w$.]+) \((?!ext:|node:)/)?.[1] ?? [])
    .filter((name) =>
      !/^Object\.(?:expectExports|showResult|finishCell)|^(?:Object\.)?(?:send|display)$/.test(name)
    );
  const inside = calls.length > 0 ? [`Inside ${[...new Set(calls)].join(", called by ")}`] : [];
  return { ename, evalue, traceback: [`${ename}: ${evalue}`, ...where ? [where] : [], ...inside] };
}
