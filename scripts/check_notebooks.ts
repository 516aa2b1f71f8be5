// deno check and deno lint refuse .ipynb, so this gives them each notebook's cells as one module.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { joined, parseNotebook } from "../lib/notebook/nbformat.ts";
import { asPlainProgram } from "../lib/system/process_tree.ts";

const LIBRARY = new URL("../lib/mod.ts", import.meta.url).href;
const folder = mkdtempSync(join(tmpdir(), "dustdevil-cells-"));

function deno(command: string, ...paths: string[]): void {
  execFileSync(asPlainProgram(Deno.execPath()), [
    command,
    "--quiet",
    "--config",
    "deno.json",
    ...paths,
  ], {
    stdio: "inherit",
  });
}

try {
  const names = readdirSync("notebooks").filter((name) => name.endsWith(".ipynb"));
  const modules = names.map((name) => {
    const text = readFileSync(join("notebooks", name), "utf8");
    const module = join(folder, `${name}.ts`);
    const cells = parseNotebook(text, name).cells.filter((cell) => cell.cell_type === "code");
    const code = cells.map((cell) => joined(cell.source)).join("\n\n").replaceAll(
      '"dustdevil"',
      JSON.stringify(LIBRARY),
    );
    writeFileSync(module, `/// <reference lib="deno.unstable" />\n${code}\n`);
    // `deno fmt --check` fails every cell that lacks a final newline, so a copy is formatted instead.
    writeFileSync(join(folder, name), text);
    deno("fmt", join(folder, name));
    if (readFileSync(join(folder, name), "utf8") === text) return module;
    throw new Error(
      `${name} is not formatted; run: deno fmt --no-config --line-width=100 notebooks`,
    );
  });
  deno("check", ...modules);
  deno("lint", ...modules);
} finally {
  rmSync(folder, { recursive: true });
}
