import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { InputError, messageOf } from "../base/error.ts";
import { expectString, refuse } from "../base/expect.ts";
import { guessLanguage, languageNamed } from "../prose/highlight.ts";
import type { ExplainOptions } from "./post.ts";

/** A single line that ends in an extension is a path. No solution fits that. */
const PATH = /^[^\n;]*\.[a-z+]{1,5}\d?$/i;

/** The `code` option, as a block. */
export function writersCode(
  { code, codeLanguage }: ExplainOptions,
): { code: string; language: string } | undefined {
  if (code === undefined) {
    return codeLanguage === undefined ? undefined : refuse("code to go with codeLanguage", code);
  }
  const isPath = PATH.test(expectString(code, "code"));
  const text = (isPath ? readCode(code) : code).replace(/\r\n?/g, "\n");
  if (text.trim() === "") refuse("some code", text);
  const asked = codeLanguage === undefined
    ? undefined
    : languageNamed(expectString(codeLanguage, "codeLanguage")) ??
      refuse("codeLanguage to be a name such as python or cpp", codeLanguage);
  const byExtension = isPath ? languageNamed(extname(code).slice(1)) : undefined;
  return {
    code: text,
    language: asked ?? (byExtension === "plaintext" ? undefined : byExtension) ??
      guessLanguage(text),
  };
}

export function readCode(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new InputError(
      `cannot read ${path}: ` +
        `${error instanceof TypeError ? "it is not UTF-8; save it as UTF-8" : messageOf(error)}`,
    );
  }
}
