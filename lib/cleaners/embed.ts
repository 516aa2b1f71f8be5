import { expectOptions, secondOf } from "../base/arguments.ts";
import { expectLang } from "../base/language.ts";
import {
  expectNoFunction,
  type Explorer,
  type ExplorerOptions,
  makeExplorer,
} from "../embed/explorer.ts";
import { board } from "./figures/boards.ts";
import type { RuleChanges } from "./rules.ts";
import { simulate } from "./run.ts";
import { checked, expectExplorable, format, type Scenario } from "./scenario.ts";
import { wordsFor } from "./words/words.ts";

/** A live page for this scenario, in one offline file.
 * @throws {InputError} for a scenario that is too large for a page. */
export function explorer(scenario: Scenario, options: ExplorerOptions<RuleChanges> = {}): Explorer {
  options = expectOptions(secondOf(arguments), ["rules", "lang"]);
  expectNoFunction(options.rules);
  const run = simulate(expectExplorable(checked(scenario)), options.rules);
  return makeExplorer(run, { format, board, wordsFor }, expectLang(options.lang));
}
