import type { Lang } from "../../../base/language.ts";
import { ordersOf, range } from "../../../base/numbers.ts";
import { commas } from "../../../base/phrases.ts";
import { examples } from "../../../cleaners/examples.ts";
import { type Moment, phaseMoment, turnMoment } from "../../../cleaners/figures/boards.ts";
import { dustChart } from "../../../cleaners/figures/charts.ts";
import { searchScene } from "../../../cleaners/figures/diagrams.ts";
import {
  dustAtCleaning,
  numbered,
  type RoomScene,
  sceneOf,
  sharedBy,
} from "../../../cleaners/figures/scenes.ts";
import { random } from "../../../cleaners/generate.ts";
import { layout } from "../../../cleaners/parse.ts";
import { type Phase, PHASES, type Step } from "../../../cleaners/records.ts";
import { defaultRules, hasJudgeOrder, type Rules } from "../../../cleaners/rules.ts";
import { type Run, simulate } from "../../../cleaners/run.ts";
import { format, LIMITS, OBSTACLE, type Scenario, trusted } from "../../../cleaners/scenario.ts";
import { wordsFor } from "../../../cleaners/words/words.ts";
import { COLOURS } from "../../../display/theme.ts";
import { outlines } from "../../../figure/board/layers.ts";
import { framing } from "../../../figure/board/window.ts";
import type { Labelling } from "../../../figure/options.ts";
import { NO_SETTINGS } from "../../../figure/settings.ts";
import { outlineKey } from "../../../figure/svg/legend.ts";
import { type Position, rotate, samePosition, shift } from "../../../grid/geometry.ts";
import { expectExplorable, EXPLORER_LIMITS } from "../../limits.ts";
import { type Model, type NumberRule, type Setting, type Tool, withCells } from "../model.ts";
import { EXPLORER_WORDS } from "../words.ts";

type RoomSetting = Setting<Scenario, Rules>;

/** A larger room is shown only around the robot that is asked about, so that its numbers fit. */
const LARGEST_WHOLE = 10;

export function cleanersModel(lang: Lang): Model<Scenario, Rules, Run> {
  const labelling = { lang, origin: 1 } as const;
  const words = wordsFor(labelling);
  const own = EXPLORER_WORDS[lang];
  const orderName = (order: readonly Phase[]): string =>
    order.map((phase) => words.phaseNames[phase]).join(" → ");
  const rule = (
    name: "power" | "accumulation" | "diffusionDivisor",
    least: number,
  ): NumberRule<RoomSetting> => ({
    limit: { name: own.rule[name], least, most: 1_000_000_000 },
    read: ({ rules }) => rules[name],
    write: ({ scenario, rules }, value) => ({ scenario, rules: { ...rules, [name]: value } }),
  });
  const turns: NumberRule<RoomSetting> = {
    limit: { ...EXPLORER_LIMITS.cleaners[2], name: own.rule.turns },
    read: ({ scenario }) => scenario.turns,
    write: ({ scenario: { dust, robots }, rules }, turns) => ({
      rules,
      scenario: trusted(dust, robots, turns),
    }),
  };
  const sliders = [[rule("power", 0), 0, 60], [rule("accumulation", 0), 0, 20], [
    rule("diffusionDivisor", 1),
    4,
    30,
  ], [turns, 1, 100]] as const;

  return {
    name: "cleaners",
    chartName: "dustChart",
    tools: ["inspect", "amount", "wall", "robot", "erase"],
    examples,
    defaultRules,
    delay: 800,
    phases: PHASES.length,
    firstAmount: 50,
    mostAmount: LIMITS.dust.most,
    labels: {
      intro: own.cleanersIntro,
      amount: own.dust,
      step: words.turn,
      value: words.total,
      hint: own.robotHint,
    },
    layout,
    format,
    random: (seed, { size, robots, turns }) =>
      random({ seed, size, robots: robots.length, turns, family: "piles" }),
    simulate(room, rules) {
      expectExplorable("cleaners", [room.size, room.robots.length, room.turns]);
      return simulate(room, rules);
    },
    edit,
    moveRobot(room, from, to) {
      if (room.dust.at(to) === OBSTACLE || hasRobot(room, to)) return room;
      return trusted(
        room.dust,
        room.robots.map((robot) => samePosition(robot, from) ? to : robot),
        room.turns,
      );
    },
    phaseToAsk: ({ rules: { phases } }, place) =>
      phases[place] === "clean" ? place : phases.indexOf("move"),
    // In another order, dust can accumulate and be cleaned again within a turn.
    most: (run) =>
      Math.max(...range(0, run.length).map((turn) => run.frame(turn).dust.max)) +
      (hasJudgeOrder(run.rules) ? 0 : run.rules.accumulation),
    show(run, { step, phase: place }, most, asked) {
      const phase = place === undefined ? undefined : run.rules.phases[place];
      // Before the first turn, the question is what comes next.
      const isAsked = asked !== undefined && asked < run.scenario.robots.length;
      const { scene, title, caption } = isAsked && phase !== "accumulate" && phase !== "diffuse"
        ? why(run, run.step(Math.max(1, step)), asked, phase, labelling)
        : phase
        ? phaseMoment(run, run.step(step), phase, labelling)
        : turnMoment(run, step, labelling);
      const { shading, legend } = sharedBy(
        [scene],
        labelling,
        { ...NO_SETTINGS, color: most > 0 ? { domain: [0, most] } : undefined },
      );
      const paths = (): (readonly Position[])[] => run.step(step).moves.map(({ path }) => path);
      return {
        scene: { ...scene, shading },
        title,
        sentence: caption,
        legend: [...shading.keys, ...legend],
        actors: scene.robots,
        ...(phase ?? "move") === "move" && step > 0 && { paths },
      };
    },
    chart: dustChart,
    chartX: (turn) => turn,
    valueAt: (run, turn) => run.rows[turn].total,
    describe: (setting) => [
      ...sliders.map(([{ limit, read }]) => `${limit.name} ${commas(read(setting))}`),
      orderName(setting.rules.phases),
    ],
    controls: () => ({
      sliders,
      pattern: [],
      choice: {
        label: own.rule.phases,
        options: ordersOf(PHASES).map((order) => [`${order}`, orderName(order)]),
        read: ({ rules }) => `${rules.phases}`,
        write: ({ scenario, rules }, order) => ({
          scenario,
          rules: { ...rules, phases: order.split(",") as Phase[] },
        }),
      },
    }),
  };
}

