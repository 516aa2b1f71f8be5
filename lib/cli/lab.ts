import { expectWhole } from "../base/expect.ts";
import { lab } from "../notebook/lab.ts";
import { type Command, report } from "./command.ts";

export const command: Command = {
  usage: "lab [DIR]",
  summary: "Opens the notebooks (notebooks/) in JupyterLab, installing it first if need be.",
  example: "lab --no-browser --port 8899",
  mostArguments: 1,
  options: {
    "port P": "the port on 127.0.0.1 (8888, or the next free one)",
    "no-browser": "only print the address",
  },
  async run(call) {
    const port = call.number("port");
    if (port !== undefined) expectWhole(port, { name: "--port", least: 1, most: 65_535 });
    const code = await lab({
      folder: call.args[0] ?? "notebooks",
      port,
      browser: !call.flag("no-browser"),
      report,
    });
    return code === 0 ? 0 : 1;
  },
};
