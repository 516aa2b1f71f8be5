// A program written against the types of commits c9ad4de, 91d2731 and 4176283. `deno task check`
// compiles it, and nothing runs it. If it stops compiling, programs of users do too: mend the
// library, not this file.
import type * as Types from "../lib/mod.ts";
import {
  check,
  cleaners,
  compare,
  demonstrate,
  explorer,
  heatmap,
  InputError,
  Plot,
  plot,
  readTable,
  sweep,
  SweepError,
  table,
  tornado,
} from "../lib/mod.ts";

/** Compiles only if the value has at least the type `T`. */
function is<T>(value: T): T {
  return value;
}

type Cell = { row: number; column: number };
type Saves = { save(path: string): Promise<void> };
type Translated = { en: string; ko: string };

const lang = is<Types.Lang>("ko");
const position = is<Types.Position>({ row: 1, column: 1 });
const offset = is<Types.Offset>({ row: 0, column: -1 });
const headings = is<Types.Heading[]>(["left", "down", "right", "up"]);
const diagram = is<Types.DiagramOptions>({ lang, title: "", subtitle: "" });
const oneStep = is<Types.StepOptions>({ ...diagram, step: 1 });
const strip = is<Types.FilmstripOptions>({ ...diagram, steps: [1] });
const plotOptions = is<Types.PlotOptions>({ width: 1, marks: [Plot.frame()] });
const chart = is<Types.ChartOptions>({ ...plotOptions, lang });
const board = is<Types.BoardOptions>({ ...chart, step: 1 });
const playing = is<Types.PlayerOptions>({ range: [0, 1], lang, title: "" });
const explaining = is<Types.ExplainOptions>({ lang, title: "", steps: [1] });
const shape = { seed: 1, size: 3, amounts: [1, 2], density: 1 } as const;

const sandFamily = is<tornado.Family>(is<"uniform" | "sparse" | "piles">("piles"));
const sand = is<tornado.Scenario>(
  tornado.random(is<tornado.RandomOptions>({ ...shape, family: sandFamily })),
);
const sandRules = is<tornado.Rules>({ pattern: [is<tornado.Share>({ ...offset, percent: 1 })] });
const storm = is<tornado.Run>(tornado.simulate(sand, sandRules));
const scatter = is<tornado.Step>(storm.step(1));
is<tornado.Scenario[]>([tornado.parse(""), tornado.scenario([[0]]), tornado.examples.grain]);
is<{ scenario: tornado.Scenario; expected: number | undefined; line: number }[]>(
  is<Types.Case<tornado.Scenario, number>[]>(tornado.parseAll(new Uint8Array())),
);
is<[number, string, string[], "tornado"]>([
  tornado.solve(sand, tornado.defaultRules),
  tornado.format(sand),
  tornado.beyondJudge(sand),
  tornado.name,
]);
is<{ problem: "tornado"; answer: number; length: number; rules: tornado.Rules }>(storm);
is<Cell & Record<"step" | "ring" | "lifted" | "lost" | "lostSoFar", number>>(
  is<Types.Table<tornado.Row>>(storm.rows)[0],
);
is<{ step: number; sand: Types.Grid; position: Cell; heading: Types.Heading; lostSoFar: number }>(
  is<tornado.Frame>(storm.frame(0)),
);
is<{ step: number; position: Cell; heading: Types.Heading; pile: number; lost: number }>(scatter);
is<{ to: Cell; sand: number; lost: boolean }>(is<tornado.Landing>(scatter.alpha));
is<number>(is<tornado.ShareLanding>(scatter.shares[0]).percent);
is<Record<"size" | "total" | "max", number> & { cells: Int32Array | Float64Array }>(sand.sand);
is<[number, number[][]]>([sand.sand.at(position), storm.scenario.sand.toArray()]);

