export { solve } from "./engine.ts";
export { examples } from "./examples.ts";
export { random } from "./generate.ts";
export { parse, parseAll } from "./parse.ts";
export { defaultRules } from "./rules.ts";
export { simulate } from "./run.ts";
export { beyondJudge, format, scenario } from "./scenario.ts";
export { board, filmstrip, player } from "./boards.ts";
export { budgetChart, dustChart } from "./charts.ts";
export {
  diffusionDiagram,
  facingDiagram,
  patternDiagram,
  phaseDiagram,
  searchDiagram,
} from "./diagrams.ts";
export { explain, source } from "./explain.ts";
