import { readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { expectOneOf } from "../base/expect.ts";
import { showable } from "../display/showable.ts";
import { codeHtml } from "../prose/highlight.ts";

/** Source code. It shows itself in a notebook. */
export interface Listing {
  /** The code, with its comments. */
  readonly code: string;
}

/** Every class method in a TypeScript text, by name, with the comments above it. */
export function methodsIn(source: string): Map<string, string> {
  const methods = new Map<string, string>();
  for (
    const statement of parse(source, { sourceType: "module", plugins: ["typescript"] }).program.body
  ) {
    const declaration = statement.type === "ExportNamedDeclaration"
      ? statement.declaration
      : statement;
    if (declaration?.type !== "ClassDeclaration") continue;
    for (const member of declaration.body.body) {
      if (
        member.type !== "ClassMethod" || member.kind !== "method" ||
        member.key.type !== "Identifier"
      ) continue;
      const { start } = member.leadingComments?.[0] ?? member;
      methods.set(member.key.name, source.slice(start!, member.end!).replace(/^ {2}/gm, ""));
    }
  }
  return methods;
}

/** The named methods of a source file, or all of them. */
export function listing(file: URL, names: readonly string[]): Listing {
  const source = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  const methods = methodsIn(source);
  const known = [...methods.keys()];
  const chosen = names.length > 0
    ? names.map((name) => expectOneOf(name, "a method's name", known))
    : known;
  const code = chosen.map((name) => methods.get(name)).join("\n\n");
  return listingOf(code, "typescript");
}

export function listingOf(code: string, language: string): Listing {
  return showable({ code }, { html: () => codeHtml(code, language), text: () => code });
}
