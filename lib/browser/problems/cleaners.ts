import type { Lang } from "../../base/language.ts";
import { examples } from "../../cleaners/examples.ts";
import { board } from "../../cleaners/figures/boards.ts";
import { dustChart } from "../../cleaners/figures/charts.ts";
import { facingDiagram, searchDiagram } from "../../cleaners/figures/diagrams.ts";
import { random } from "../../cleaners/generate.ts";
import { parse } from "../../cleaners/parse.ts";
import { defaultRules, type Rules } from "../../cleaners/rules.ts";
import { type Run, simulate } from "../../cleaners/run.ts";
import {
  expectExplorable,
  format,
  LIMITS,
  OBSTACLE,
  type Scenario,
  scenario,
} from "../../cleaners/scenario.ts";
import { wordsFor } from "../../cleaners/words/words.ts";
import { type Position, samePosition } from "../../grid/geometry.ts";
import { box, labelled, numberField, showValue } from "../dom.ts";
import { type Model, type Tool, withCell } from "../model.ts";
import { EXPLORER_WORDS } from "../words.ts";

/** The sliders cover the interesting range. The field beside each takes any value. */
const SLIDERS = {
  power: [0, 60],
  accumulation: [0, 20],
  diffusionDivisor: [4, 30],
  turns: [1, 100],
} as const;

export function cleanersModel(lang: Lang): Model<Scenario, Rules, Run> {
  const words = wordsFor({ lang, origin: 1 });
  const own = EXPLORER_WORDS[lang];
  return {
    name: "cleaners",
    chartName: "dustChart",
    tools: ["inspect", "amount", "wall", "robot", "erase"],
    examples,
    defaultRules,
    delay: 600,
    firstAmount: 50,
    mostAmount: LIMITS.dust.most,
    labels: { amount: own.dust, step: words.turn, value: words.total, hint: own.robotHint },
    parse,
    format,
    random: (seed, { size, robots, turns }) =>
      random({ seed, size, robots: robots.length, turns, family: "piles" }),
    simulate: (room, rules) => simulate(expectExplorable(room), rules),
    edit,
    moveRobot(room, from, to) {
      if (room.dust.at(to) === OBSTACLE || hasRobot(room, to)) return room;
      return scenario(room.dust, {
        robots: room.robots.map((robot) => samePosition(robot, from) ? to : robot),
        turns: room.turns,
      });
    },
    actorsAfter: (run, turn) => run.frame(turn).robots,
    gridAfter: (run, turn) => run.frame(turn).dust,
    board,
    chart: dustChart,
    points: (run) => run.rows.map(({ turn, total }) => ({ step: turn, value: total })),
    chartX: (turn) => turn,
    caption: (run, turn) =>
      turn === 0 ? words.start(run.rows[0].total) : words.caption(run.rows[turn], run.rules),
    why: (run, step, index) =>
      [searchDiagram, facingDiagram].map((draw) => draw(run, { step, robot: index + 1, lang })),
    ruleControls(change) {
      const rows = (Object.keys(SLIDERS) as (keyof typeof SLIDERS)[]).map((name) => {
        const set = (value: number): void =>
          change(({ scenario: room, rules }) =>
            name === "turns"
              ? { rules, scenario: scenario(room.dust, { robots: room.robots, turns: value }) }
              : { scenario: room, rules: { ...rules, [name]: value } }
          );
        const [min, max] = SLIDERS[name].map(String);
        const slider = numberField({ type: "range", min, max }, set);
        const field = numberField({ ariaLabel: own.rule[name] }, set);
        return { name, slider, field, row: box("rule", labelled(own.rule[name], slider), field) };
      });
      return {
        element: box("rules", ...rows.map(({ row }) => row)),
        show({ scenario: { turns }, rules }) {
          for (const { name, slider, field } of rows) {
            for (const control of [slider, field]) showValue(control, { ...rules, turns }[name]);
          }
        },
      };
    },
  };
}

function hasRobot({ robots }: Scenario, cell: Position): boolean {
  return robots.some((robot) => samePosition(robot, cell));
}

function edit(room: Scenario, tool: Tool, cell: Position, amount: number): Scenario {
  const { dust, robots, turns } = room;
  const others = robots.filter((robot) => !samePosition(robot, cell));
  // As in the judge's inputs, a robot starts on a clean cell.
  if (tool === "robot") {
    return scenario(withCell(dust, cell, 0), {
      robots: hasRobot(room, cell) ? others : [...robots, cell],
      turns,
    });
  }
  if (tool !== "erase" && hasRobot(room, cell)) return room;
  const value = tool === "wall" ? OBSTACLE : tool === "erase" ? 0 : amount;
  return value === dust.at(cell) && !hasRobot(room, cell)
    ? room
    : scenario(withCell(dust, cell, value), { robots: others, turns });
}
