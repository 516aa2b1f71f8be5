/** The warnings given so far, while repeats are left out. */
let given: Set<string> | undefined;

/** Tells the user of something that did not stop the call, on stderr. */
export function warn(message: string): void {
  if (given?.has(message)) return;
  given?.add(message);
  console.warn("%s", `dustdevil: ${message}`);
}

/** A sweep makes the same calls many times, and would repeat each of their warnings. */
export async function withoutRepeatedWarnings<T>(work: () => Promise<T>): Promise<T> {
  if (given) return await work();
  given = new Set();
  try {
    return await work();
  } finally {
    given = undefined;
  }
}