const roomFamily = is<cleaners.Family>(is<"mazes" | "corridors" | "ties" | "crowds">("ties"));
const roomShape = { ...shape, family: roomFamily, robots: 1, turns: 1, obstacles: 0 };
const room = is<cleaners.Scenario>(cleaners.random(is<cleaners.RandomOptions>(roomShape)));
const roomRules = is<cleaners.Rules>({
  power: 1,
  pattern: [offset],
  facingPriority: headings,
  accumulation: 1,
  diffusionDivisor: 1,
  stopWhenClean: true,
});
const shift = is<cleaners.Run>(cleaners.simulate(room, roomRules));
const turn = is<cleaners.Step>(shift.step(1));
const [move, cleaning] = is<[cleaners.Move, cleaners.Cleaning]>([turn.moves[0], turn.cleanings[0]]);
cleaners.scenario(room.dust, is<cleaners.Setup>({ robots: [[1, 1], position], turns: 1 }));
is<{ size: number; robots: readonly Cell[]; turns: number }>(cleaners.parse(""));
is<Types.Case<cleaners.Scenario, number[]>[]>(cleaners.parseAll(""));
is<[number[], string, string[], "cleaners"]>([
  cleaners.solve(cleaners.examples.office, cleaners.defaultRules),
  cleaners.format(room),
  cleaners.beyondJudge(room),
  cleaners.name,
]);
is<{ problem: "cleaners"; answer: readonly number[]; length: number }>(shift);
is<Record<"turn" | "total" | "removed" | "accumulated" | "diffused", number>>(shift.rows[0]);
is<Record<"dustyCells" | "distance", number>>(is<cleaners.Row>(shift.rows.rows[0]));
is<{ turn: number; dust: Types.Grid; total: number }>(is<cleaners.Frame>(shift.frame(0)));
is<Cell & { facing: Types.Heading | undefined }>(is<cleaners.Robot>(shift.frame(0).robots[0]));
is<{ turn: number; accumulated: number; total: number }>(turn);
is<Record<"move" | "clean" | "accumulate" | "diffuse", Types.Grid>>(turn.after);
is<Types.Grid>(turn.after[is<cleaners.Phase>("move")]);
is<{ robot: number; from: Cell; to: Cell; targets: readonly Cell[]; path: readonly Cell[] }>(move);
is<"on dust" | "nothing in reach" | "nearest" | "smaller row" | "smaller column">(
  is<cleaners.MoveReason>(move.reason),
);
is<Cell & { distance: number }>(is<cleaners.Reached>(move.searched[0]));
is<{ robot: number; position: Cell; tied: readonly string[]; removed: number }>(cleaning);
is<{ facing: typeof cleaning.facing; score: number }>(is<cleaners.FacingScore>(cleaning.scores[0]));
is<Cell & { before: number; after: number }>(is<cleaners.Wipe>(cleaning.cells[0]));
is<Cell & { neighbours: readonly number[]; sum: number; gained: number }>(
  is<cleaners.Diffusion>(turn.diffusions[0]),
);

const oneRobot = is<cleaners.RobotOptions>({ ...oneStep, robot: 1 });
const oneCell = is<cleaners.CellOptions>({ ...oneStep, cell: position });
const figures = is<Types.Figure[]>([
  plot(plotOptions),
  tornado.board(storm, board),
  tornado.filmstrip(storm, strip),
  tornado.lossChart({ storm }, chart),
  tornado.edgeChart(storm, chart),
  tornado.patternDiagram(sandRules, diagram),
  tornado.spiralDiagram(3, diagram),
  tornado.scatterDiagram(storm, oneStep),
  cleaners.board(shift, board),
  cleaners.filmstrip(shift, strip),
  cleaners.dustChart(shift, chart),
  cleaners.budgetChart(shift, chart),
  cleaners.patternDiagram(roomRules, diagram),
  cleaners.searchDiagram(shift, oneRobot),
  cleaners.facingDiagram(shift, oneRobot),
  cleaners.phaseDiagram(shift, oneRobot),
  cleaners.diffusionDiagram(shift, oneCell),
]);
is<Saves & { svg: string; alt: string; width: number; height: number }>(figures[0]);
is<(Saves & { html: string; range: readonly [number, number] })[]>(
  is<Types.Player[]>([tornado.player(storm, playing), cleaners.player(shift, playing)]),
);
const posts = is<Types.Post[]>([tornado.explain(storm, explaining), cleaners.explain(shift)]);
is<{ markdown: string; html: string; steps: readonly number[] }>(posts[0]);
await posts[0].save("", { force: true });
is<{ code: string }[]>(is<Types.Listing[]>([tornado.source("aim"), cleaners.source()]));

