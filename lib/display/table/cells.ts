export function columnNames(rows: readonly object[]): string[] {
  const columns = new Set<string>();
  for (const row of rows) for (const column in row) columns.add(column);
  return [...columns];
}

export function valuesOf(row: object, columns: readonly string[]): unknown[] {
  return columns.map((column) => Object.hasOwn(row, column) ? Reflect.get(row, column) : undefined);
}

export function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString();
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}
