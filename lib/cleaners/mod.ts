export { solve } from "./engine.ts";
export { examples } from "./examples.ts";
export { random } from "./generate.ts";
export { parse, parseAll } from "./parse.ts";
export { defaultRules } from "./rules.ts";
export { simulate } from "./run.ts";
export { beyondJudge, format, scenario } from "./scenario.ts";
