// Rewrites a cell so that the agent knows its line, can stop it, and gets its last value.

import { walk } from "estree-walker";
import MagicString from "magic-string";
import { publicDeclarations } from "../help/declarations.ts";
import { statementsOf, syntaxErrorIn, withLastObject } from "./cell_syntax.ts";

/** Any node of Babel's tree. */
interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly loc: Readonly<Record<"start" | "end", { readonly line: number }>>;
  readonly [field: string]: unknown;
}

interface Place {
  readonly parent: Node;
  readonly field: string;
  readonly isInFunction: boolean;
  readonly isInFinally: boolean;
  /** The innermost loop around it. */
  readonly loop: Node | undefined;
  /** A constructor's parameters that are also properties, and so must keep their names. */
  readonly properties: readonly string[];
}

const STATEMENT_FIELDS = ["body", "consequent", "alternate"];
const NAME_FIELDS = ["property", "key", "label", "imported", "exported"];

/** Calls `visit` on each node, and the function that `visit` returns after the node's children. */
function walkCell(
  body: readonly Node[],
  visit: (node: Node, place: Place) => (() => void) | void,
): void {
  const around: { place?: Place; onLeave?: (() => void) | void }[] = [];
  const enter = (node: Node, parent: Node | null, field: string): void => {
    const outer = around.at(-1)?.place;
    const place = parent === null ? undefined : {
      parent,
      field,
      isInFunction: outer?.isInFunction || /Function|Method|^Class|^TSModule/.test(parent.type),
      isInFinally: outer?.isInFinally || field === "finalizer",
      loop: isLoop(parent) ? parent : outer?.loop,
      properties: [
        ...outer?.properties ?? [],
        ...(parent.params as Node[] ?? []).flatMap(({ parameter }) =>
          namesDeclaredBy(parameter as Node)
        ),
      ],
    };
    around.push({ place, onLeave: place && visit(node, place) });
  };
  walk({ type: "Program", body } as never, {
    enter: enter as never,
    leave: () => around.pop()!.onLeave?.(),
  });
}

/** The names of globals that cells have used. */
export class GlobalNames {
  /** Those that a cell has declared for itself. */
  readonly renamed = new Set<string>();
  /** For each of the others, the scripts whose functions mention it. */
  readonly users = new Map<string, Set<string>>();
}

/**
 * A cell's own `performance` or `Map` would take the global's place in every module, so it gets a `$`
 * behind its name. `script` is the cell's name in stacks.
 */
export function withAgentCalls(cell: string, names = new GlobalNames(), script = ""): string {
  const code = withLastObject(cell);
  if (syntaxErrorIn(code)) return code;
  const statements = statementsOf(code) as unknown as Node[];
  const rewritten = new MagicString(code);
  const declarations: [statement: Node, name: string][] = [];
  walkCell(statements, (node, { parent, isInFunction }) => {
    const isTopLevel = !isInFunction && (parent.type === "Program" || node.kind === "var");
    for (const name of isTopLevel ? namesDeclaredBy(node).filter(isGlobal) : []) {
      names.renamed.add(name);
      declarations.push([statements.find(({ end }) => end >= node.end)!, name]);
    }
  });
  const lastStart = statements.findLast((node) => !isHoisted(node))?.start ?? 0;
  walkCell(statements, (node, place) => {
    const [before, after] = textAround(node, place, lastStart);
    const name = node.type === "Identifier" ? `${node.name}` : "";
    rewritten.appendRight(node.start, before);
    if (names.renamed.has(name)) {
      rewritten.appendLeft(node.start + name.length, newName(node, place));
    } else if (place.isInFunction && isGlobal(name)) {
      names.users.set(name, (names.users.get(name) ?? new Set<string>()).add(script));
    }
    return () => void rewritten.appendLeft(node.end, after);
  });
  for (const [{ type, end }, name] of declarations) {
    const users = JSON.stringify([...names.users.get(name) ?? []]);
    const call = `;$dustdevil.declared("${name}", () => ${name}$, ${users});`;
    rewritten.appendLeft(type === "FunctionDeclaration" ? 0 : end, call);
  }
  return rewritten.toString();
}

function isGlobal(name: string): boolean {
  const builtIn: unknown = Reflect.get(globalThis, name);
  return Object(builtIn) === builtIn;
}

function isHoisted({ type, declaration }: Node): boolean {
  return /^(?:Empty|Function|Import|TS(?:Interface|TypeAlias|Declare))/.test(type) ||
    Boolean(declaration && isHoisted(declaration as Node));
}

