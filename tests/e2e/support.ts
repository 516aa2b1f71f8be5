// The tests in this folder are slow or need more than Deno. Their names keep them out of `deno task test`.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findProgram } from "../../lib/system/find_program.ts";
import { finish } from "../support.ts";

/** Runs a program to its end, expects success, and returns its stdout. */
export async function succeed(cwd, [program, ...args], env = {}) {
  const child = new Deno.Command(program, {
    args,
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const { code, stdout, stderr } = await finish(child);
  assert.equal(code, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

let launched;
export const closeBrowser = async () => await (await launched)?.close();
Deno.test.afterAll(closeBrowser);

/** The headless shell has the same engine as the full browser, and opens a page with less work. */
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"];

/** Uses $CHROMIUM, or the Chromium on PATH. A file's tests share the process, but no page or storage. */
export async function inBrowser(use) {
  const found = BROWSERS.map((name) => findProgram(name)).find(Boolean);
  const executablePath = Deno.env.get("CHROMIUM") ?? found ??
    assert.fail("put chromium on PATH, or set CHROMIUM");
  const browser = await (launched ??= chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      // Compiling in other threads only adds work for a page that lives a few seconds.
      "--js-flags=--single-threaded",
    ],
  }));
  try {
    await use(browser);
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
}

/** With SCREENSHOTS set to a folder, keeps a picture there to look at. */
export async function screenshot(page, name, options = {}) {
  const folder = Deno.env.get("SCREENSHOTS");
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, ...options });
}
