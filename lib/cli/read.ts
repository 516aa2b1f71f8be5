import { InputError } from "../base/error.ts";
import { expectWhole } from "../base/expect.ts";
import { expectInputSize, MAX_INPUT_BYTES } from "../input/text.ts";
import { reading } from "../system/read.ts";
import { report } from "./command.ts";

/** The bytes of a file, or of standard input. It stops reading at our limit. */
export function readInput(path: string = "-"): Uint8Array {
  if (path !== "-") {
    return reading(path, () => {
      using file = Deno.openSync(path);
      expectInputSize(file.statSync().size);
      return readAll(file);
    });
  }
  const keys = Deno.build.os === "windows" ? "Ctrl-Z and Enter" : "Ctrl-D";
  if (Deno.stdin.isTerminal()) report(`Paste the input, then press ${keys} on a line of its own.`);
  return reading("standard input", () => readAll(Deno.stdin));
}

function readAll(source: { readSync(into: Uint8Array): number | null }): Uint8Array {
  // Pages that are never written cost no memory, and growing a buffer would hold two copies.
  const bytes = new Uint8Array(MAX_INPUT_BYTES + 1);
  for (let length = 0;;) {
    const count = source.readSync(bytes.subarray(length, length + 2 ** 20));
    if (count === null) return bytes.subarray(0, length);
    expectInputSize(length += count);
  }
}

/** The only case, or the one that --case names. */
export function chooseCase<Scenario>(
  cases: readonly { scenario: Scenario; line: number }[],
  number: number | undefined,
): Scenario {
  if (number === undefined && cases.length > 1) {
    throw new InputError(
      `expected one case, found several (${cases.length}); pick one with --case`,
      cases[1].line,
    );
  }
  return cases[expectWhole(number ?? 1, { name: "--case", least: 1, most: cases.length }) - 1]
    .scenario;
}