/** What goes before a node, and after it. */
function textAround(node: Node, place: Place, lastStart: number): [string, string] {
  const { parent, field, isInFunction, isInFinally, loop } = place;
  const call = (name: string): [string, string] => [` $dustdevil.${name}((`, "))"];
  if (parent.type === "AwaitExpression") return call(isInFinally ? "cleanup" : "stoppable");
  if (parent.await && field === "right") return call("stoppableItems");
  if (parent.type === "CatchClause" && field === "body") {
    return ["{ $dustdevil.rethrowStop(); ", "}"];
  }
  if (isInFunction) return ["", ""];
  // As in a console, the last statement can be an `if` or a `try` whose branch has the value.
  const isLast = parent.type === "ExpressionStatement" && node.start >= lastStart && !loop &&
    !isInFinally;
  return isLast ? call("result") : aroundStatement(node, place);
}

/** Deno's kernel reports the lines of code that it has rewritten, so each statement notes its own. */
function aroundStatement(node: Node, { parent, field, loop }: Place): [string, string] {
  // A `finally` runs after an error was thrown, so it puts back the lines of the statement that threw.
  if (field === "finalizer") {
    return ["{ const $lines = $dustdevil.lines; ", "void ($dustdevil.lines = $lines); }"];
  }
  const isStatement = STATEMENT_FIELDS.includes(field) &&
    /(?:Statement|Declaration)$/.test(node.type);
  if (!isStatement || parent.type === "LabeledStatement") return ["", ""];
  const start = noteOfLines(node.type === "ContinueStatement" ? loop! : node) + importCheck(node);
  if (Array.isArray(parent[field])) return [`;${start}`, ""];
  return [`{${start}`, `;${isLoop(parent) ? noteOfLines(parent) : ""}}`];
}

/** The statements in the body of an `if` or a loop note their own lines, so only its head is noted here. */
function noteOfLines({ type, loc, body, consequent }: Node): string {
  const hasHead = /^(?:If|For|While)/.test(type);
  const last = hasHead ? ((body ?? consequent) as Node).loc.start : loc.end;
  return `void ($dustdevil.lines = "${loc.start.line}-${last.line}");`;
}

function isLoop({ type }: Node): boolean {
  return /^(?:For|While|DoWhile)/.test(type);
}

/**
 * Code that refuses an import of a name that the module lacks. A name with a capital may be a type,
 * which no module has at run time, so it is checked only if we know that our library has no such type.
 */
function importCheck({ type, source, specifiers, importKind, attributes }: Node): string {
  if (type !== "ImportDeclaration" || importKind === "type" || (attributes as Node[])?.length) {
    return "";
  }
  const from = (source as Node).value;
  const mayBeType = (name: string): boolean =>
    /^[A-Z]/.test(name) &&
    (from !== "dustdevil" || publicDeclarations().some((one) => one.name === name));
  const names = (specifiers as Node[]).filter((one) =>
    one.type === "ImportSpecifier" && one.importKind !== "type"
  )
    .map(({ imported }) => `${(imported as Node).name ?? (imported as Node).value}`).filter((
      name,
    ) => !mayBeType(name));
  const [specifier, list] = [from, names].map((value) => JSON.stringify(value));
  return names.length > 0
    ? `$dustdevil.expectExports(await import(${specifier}), ${specifier}, ${list});`
    : "";
}

/** The names of the values that a statement declares. Types are left out, since they hide no global. */
function namesDeclaredBy(node: Node | null | undefined): string[] {
  if (!node || /^TS(?!Enum)/.test(node.type) || node.declare || node.importKind === "type") {
    return [];
  }
  if (node.type === "Identifier") return [`${node.name}`];
  if (!/Declara|Specifier|Pattern|Property|Rest/.test(node.type)) return [];
  const fields = [
    "id",
    "declarations",
    "specifiers",
    "local",
    "properties",
    "value",
    "elements",
    "left",
    "argument",
  ];
  return fields.flatMap((field) => [node[field]].flat() as Node[]).flatMap(namesDeclaredBy);
}

/** What to put behind a built-in name so that it is the user's own. A property keeps its name. */
function newName({ name, start }: Node, { parent, field, properties }: Place): string {
  const isProperty = NAME_FIELDS.includes(field)
    ? !parent.computed
    : parent.type === "TSEnumMember" && field === "id";
  if (isProperty || properties.includes(`${name}`)) return "";
  if (parent.shorthand) return `: ${name}$`;
  return (parent.imported as Node | undefined)?.start === start ? ` as ${name}$` : "$";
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
  return ["$dustdevil.isCutShort = true;", ...statements, "void ($dustdevil.isCutShort = false);"]
    .join("\n");
}