const comparing = is<Types.CompareOptions>({ ...diagram, names: ["a", "b"] });
is<Types.Figure & { same: boolean; step?: number; phase?: string; cells: readonly Cell[] }>(
  is<Types.Comparison>(compare(storm, storm, comparing)),
);
const sweeping = is<Types.SweepOptions>({ signal: AbortSignal.abort() });
const measure = ({ a }: Types.Combination<{ a: number[] }>): { b: number } => ({ b: a });
is<readonly { a: number; b: number }[] & Saves>(await sweep({ a: [1] }, measure, sweeping));
is<{ a: number }[]>(table([{ a: 1 }]).filter(({ a }) => a > 0));
is<{ a: number }[]>(table([{ a: 1 }]).slice(1).toSorted());
is<{ parameters: object; rows: Types.Table<object> }>(new SweepError({}, [], "why"));
is<Error & { reason: string; line: number | undefined }>(new InputError("why", 1));

const solvers = is<Types.Solver[]>(["a", ["a"], (input: string) => is<Types.Answer>(input)]);
const checking = is<Types.CheckOptions>({ seed: 1, effort: 1, timeLimit: 1, reduceTime: 1, lang });
const problem = is<Types.ProblemModule>(tornado);
const verdict = is<Types.Verdict>(await check(problem, solvers[0], checking));
is<"ok" | "wrong" | "crash" | "timeout">(is<Types.VerdictKind>(verdict.verdict));
is<{ cases: number; mistakes: readonly string[]; notes: readonly string[] }>(verdict);
is<"tornado" | "cleaners">(problem.name);
is<Record<"input" | "expected" | "actual", string>[]>([
  verdict,
  is<Types.Demonstration>(demonstrate(cleaners, "", { lang })),
]);
is<{ id: string; example: tornado.Scenario } & Record<"title" | "rule" | "hint", Translated>>(
  is<Types.Mistake<tornado.Scenario>>(tornado.mistakes[0]),
);
is<readonly Types.Mistake<cleaners.Scenario>[]>(cleaners.mistakes);

