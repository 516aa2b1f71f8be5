import { existsSync } from "node:fs";
import { InputError } from "../base/error.ts";
import { expectLang } from "../base/language.ts";
import { cleaners, explorer, tornado } from "../mod.ts";
import { textOrEmpty } from "../system/output_folder.ts";
import { type Command, print, problemName } from "./command.ts";
import { chooseCase, readInput } from "./read.ts";

export const command: Command = {
  usage: "explore PROBLEM [FILE] --out PAGE.html",
  summary: "Writes a live page: edit the board or the rules, and the charts follow.",
  example: "explore cleaners input.txt --lang ko --out room.html",
  mostArguments: 2,
  options: {
    "out PAGE.html": "the page to write (explorer.html)",
    "lang en|ko": "the page's language (en)",
    "case I": "which case to start with, if the input has several",
    force: "replace a file that is not an explorer's page",
  },
  async run(call) {
    const name = problemName(call);
    const out = call.text("out") ?? "explorer.html";
    const lang = expectLang(call.text("lang"));
    const isOurs =
      /<\/h1>\n<div class="dustdevil-explorer"[^]*"ownsUrl":true\}\)<\/script><\/div>\n<\/main>\n<\/body>\n<\/html>\n$/
        .test(textOrEmpty(out));
    if (existsSync(out) && !isOurs && !call.flag("force")) {
      throw new InputError(
        `${out} exists, and is not a page that explore wrote; use --force to replace it`,
      );
    }
    const [, path] = call.args;
    // With nothing to read, the page starts on an example. It has a box to paste into.
    const input = path === undefined && Deno.stdin.isTerminal()
      ? new Uint8Array()
      : readInput(path);
    const example = name === "tornado" ? tornado.examples.dunes : cleaners.examples.office;
    const scenario = path === undefined && input.length === 0
      ? example
      : chooseCase<typeof example>(
        { tornado, cleaners }[name].parseAll(input),
        call.number("case"),
      );
    await explorer(scenario, { lang }).save(out);
    print(out);
    return 0;
  },
};
