#!/usr/bin/env node
// The installed command: runs the built CLI on the Deno that this package brings.
const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { constants } = require("node:os");
const { dirname, join } = require("node:path");
const process = require("node:process");

const cli = join(__dirname, "..", "dist", "lib", "cli.js");
const args = [
  "run",
  "-A",
  "--quiet",
  "--no-config",
  "--node-modules-dir=manual",
  cli,
  ...process.argv.slice(2),
];

// The deno package's own launcher passes no signals on, so it serves only until the binary is in place.
const home = dirname(require.resolve("deno/package.json"));
const binary = join(home, process.platform === "win32" ? "deno.exe" : "deno");
const child = existsSync(binary)
  ? spawn(binary, args, { stdio: "inherit" })
  : spawn(process.execPath, [join(home, "bin.cjs"), ...args], { stdio: "inherit" });

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
