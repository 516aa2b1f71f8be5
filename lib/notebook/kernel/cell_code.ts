// Rewrites a cell so that the agent knows its line, can stop it, and gets its last value.

import { publicDeclarations } from "../help/declarations.ts";
import { statementsOf, syntaxErrorIn, withLastObject } from "./cell_syntax.ts";

/** Any node of Babel's tree. */
interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly loc: { readonly start: { readonly line: number } };
  readonly [field: string]: unknown;
}

interface Place {
  readonly parent: Node | undefined;
  readonly field: string;
  readonly isInFunction: boolean;
  readonly isInFinally: boolean;
  /** The line of the loop around it. */
  readonly loopLine: number;
}

/** A cell's declaration of one of these would take its place in every module, ours too. */
const BUILT_IN =
  /^(?:Promise|Map|Set|Array|Object|Error|Math|JSON|Symbol|String|Number|Boolean|Reflect|Proxy|RegExp|Date)$/;

const STATEMENT_FIELDS = ["body", "consequent", "alternate"];
const NAME_FIELDS = ["property", "key", "label", "imported"];

/** `renamed` has the built-in names that cells have declared so far, and gets this cell's. */
export function withAgentCalls(cell: string, renamed = new Set<string>()): string {
  const code = withLastObject(cell);
  if (syntaxErrorIn(code)) return code;
  const statements = statementsOf(code) as unknown as Node[];
  for (const name of statements.flatMap(namesDeclaredBy)) {
    if (BUILT_IN.test(name)) renamed.add(name);
  }
  const last = statements.findLast(({ type }) => type !== "EmptyStatement");
  // The tree is walked in the order of the text, so the insertions at one place are in order too.
  const insertions: { at: number; text: string }[] = [];
  const visit = (node: Node, place: Place): void => {
    const [before, after] = textAround(node, place, last, renamed);
    insertions.push({ at: node.start, text: before });
    const { line } = node.loc.start;
    const isInFunction = place.isInFunction || /Function|Method|^Class|^TSModule/.test(node.type);
    const loopLine = isLoop(node) ? line : place.loopLine;
    const children = Object.entries(node).flatMap(([field, value]) =>
      ([value].flat() as Node[]).filter((child) => child?.type && child.loc).map((child) => ({
        child,
        field,
      }))
    );
    for (const { child, field } of children.sort((a, b) => a.child.start - b.child.start)) {
      visit(child, {
        parent: node,
        field,
        isInFunction,
        isInFinally: place.isInFinally || field === "finalizer",
        loopLine,
      });
    }
    insertions.push({ at: node.end, text: after });
  };
  for (const node of statements) {
    visit(node, {
      parent: undefined,
      field: "body",
      isInFunction: false,
      isInFinally: false,
      loopLine: 0,
    });
  }

  let done = 0;
  const pieces = insertions.filter(({ text }) => text).sort((a, b) => a.at - b.at)
    .map(({ at, text }) => code.slice(done, done = at) + text);
  return pieces.join("") + code.slice(done);
}

/** What goes before a node, and after it. */
function textAround(
  node: Node,
  place: Place,
  last: Node | undefined,
  renamed: Set<string>,
): [string, string] {
  const { parent, field } = place;
  const call = (name: string): [string, string] => [` $dustdevil.${name}((`, "))"];
  // As in a console, the last statement can be an `if` or a `try` whose branch has the value.
  const isLast = node.start >= last!.start && !place.isInFunction && place.loopLine === 0;
  const renaming = node.type === "Identifier" && renamed.has(`${node.name}`)
    ? newName(node, place)
    : "";
  const [before, after] = parent?.type === "AwaitExpression"
    ? call(place.isInFinally ? "cleanup" : "stoppable")
    : parent?.await && field === "right"
    ? call("stoppableItems")
    : parent?.type === "ExpressionStatement" && isLast
    ? call("result")
    : parent?.type === "CatchClause" && field === "body"
    ? ["{ $dustdevil.rethrowStop(); ", "}"]
    : place.isInFunction
    ? ["", ""]
    : aroundStatement(node, place);
  return [before, renaming + after];
}

/** Deno's kernel reports the lines of code that it has rewritten, so each statement notes its own. */
function aroundStatement(node: Node, { parent, field, loopLine }: Place): [string, string] {
  const note = (line: number | string): string => `void ($dustdevil.line = ${line});`;
  // An error on its way out of a `finally` keeps its line.
  if (field === "finalizer") return ["{ const $line = $dustdevil.line; ", `${note("$line")} }`];
  const isStatement = STATEMENT_FIELDS.includes(field) &&
    /(?:Statement|Declaration)$/.test(node.type);
  if (!isStatement || parent?.type === "LabeledStatement") return ["", ""];
  const start = note(node.type === "ContinueStatement" ? loopLine : node.loc.start.line) +
    importCheck(node);
  if (!parent || Array.isArray(parent[field])) return [`;${start}`, ""];
  return [`{${start}`, `;${isLoop(parent) ? note(loopLine) : ""}}`];
}

function isLoop({ type }: Node): boolean {
  return /^(?:For|While|DoWhile)/.test(type);
}

/** A name with a capital may be a type, which no module has when it runs. Our own types are known. */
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
    .map(({ imported }) => `${(imported as Node).name}`).filter((name) => !mayBeType(name));
  const [specifier, list] = [from, names].map((value) => JSON.stringify(value));
  return names.length > 0
    ? `$dustdevil.expectExports(await import(${specifier}), ${specifier}, ${list});`
    : "";
}

/** The values that a statement declares. A type leaves the built-in of its name in place. */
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
function newName({ name, start }: Node, { parent, field }: Place): string {
  if (NAME_FIELDS.includes(field) && !parent?.computed) return "";
  if (parent?.shorthand) return `: ${name}$`;
  return (parent?.imported as Node | undefined)?.start === start ? ` as ${name}$` : "$";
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
