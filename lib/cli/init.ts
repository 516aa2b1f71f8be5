import { init } from "../notebook/init.ts";
import { type Command, print, report } from "./command.ts";

export const command: Command = {
  usage: "init [DIR]",
  summary:
    "Copies the notebooks into DIR/notebooks, set up for this library. It overwrites nothing.",
  example: "init my-study",
  mostArguments: 1,
  options: {},
  async run({ args }) {
    const { written, kept } = await init(args[0] ?? ".");
    for (const path of kept) report(`kept ${path}, which was already there`);
    if (written.length > 0) print(written.join("\n"));
    return 0;
  },
};
