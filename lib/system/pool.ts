import { availableParallelism } from "node:os";

export function cores(): number {
  return Math.min(availableParallelism(), 16);
}

/**
 * Runs jobs 0, 1, 2, … with up to `workers` at once, for as long as the next one is below `count()`.
 * After an error it starts no more, and throws once the running ones are over.
 */
export async function inParallel(
  workers: number,
  count: () => number,
  job: (index: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const errors: unknown[] = [];
  const work = async (): Promise<void> => {
    while (errors.length === 0 && next < count()) {
      await job(next++).catch((error) => errors.push(error));
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
  if (errors.length > 0) throw errors[0];
}
