// Every public function starts with one of these. A notebook checks no types, so they do.
import { InputError } from "./error.ts";
import { expectKeys } from "./expect.ts";
import { counted, describe } from "./phrases.ts";

/** In `runs.map(board)`, the index and the list are not meant as arguments. */
function argumentsMeant(call: IArguments): unknown[] {
  const [item, index, list] = call;
  const isCallback = call.length === 3 && Array.isArray(list) && typeof index === "number" &&
    Object.is(list[index], item);
  return isCallback ? [item] : [...call];
}

/** Refuses more than `count` arguments, and returns them. */
export function expectArguments(call: IArguments, count: number): unknown[] {
  const given = argumentsMeant(call);
  const extra = given.slice(count).find((argument) => argument !== undefined);
  if (extra === undefined) return given;
  throw new InputError(
    `expected at most ${counted(count, "argument")}, found another: ${describe(extra)}`,
  );
}

/** The last argument, at `position`: absent, or an object with none but the `known` keys. */
export function expectOptions<T extends object>(
  call: IArguments,
  position: number,
  known: readonly string[],
  nullable: readonly string[] = [],
): T {
  const [options = {}] = expectArguments(call, position + 1).slice(position);
  expectKeys(options, "options", known, nullable);
  return options as T;
}
