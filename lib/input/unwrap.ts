// Removes what pasted text has around its numbers: odd characters, tags and comment markers.

const LOOKALIKES: readonly [RegExp, string][] = [
  [/\p{Cc}\[[\d;]{0,20}m/gu, ""], // A terminal's colours.
  [/[\p{Zs}\u115f\u1160\u2800\u3164\uffa0]|&nbsp;/gu, " "],
  [/[\p{Cf}\p{Default_Ignorable_Code_Point}]|\cZ/gu, ""],
  [/[\u2010-\u2015\u2212\ufe58\ufe63\u2796]|&minus;/g, "-"],
  [/、/g, ","],
  [/[“”]/g, '"'],
];

/** The same text, with ASCII in place of other spaces, minus signs, digits and punctuation. */
export function toAscii(text: string): string {
  for (const [pattern, plain] of LOOKALIKES) text = text.replace(pattern, plain);
  // NFKC on the whole text would turn 10² into 102.
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?![0-9])\p{Nd}/gu, digitValue)
    .normalize("NFC");
}

/** Unicode lays every script's digits out from 0 to 9, in runs of ten. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0)!;
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

const TAG = /<\/?[a-z][^<>]{0,200}>|\[\/?(?:code|pre)\]/gi;
const OPENER = /^(?:\/\/+|\/\*+|<!--|--(?=\s|$)|[*#>%`]+|(?:[\w ]{1,40}= ?)?(?:"""|'''|`))\s*/;
const CLOSERS = ["*/", "-->", '"""', "'''", "`;", "`", "**"];

/** The line without its tags, comment markers, quotes and fences. */
export function unwrap(line: string): string {
  let text = line.replace(TAG, " ").trim();
  for (let depth = 0; depth < 8; depth++) {
    const closer = CLOSERS.find((mark) => text.endsWith(mark)) ?? "";
    text = text.slice(0, text.length - closer.length).trimEnd().replace(OPENER, "");
  }
  return text;
}
