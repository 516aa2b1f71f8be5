import { join } from "node:path";
import { expectSeconds } from "../base/expect.ts";
import { publish } from "../notebook/publish.ts";
import { type Command, print, warn } from "./command.ts";

export const command: Command = {
  usage: "run [NOTEBOOK...] [--out DIR] [--update]",
  summary: "Executes notebooks (all in notebooks/) on the Deno kernel, and writes their pages.",
  example: "run notebooks/2-tornado.ipynb --out site",
  mostArguments: Infinity,
  options: {
    "out DIR": "where the .ipynb and .html files go (out)",
    update: "also write the fresh outputs into the notebooks themselves",
    force: "replace files in DIR that run did not write, or that you changed",
    "time-limit SECONDS": "for one cell (120)",
  },
  async run(call) {
    const out = call.text("out") ?? "out";
    const seconds = expectSeconds(call.number("time-limit") ?? 120, "the time limit");
    const paths = call.args.length > 0 ? call.args : ["notebooks"];
    if (
      !await publish(paths, {
        out,
        update: call.flag("update"),
        force: call.flag("force"),
        seconds,
        report: warn,
      })
    ) {
      return 1;
    }
    print(join(out, "index.html"));
    return 0;
  },
};