// What commit 91d2731 added.
const sands = tornado.simulate(tornado.examples.grain, { pattern: [] });
const tidied = cleaners.simulate(cleaners.examples.closet, { pattern: [[0, 0]] });
const labels = is<Types.LabelOptions>({ lang, origin: is<Types.Origin>(0) });
is<Types.Table<tornado.LossRow & Cell & { step: number; edge: tornado.Edge }>>(sands.lossRows);
is<Types.Table<tornado.CellRow & Record<"ring" | "start" | "end" | "lost", number>>>(
  sands.cellRows,
);
is<Types.Table<cleaners.RobotRow & { facing: Types.Heading; removed: number }>>(tidied.robotRows);
is<Types.Table<cleaners.CellRow & Record<"mean" | "peak" | "visits", number>>>(tidied.cellRows);
is<number | null>(tidied.cleanAt);
is<number>(tidied.scenario.dust.at(is<Types.PositionLike>([1, 1])));
is<Types.Summary & { turn: number; mean: number | null }>(
  tidied.rows.summarize(
    is<Types.SummaryOptions<cleaners.Row, "turn">>({ by: "turn", of: "total" }),
  )[0],
);
is<Types.Summary>({ count: 0, missing: 0, mean: 0, min: 0, q1: 0, median: 0, q3: 0, max: 0 });
is<Types.Table<{ a: number }>>(await readTable<{ a: number }>(""));
is<Types.Figure[]>([
  heatmap(is<Types.HeatmapData>([[1, null]]), is<Types.HeatmapOptions>({ label: "", ...labels })),
  heatmap(tidied.cellRows, { value: "mean", size: 3 }),
  cleaners.board(tidied.scenario, is<cleaners.RoomOptions>({ paths: [1], ...labels })),
  compare(tidied, tidied, { step: 1 }),
  is<Types.PlotFunction>(Plot.plot)({ marks: [] }),
]);
is<Saves & { html: string }>(
  is<Types.Explorer>(explorer(is<Types.AnyScenario>(tidied.scenario), {
    ...is<Types.ExplorerOptions<Types.AnyRules>>({ lang }),
    rules: is<cleaners.RuleChanges>({ power: 1 }),
  })),
);
is<Types.Explorer[]>([
  tornado.explorer(sands.scenario, { rules: sands.rules }),
  cleaners.explorer(tidied.scenario, { rules: tidied.rules }),
]);
is<tornado.Rules>({ pattern: [] });
is<cleaners.Rules>({
  power: 1,
  pattern: [],
  facingPriority: [],
  accumulation: 1,
  diffusionDivisor: 1,
  stopWhenClean: true,
});
const draft = cleaners.explain(tidied, { code: "", codeLanguage: "", ...labels });
is<{ markdown: string } | undefined>(is<Types.Passage | undefined>(draft.passage("")));
is<Types.Figure | undefined>(draft.figure(""));
await draft.save("", is<Types.SavePostOptions>({ force: true, format: "ipynb" }));
is<Types.Listing[]>([tornado.solution({ lang }), cleaners.solution()]);
const judged = await check("tornado", "", { input: new Uint8Array() });
is<readonly Types.Habit[]>(judged.habits);
is<readonly { place: Types.Place; evidence: string }[]>(
  is<readonly Types.Suspect[]>(judged.suspects),
);
is<Types.Figure[]>([tidied].map((run) => cleaners.dustChart(run)));

// What commit 4176283 added.
const chooseTarget = (view: cleaners.View): cleaners.Reachable | undefined => {
  is<{ turn: number; robot: number; position: Cell; robots: Cell[]; dust: Types.Grid }>(view);
  return view.reachable.find(({ dust, distance }) => dust > distance);
};
chooseTarget({
  turn: 1,
  robot: 1,
  position: { row: 1, column: 1 },
  robots: [],
  dust: room.dust,
  reachable: [],
});
const chosen = is<cleaners.ChosenRun>(cleaners.simulate(room, { chooseTarget }));
is<"chooseTarget">(is<cleaners.ChosenMove>(chosen.step(1).moves[0]).reason);
is<cleaners.Reachable>({ row: 1, column: 1, distance: 0, dust: 0 });
is<cleaners.RuleChanges[]>([
  { chooseTarget: () => [1, 1], phases: ["clean", "move", "accumulate", "diffuse"] },
  { chooseTarget: () => {} },
]);
is<Partial<tornado.Rules>[]>([
  { path: is<tornado.PathName>(is<"outward" | "clockwise" | "inward">("inward")) },
  { path: (size) => [[size, size], position] },
]);
const large = is<Types.TextOptions>({ fontSize: 18, ...labels });
const scaled = is<Types.SaveOptions>({ scale: 3 });
await cleaners.board(chosen, { step: 1, phase: "move", ...large }).save("", scaled);
await cleaners.player(chosen, is<cleaners.RoomPlayerOptions>({ phases: true, ...large }))
  .save("", scaled);
await draft.save("", is<Types.BlogOptions>({ imageBase: "", liquidGuard: false }));
is<Types.Spread & { sum: number | null; sd: number | null }>(
  chosen.rows.summarize({ of: "total" })[0],
);
is<Types.Spread>({ sum: 0, sd: 0 });
is<keyof cleaners.Row>(is<Types.SummaryOptions<cleaners.Row, "turn">>({ of: "total" }).of);
