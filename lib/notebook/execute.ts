import { quote } from "../base/phrases.ts";
import { Kernel, KernelError } from "./kernel/client.ts";
import { cellsOf, joined, type Notebook, outputsOf } from "./nbformat.ts";
import { OutputLog } from "./outputs.ts";

/** A cell threw, hung or killed the kernel. */
export class CellError extends Error {}

export interface ExecuteOptions {
  /** The kernel's folder, from which cells import. */
  readonly cwd: string;
  /** The time limit for each cell. */
  readonly seconds: number;
  onCell?(): void;
}

/** A copy of the notebook with fresh outputs, from a kernel of its own. */
export async function execute(
  notebook: Notebook,
  { cwd, seconds, onCell }: ExecuteOptions,
): Promise<Notebook> {
  const copy = structuredClone(notebook);
  const log = new OutputLog();
  let kernel: Kernel | undefined;
  let where = "at the start";
  let count = 0;
  try {
    kernel = await Kernel.start(cwd);
    for (const [i, cell] of cellsOf(copy).entries()) {
      onCell?.();
      if (cell.cell_type !== "code") continue;
      const code = joined(cell.source);
      Object.assign(cell, { outputs: [], execution_count: null });
      if (!code.trim()) continue;
      where = `cell ${i + 1} (${quote(code)})`;
      const { messages, reply } = await kernel.execute(code, seconds);
      Object.assign(cell, { outputs: log.collect(messages), execution_count: ++count });
      // A display method that throws gives an error output, but a reply of "ok".
      const error = outputsOf(cell).find((output) => output.output_type === "error");
      if (error) throw new CellError(`${where}: ${error.ename}: ${error.evalue}`);
      if (reply.status !== "ok") {
        throw new CellError(`${where}: the kernel could not run it; look for a syntax error`);
      }
    }
    return copy;
  } catch (error) {
    throw error instanceof KernelError ? new CellError(`${where}: ${error.message}`) : error;
  } finally {
    kernel?.stop();
  }
}