/** One robot's search, or the facing that it chooses. Without a phase, both, if they are about the same dust. */
function why(
  run: Run,
  step: Step,
  index: number,
  phase: "move" | "clean" | undefined,
  labelling: Labelling,
): Omit<Moment, "summary"> {
  const words = wordsFor(labelling);
  const [move, cleaning] = [step.moves[index], step.cleanings[index]];
  const { size } = run.scenario;
  const subject = phase === "clean" ? [cleaning.position] : [...move.path, ...move.targets];
  const window = framing(subject, Math.min(size, LARGEST_WHOLE), size);
  const dust = dustAtCleaning(run, step, index);
  const withFacing = (scene: RoomScene): RoomScene => {
    const robots = scene.robots.with(index, {
      ...cleaning.position,
      facing: cleaning.facing,
      name: `${cleaning.robot}`,
    });
    return sceneOf(scene.grid, robots, labelling, {
      ...scene,
      robots,
      over: [...scene.over ?? [], outlines(cleaning.cells, COLOURS.alert, "4 3", 1.5)],
      keys: [...scene.keys, [cleaning.cells, outlineKey(words.covered, COLOURS.alert, "4 3")]],
    });
  };
  const scores = cleaning.scores.map(({ facing, score }) => words.score(facing, score, false));
  const facing = `${words.cleaning(cleaning)} (${scores.join(", ")})`;
  if (phase === "clean") {
    const robots = numbered(step.cleanings.map(({ position }) => position));
    const scene = withFacing(sceneOf(dust, robots, labelling, { window }));
    return { scene, title: words.facingTitle(step.turn, move.robot), caption: facing };
  }
  const search = searchScene(step, index, labelling, window);
  const title = words.searchTitle(step.turn, move.robot);
  if (phase) return { scene: search, title, caption: words.move(move) };
  const weighed = cleaning.scores.flatMap(({ facing }) =>
    run.rules.pattern.map((offset) => shift(cleaning.position, rotate(offset, facing)))
  );
  const isSameDust = samePosition(cleaning.position, move.to) &&
    weighed.every((cell) => !dust.contains(cell) || dust.at(cell) === search.grid.at(cell));
  const sequel = isSameDust ? facing : EXPLORER_WORDS[labelling.lang].facingByPhase;
  return {
    scene: isSameDust ? withFacing(search) : search,
    title,
    caption: `${words.move(move)} ${sequel}`,
  };
}

function hasRobot({ robots }: Scenario, cell: Position): boolean {
  return robots.some((robot) => samePosition(robot, cell));
}

function edit(room: Scenario, tool: Tool, cells: readonly Position[], amount: number): Scenario {
  const { dust, robots, turns } = room;
  const others = robots.filter((robot) => !cells.some((cell) => samePosition(robot, cell)));
  if (tool === "robot") {
    const floor = withCells(dust, cells.filter((cell) => dust.at(cell) === OBSTACLE), 0);
    return trusted(floor, hasRobot(room, cells[0]) ? others : [...robots, ...cells], turns);
  }
  // Erasing a robot leaves the dust under it.
  const free = cells.filter((cell) => !hasRobot(room, cell));
  const changed = withCells(dust, free, tool === "wall" ? OBSTACLE : amount);
  const kept = tool === "erase" ? others : robots;
  return changed === dust && kept.length === robots.length ? room : trusted(changed, kept, turns);
}
