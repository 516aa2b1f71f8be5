import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import process from "node:process";
import { InputError } from "../base/error.ts";
import { writeWhole } from "../system/files.ts";

export interface LabOptions {
  readonly folder: string;
  readonly port: number | undefined;
  readonly browser: boolean;
  report(line: string): void;
}

const IS_WINDOWS = process.platform === "win32";
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "dustdevil");

/** Runs JupyterLab until it is stopped, and returns its exit code. */
export async function lab({ folder, port, browser, report }: LabOptions): Promise<number> {
  if (!existsSync(folder)) {
    throw new InputError(`cannot open ${folder}: no such folder; \`dustdevil init\` makes one`);
  }
  const program = findProgram("jupyter-lab") ?? await installLab(report);
  const launch = await mkdtemp(join(tmpdir(), "dustdevil-lab-"));
  try {
    await writeKernelSpec(launch);
    const { JUPYTER_TOKEN: _token, JUPYTER_TOKEN_FILE: _file, ...inherited } = process.env;
    return await runToEnd(program, [
      "--ip=127.0.0.1",
      `--ServerApp.root_dir=${resolve(folder)}`,
      "--MappingKernelManager.default_kernel_name=deno",
      ...port === undefined ? [] : [`--port=${port}`],
      ...browser ? [] : ["--no-browser"],
      ...process.getuid?.() === 0 ? ["--allow-root"] : [],
    ], {
      ...inherited,
      JUPYTER_PATH: [launch, process.env.JUPYTER_PATH].filter(Boolean).join(delimiter),
      JUPYTER_RUNTIME_DIR: join(launch, "runtime"),
      // Settings and trust last between launches, but outside the user's own Jupyter folders.
      JUPYTER_CONFIG_DIR: join(CACHE, "jupyter-config"),
      JUPYTER_DATA_DIR: join(CACHE, "jupyter-data"),
      IPYTHONDIR: join(CACHE, "ipython"),
    });
  } finally {
    await rm(launch, { recursive: true, force: true });
  }
}

/** Registers the Deno kernel for any Jupyter that has `folder` in its JUPYTER_PATH. */
export function writeKernelSpec(folder: string): Promise<void> {
  return writeWhole({
    [join(folder, "kernels", "deno", "kernel.json")]: JSON.stringify({
      argv: [Deno.execPath(), "jupyter", "--kernel", "--conn", "{connection_file}"],
      display_name: "Deno",
      language: "typescript",
      // By signal, Stop would kill the kernel and its variables.
      interrupt_mode: "message",
    }),
  });
}

function findProgram(
  name: string,
  folders = (process.env.PATH ?? "").split(delimiter),
): string | undefined {
  const endings = IS_WINDOWS ? [".exe", ".bat"] : [""];
  return folders.filter(Boolean).flatMap((folder) =>
    endings.map((ending) => join(folder, name + ending))
  ).find(existsSync);
}

async function installLab(report: LabOptions["report"]): Promise<string> {
  const prefix = join(CACHE, "jupyterlab");
  const finished = join(prefix, ".installed");
  const installed = (): string | undefined =>
    findProgram("jupyter-lab", [join(prefix, IS_WINDOWS ? "Scripts" : "bin")]);
  if (!existsSync(finished) || !installed()) {
    const installer = ["micromamba", "mamba", "conda"].map((name) => findProgram(name)).find(
      Boolean,
    );
    if (!installer) {
      throw new InputError(
        "found no JupyterLab, and no micromamba, mamba or conda to install one with. Run this, then try again:\n  pip install jupyterlab",
      );
    }
    report(
      `JupyterLab is not on PATH. Downloading it, with Python, from conda-forge into ${prefix} (about 600 MB on disk, once).`,
    );
    // An install that was cut short would make the next one fail.
    await rm(prefix, { recursive: true, force: true });
    const code = await runToEnd(installer, [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "--channel",
      "conda-forge",
      "jupyterlab>=4",
    ]);
    if (code !== 0 || !installed()) {
      throw new InputError(`could not install JupyterLab: ${installer} ended with code ${code}`);
    }
    await writeWhole({ [finished]: "" });
  }
  return installed()!;
}

/** On Ctrl-C the program is asked to end, and is waited for: JupyterLab has kernels to shut down. */
async function runToEnd(program: string, args: string[], env = process.env): Promise<number> {
  const child = spawn(program, args, { env, stdio: ["ignore", 2, 2], detached: !IS_WINDOWS });
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  const stop = (): boolean => child.kill("SIGTERM");
  for (const signal of signals) process.on(signal, stop);
  try {
    return await new Promise((resolve, reject) => {
      child.on(
        "error",
        ({ message }) => reject(new InputError(`cannot start ${program}: ${message}`)),
      );
      child.on("exit", (code) => resolve(code ?? 1));
    });
  } finally {
    for (const signal of signals) process.off(signal, stop);
  }
}
