// What the relay needs to know of a cell's code. Deno's kernel alone runs it.
import { parse } from "@babel/parser";
import { columnsOf } from "../../base/terminal_width.ts";

interface Node {
  readonly type: string;
  readonly start?: number | null;
  readonly end?: number | null;
}

export interface CellFailure {
  readonly ename: string;
  readonly evalue: string;
  readonly traceback: readonly string[];
}

function statementsOf(code: string): ReturnType<typeof parse>["program"]["body"] {
  const plugins = ["typescript", "decorators", "explicitResourceManagement"] as const;
  const options = {
    sourceType: "module",
    strictMode: false,
    allowUndeclaredExports: true,
  } as const;
  return parse(code, {
    ...options,
    plugins: [...plugins],
    createParenthesizedExpressions: true,
    attachComment: false,
  }).program.body;
}

/** The code with the agent's calls around its top-level awaits and its last value. */
export function withAgentCalls(cell: string): string {
  // Like Deno's kernel, this takes `{ a: 1 }` for an object, not a block.
  const code = /^\s*\{[^]*\}\s*$/.test(cell) && !syntaxErrorIn(`(${cell})`) ? `(${cell})` : cell;
  if (syntaxErrorIn(code)) return code;
  const statements = statementsOf(code);
  const last = statements.findLast(({ type }) => type !== "EmptyStatement");
  const wrapped = awaitedIn(statements).map((node) => ({ node, call: "stoppable" }));
  if (last?.type === "ExpressionStatement") {
    wrapped.unshift({ node: last.expression, call: "result" });
  }
  const insertions = wrapped.flatMap(({ node, call }) => [
    { at: node.start!, text: ` $dustdevil.${call}((` },
    { at: node.end!, text: "))" },
  ]).sort((a, b) => a.at - b.at);
  return insertions.reduceRight(
    (text, insertion) => text.slice(0, insertion.at) + insertion.text + text.slice(insertion.at),
    code,
  );
}

/**
 * The code with each statement reporting its own error, for Deno 2.8.3, whose kernel calls every cell
 * a success. A declaration becomes a `var`, so that it is still global inside its `try`.
 */
export function withErrorReports(code: string): string {
  if (syntaxErrorIn(code)) return code;
  const statements = statementsOf(code).map(({ type, start, end }) => {
    const text = code.slice(start!, end!);
    if (type !== "VariableDeclaration" && !type.endsWith("Statement")) return `${text};`;
    const global = text.replace(/^(?:const|let)\b/, "var");
    return `try { ${global} } catch (error) { $dustdevil.report(error); throw error; }`;
  });
  return `$dustdevil.isCutShort = true; ${statements.join("\n")}\n` +
    "void ($dustdevil.isCutShort = false);";
}

/** The operands of the awaits that are in no function. */
function awaitedIn(tree: unknown): Node[] {
  if (typeof tree !== "object" || tree === null) return [];
  const { type = "", argument } = tree as { type?: string; argument: Node };
  if (/Function|Method/.test(type)) return [];
  const inside = Object.values(tree).flatMap(awaitedIn);
  return type === "AwaitExpression" ? [argument, ...inside] : inside;
}

export function syntaxErrorIn(code: string): CellFailure | undefined {
  try {
    statementsOf(code);
  } catch (error) {
    const { message, loc } = error as { message: string; loc?: { line: number; column: number } };
    if (!loc) return undefined;
    const line = code.split(/\r?\n/)[loc.line - 1] ?? "";
    const isAtEnd =
      code.split(/\r?\n/).slice(loc.line - 1).join("").slice(loc.column).trim() === "";
    const reason = isAtEnd && message.startsWith("Unexpected token")
      ? "The cell ends too early; look for a missing ), ] or }"
      : message.replace(/\.? \(\d+:\d+\)$/, "");
    const evalue = `${reason} (line ${loc.line}, column ${loc.column + 1})`;
    const pointer = `${" ".repeat(columnsOf(line.slice(0, loc.column)))}^`;
    return {
      ename: "SyntaxError",
      evalue,
      traceback: [`SyntaxError: ${evalue}`, line.replaceAll("\t", " "), pointer],
    };
  }
}
