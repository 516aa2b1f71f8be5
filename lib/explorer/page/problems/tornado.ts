import type { Lang } from "../../../base/language.ts";
import { commas } from "../../../base/phrases.ts";
import { actors } from "../../../figure/board/actors.ts";
import { type Shading, shadingOf } from "../../../figure/board/paint.ts";
import { around, cellsOf } from "../../../figure/board/window.ts";
import type { Labelling } from "../../../figure/options.ts";
import {
  formatPosition,
  FORWARD,
  isInside,
  type Offset,
  samePosition,
} from "../../../grid/geometry.ts";
import { examples } from "../../../tornado/examples.ts";
import {
  captionOf,
  LARGEST_WITH_SPIRAL,
  legendFor,
  sceneOf,
} from "../../../tornado/figures/boards.ts";
import { isByLaps, lapsLeft, lossChart } from "../../../tornado/figures/charts.ts";
import { shareKeys, shareLayers } from "../../../tornado/figures/diagrams.ts";
import { random } from "../../../tornado/generate.ts";
import { layout } from "../../../tornado/parse.ts";
import type { Step } from "../../../tornado/records.ts";
import {
  defaultRules,
  PATH_NAMES,
  type PathName,
  percentShared,
  type Rules,
} from "../../../tornado/rules.ts";
import { expectRun, simulate, type TornadoRun } from "../../../tornado/run.ts";
import { format, LIMITS, type Scenario, trusted } from "../../../tornado/scenario.ts";
import { wordsFor } from "../../../tornado/words/words.ts";
import { type Model, type NumberRule, type Setting, type Shown, withCells } from "../model.ts";
import { PageError } from "../refusals.ts";
import { EXPLORER_WORDS } from "../words.ts";
type DesertSetting = Setting<Scenario, Rules>;

export function tornadoModel(lang: Lang): Model<Scenario, Rules, TornadoRun> {
  const labelling = { lang, origin: 1 } as const;
  const words = wordsFor(labelling);
  const own = EXPLORER_WORDS[lang];
  const shareAt = (offset: Offset): NumberRule<DesertSetting> => ({
    limit: { name: own.shareAt(formatPosition(offset)), least: 0, most: 100 },
    read: ({ rules }) =>
      percentShared(rules.pattern.filter((share) => samePosition(share, offset))),
    write({ scenario, rules }, percent) {
      const others = rules.pattern.filter((share) => !samePosition(share, offset));
      const total = percentShared(others) + percent;
      if (total > 100) throw new PageError(own.tooManyPercent(total));
      return {
        scenario,
        rules: { ...rules, pattern: percent === 0 ? others : [...others, { ...offset, percent }] },
      };
    },
  });
  const alphaOf = ({ rules }: DesertSetting): string => `α ${100 - percentShared(rules.pattern)}`;

  return {
    name: "tornado",
    chartName: "lossChart",
    tools: ["inspect", "amount", "erase"],
    examples,
    defaultRules,
    delay: 300,
    phases: 1,
    firstAmount: 500,
    mostAmount: LIMITS.sand.most,
    labels: {
      intro: own.tornadoIntro,
      amount: own.sand,
      step: words.step,
      value: words.lostSoFar,
      hint: own.tornadoHint,
    },
    layout,
    format,
    random: (seed, { size }) => random({ seed, size, family: "piles" }),
    simulate: (desert, rules) => expectRun(simulate(desert, rules)),
    edit(desert, _, cells, amount) {
      const sand = withCells(desert.sand, cells, amount);
      return sand === desert.sand ? desert : trusted(sand);
    },
    stepAt(run, cell) {
      for (const { step, position } of run.route.visits()) {
        if (samePosition(position, cell)) return step;
      }
    },
    most: (run) => run.mostInACell(),
    show(run, { step }, most, asked) {
      const shading = shadingOf(words.sand, most);
      // Before the first step, the question is what comes next.
      if (asked !== undefined) return why(run, run.step(Math.max(1, step)), shading, labelling);
      const frame = run.frame(step);
      const lapOnly = frame.sand.size > LARGEST_WITH_SPIRAL;
      return {
        scene: { ...sceneOf(run, frame, labelling, lapOnly), grid: frame.sand, shading },
        title: words.moment(step),
        sentence: captionOf(run, frame, labelling),
        legend: [...shading.keys, ...legendFor(run, step, labelling, lapOnly)],
        actors: [frame.position],
      };
    },
    chart: lossChart,
    chartX: (step, run, all) => isByLaps(all) ? -lapsLeft(step, run) : step,
    valueAt: (run, step) =>
      run.lossRows.reduce((lost, row) => row.step <= step ? lost + row.sand : lost, 0),
    describe: (setting) => [
      `${own.rule.path} ${own.path[setting.rules.path as PathName]}`,
      ...setting.rules.pattern.map((share) => `${formatPosition(share)} ${share.percent}%`),
    ],
    controls: () => ({
      sliders: [],
      pattern: cellsOf(around({ row: 0, column: 0 }, 2)).map((offset) =>
        samePosition(offset, FORWARD.left)
          ? alphaOf
          : offset.row === 0 && offset.column === 0
          ? () => "←"
          : shareAt(offset)
      ),
      choice: {
        label: own.rule.path,
        options: PATH_NAMES.map((name) => [name, own.path[name]]),
        read: ({ rules }) => `${rules.path}`,
        write: ({ scenario, rules }, path) => ({
          scenario,
          rules: { ...rules, path: path as PathName },
        }),
      },
    }),
  };
}

/** The cells around a step, before it, with each share where it lands. */
function why(run: TornadoRun, step: Step, shading: Shading, labelling: Labelling): Shown {
  const words = wordsFor(labelling);
  const { sand } = run.frame(step.step - 1);
  const landings = [...step.shares, step.alpha];
  // The shares are written on blank cells, where they can be read.
  const blanks = [step.position, ...landings.map(({ to }) => to)].filter((cell) =>
    isInside(cell, sand.size)
  );
  const over = [...shareLayers(step), actors([{ ...step.position, facing: step.heading }])];
  const paint = shading.paint(withCells(sand, blanks, 0));
  const { lift, alpha, alphaLands, loss, noLoss } = words.post;
  const lost = step.lost > 0 ? loss(commas(step.lost), run.frame(step.step).lostSoFar) : noLoss;
  return {
    scene: {
      size: sand.size,
      grid: sand,
      paint,
      window: around(step.position, 3),
      labelling,
      over,
    },
    title: words.scatterTitle(step),
    sentence: [lift(step), ...step.pile > 0 ? [alpha(step), alphaLands(step), lost] : []].join(" "),
    legend: [...shading.keys, ...shareKeys(step, labelling)],
    actors: [step.position],
  };
}
