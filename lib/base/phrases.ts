const LONGEST_QUOTE = 40;

/** Thousands separators, the same in every locale. Intl would add 10 ms to a command's start. */
export function commas(value: number | string): string {
  let text = String(value);
  const [start, end] = [text[0] === "-" ? 1 : 0, text.match(/^-?\d*/)![0].length];
  for (let at = end - 3; at > start; at -= 3) text = `${text.slice(0, at)},${text.slice(at)}`;
  return text;
}

/** A number for a figure or a finished table, with a true minus sign. */
export function typeset(value: number | string): string {
  return commas(value).replace("-", "−");
}

/** A tag for templates, which writes their numbers with `commas`. */
export function grouped(parts: TemplateStringsArray, ...values: unknown[]): string {
  const texts = values.map((value) => typeof value === "number" ? commas(value) : value);
  return String.raw({ raw: parts }, ...texts);
}

/** "1 row", "2 rows". */
export function counted(count: number, noun: string): string {
  return `${commas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The start of a user's text, safe to print in a terminal. */
export function quote(text: string): string {
  const letters = [...text.trim().slice(0, 4 * LONGEST_QUOTE).replace(/\p{Cc}/gu, " ")];
  const cut = letters.length > LONGEST_QUOTE;
  return `"${cut ? letters.slice(0, LONGEST_QUOTE - 1).join("") + "…" : letters.join("")}"`;
}

/** Any value, for the "found" half of a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return value.name ? `the function ${value.name}` : "a function";
  if (isThenable(value)) return "a promise; is an await missing?";
  if (value instanceof Map) return "a Map";
  if (typeof value === "object" && value !== null) return summaryOf(value) ?? "an object";
  if (typeof value === "bigint") return `the BigInt ${value}n`;
  if (typeof value === "number" && Number.isFinite(value) && Math.abs(value) >= 1e15) {
    return "a number of over 15 digits";
  }
  return String(value);
}

/** A short list or a plain object with its parts, as in `{ row: 1, col: 1 }`; otherwise as `describe` gives it. */
export function spelledOut(value: unknown): string {
  const isList = Array.isArray(value);
  const entries = isList || isPlainObject(value) ? Object.entries(value!) : [];
  if (entries.length === 0 || entries.length > 6 || summaryOf(value!)) return describe(value);
  const parts = entries.map(([key, part]) =>
    isList ? describe(part) : `${/^\w{1,40}$/.test(key) ? key : quote(key)}: ${describe(part)}`
  );
  return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}

/** The first line that one of our own values prints, such as "Tornado run: 9×9, …". */
export function summaryOf(value: object): string | undefined {
  const text: unknown = Reflect.get(value, Symbol.for("dustdevil.summary"));
  return typeof text === "function" ? `<${String(text()).split("\n")[0].slice(0, 70)}>` : undefined;
}

/** An object from a literal. Its `constructor` would not tell, since that can be one of its keys. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object(value) === value && [null, Object.prototype].includes(Object.getPrototypeOf(value));
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/** "첫 번째", "2번째", "3번째". */
export function koreanOrdinal(number: number): string {
  return number === 1 ? "첫 번째" : `${commas(number)}번째`;
}
