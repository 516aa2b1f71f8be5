// A diagnosis spends most of its time on the outputs of mutated textbooks. The next check asks for
// mostly the same ones, since it has the same cases, so they are kept.
import type { Mutation, Problem } from "../problem.ts";

/** When more outputs than this are kept, all are dropped, to bound the memory that they take. */
const MOST_KEPT = 300_000;

/** By input text, and then by each mutation in turn. */
interface Outputs {
  lines?: readonly number[];
  next?: Map<Mutation, Outputs>;
}

const byInput = new Map<string, Outputs>();
const inputs = new WeakMap<object, string>();
const slips = new WeakMap<object, readonly Mutation[]>();
const exercised = new WeakMap<object, ReadonlySet<string>[] | undefined>();
let kept = 0;

/** The lines that a program with these mutations prints. */
export function predict<Scenario>(
  problem: Problem<Scenario>,
  scenario: Scenario,
  mutations: readonly Mutation[],
): readonly number[] {
  if (kept > MOST_KEPT) {
    byInput.clear();
    kept = 0;
  }
  const input = remembered(inputs, scenario as object, () => problem.format(scenario));
  let outputs = remembered(byInput, input, (): Outputs => ({}));
  for (const mutation of mutations) {
    outputs = remembered(outputs.next ??= new Map(), mutation, (): Outputs => ({}));
  }
  if (!outputs.lines) kept++;
  return outputs.lines ??= problem.solveWith(scenario, mutations);
}

/** A problem's slips, as the same objects each time, so that their outputs can be found again. */
export function slipsOf({ probing }: Problem<unknown>): readonly Mutation[] {
  return remembered(slips, probing, () => probing.slips());
}

/** The aspects that each line of a case's output exercises. A diagnosis asks this many times. */
export function exercisedBy<Scenario>(
  { probing }: Problem<Scenario>,
  scenario: Scenario,
): ReadonlySet<string>[] | undefined {
  return remembered(exercised, scenario as object, () => probing.exercised(scenario));
}

function remembered<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}
