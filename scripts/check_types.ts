// Runs `deno check` on lib/, scripts/ and the code in the notebooks and the docs. It takes them all at
// once, since each run of the compiler reads the whole library. `deno check` and `deno lint` refuse
// .ipynb, so each notebook's cells become one module.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { joined, parseNotebook } from "../lib/notebook/nbformat.ts";
import { asPlainProgram } from "../lib/system/process_tree.ts";

const LIBRARY = new URL("../lib/mod.ts", import.meta.url).href;
const folder = mkdtempSync(join(tmpdir(), "dustdevil-cells-"));

/** A failure prints its own message, so only the exit code is passed on. */
function deno(command: string, ...paths: string[]): void {
  const args = [command, "--quiet", "--config", "deno.json", ...paths];
  const { status } = spawnSync(asPlainProgram(Deno.execPath()), args, { stdio: "inherit" });
  if (status !== 0) Deno.exitCode = 1;
}

function moduleOf(name: string, code: string): string {
  const path = join(folder, `${name}.ts`);
  writeFileSync(path, code.replaceAll('"dustdevil"', JSON.stringify(LIBRARY)));
  return path;
}

function notebookModule(path: string): string {
  const text = readFileSync(path, "utf8");
  // `deno fmt --check` fails every cell that lacks a final newline, so a copy is formatted instead.
  const copy = join(folder, basename(path));
  writeFileSync(copy, text);
  deno("fmt", copy);
  if (readFileSync(copy, "utf8") !== text) {
    throw new Error(
      `${path} is not formatted; run: deno fmt --no-config --line-width=100 notebooks`,
    );
  }
  const cells = parseNotebook(text, path).cells.filter((cell) => cell.cell_type === "code");
  return moduleOf(basename(path), `${cells.map((cell) => joined(cell.source)).join("\n\n")}\n`);
}

function pageModules(path: string): string[] {
  const blocks = readFileSync(path, "utf8").matchAll(/^```ts\r?\n([^]*?)^```$/gm);
  return Array.from(blocks, ([, code], i) => moduleOf(`${basename(path)}-${i + 1}`, code));
}

function filesIn(parent: string, ending: string): string[] {
  return readdirSync(parent).filter((name) => name.endsWith(ending)).map((name) =>
    join(parent, name)
  );
}

try {
  const notebooks = filesIn("notebooks", ".ipynb").map(notebookModule);
  const examples = ["README.md", ...filesIn("docs", ".md")].flatMap(pageModules);
  deno("check", "lib", "scripts", ...notebooks, ...examples);
  deno("lint", ...notebooks);
} finally {
  rmSync(folder, { recursive: true });
}
