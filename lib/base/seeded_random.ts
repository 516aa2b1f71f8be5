/**
 * Seeded random numbers: a counter passed through two rounds of MurmurHash3's finalizer.
 * It is our own, and uses integers alone, because a seed must give the same scenario on every
 * machine and in every release. Never change what it returns.
 */
export class SeededRandom {
  #counter: number;
  readonly #key: number;

  constructor(seed: number) {
    this.#counter = scramble(seed >>> 0);
    this.#key = scramble(Math.floor(seed / 2 ** 32) ^ scramble(this.#counter + 1));
  }

  /** At least 0 and below 1. */
  fraction(): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    return scramble(scramble(this.#counter) ^ this.#key) / 2 ** 32;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.between(0, i);
      const item = items[i];
      items[i] = items[other];
      items[other] = item;
    }
    return items;
  }
}

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
