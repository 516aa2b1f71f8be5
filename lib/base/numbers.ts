/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers = [];
  for (let i = 0; i <= last - first; i++) numbers.push(first + i);
  return numbers;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Every order of the items, starting with their own. */
export function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, i) =>
    ordersOf(items.toSpliced(i, 1)).map((rest) => [first, ...rest])
  );
}
