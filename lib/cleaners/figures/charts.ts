import * as Plot from "@observablehq/plot";
import { secondOf } from "../../base/arguments.ts";
import { COLOURS } from "../../display/theme.ts";
import { chartFrame, wholeTicks } from "../../figure/chart/axes.ts";
import { coloursFor, namedChart } from "../../figure/chart/chart.ts";
import { lineChart } from "../../figure/chart/line_chart.ts";
import { namedRuns, type Point, thin } from "../../figure/chart/series.ts";
import type { Figure } from "../../figure/figure.ts";
import { type ChartOptions, chartOptions, labellingOf } from "../../figure/options.ts";
import { overridden } from "../../figure/svg/draw_plot.ts";
import { fillKey, lineKey } from "../../figure/svg/legend.ts";
import type { Row } from "../records.ts";
import { expectRun, type Run } from "../run.ts";
import { wordsFor } from "../words/words.ts";

/**
 * The total dust after each turn, for one run or several by name.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { cleaners } from "../../mod.ts";
 *
 * const { office } = cleaners.examples;
 * const runs = { usual: cleaners.simulate(office), weak: cleaners.simulate(office, { power: 10 }) };
 * assert.match(cleaners.dustChart(runs).svg, /weak/);
 * ```
 * @throws {InputError} for options that Plot cannot use.
 */
export function dustChart(
  runs: Run | Readonly<Record<string, Run>>,
  options: ChartOptions = {},
): Figure {
  options = chartOptions(secondOf(arguments));
  const words = wordsFor(labellingOf(options));
  const named = namedRuns(runs, words.total, expectRun);
  const [[, { rows, length, cleanAt }]] = named;
  const last = cleanAt ?? length;
  const summary = last === 0
    ? words.startsClean
    : words.dustSummary(rows[0].total, rows[last].total, last);
  const series = named.map(([name, run]) => ({
    name,
    points: run.rows.map(({ turn, total }): Point => [turn, total]),
  }));
  return lineChart(series, { curve: "linear", soleColour: COLOURS.accumulated }, {
    title: words.dustTitle,
    subtitle: named.length === 1 ? summary : "",
    x: { label: words.turn, ...wholeTicks(0, Math.max(...named.map(([, run]) => run.length))) },
    y: { label: words.total },
  }, options);
}

/** Beyond this many turns, bars would be thinner than their gaps. */
const MOST_BARS = 100;

/** Each turn's accumulated and diffused dust above the axis, and its removed dust below.
 * @throws {InputError} for options that Plot cannot use. */
export function budgetChart(run: Run, options: ChartOptions = {}): Figure {
  run = expectRun(run);
  options = chartOptions(secondOf(arguments));
  const words = wordsFor(labellingOf(options));
  const turns = run.rows.slice(1);
  const curve = (amount: (row: Row) => number): readonly Point[] =>
    thin(turns.map((row) => [row.turn, amount(row)]), 1000);
  const { diffused, accumulated, removed } = words.budget;
  const fills = coloursFor([diffused, accumulated, removed], [
    COLOURS.diffused,
    COLOURS.accumulated,
    COLOURS.removed,
  ], options);
  // Each band is drawn from 0, the taller first, so the two above the axis look stacked.
  const bands = [
    {
      name: diffused,
      fill: fills[0],
      points: curve((row) => row.accumulated + row.diffused),
    },
    {
      name: accumulated,
      fill: fills[1],
      points: curve((row) => row.accumulated),
    },
    { name: removed, fill: fills[2], points: curve((row) => 0 - row.removed) },
  ];
  const net = curve((row) => row.accumulated + row.diffused - row.removed);
  const amounts = bands.flatMap(({ points }) => points.map(([, amount]) => amount));
  const hasBars = turns.length <= MOST_BARS;
  const own = overridden(chartFrame(Math.min(0, ...amounts), Math.max(...amounts)), {
    title: words.budgetTitle,
    subtitle: words.budgetSummary,
    x: { label: words.turn, domain: [0.5, run.length + 0.5], ...wholeTicks(1, run.length) },
    y: { label: words.budgetAxis },
    marks: [
      bands.map(({ points, fill }) =>
        hasBars
          ? Plot.rectY(points, {
            x1: ([turn]) => turn - 0.42,
            x2: ([turn]) => turn + 0.42,
            y1: 0,
            y2: "1",
            fill,
          })
          : Plot.areaY(points, { x: "0", y1: 0, y2: "1", fill })
      ),
      Plot.ruleY([0], { stroke: COLOURS.faint }),
      Plot.line(net, { stroke: COLOURS.ink, strokeWidth: 1.8 }),
      hasBars ? Plot.dot(net, { fill: COLOURS.ink, r: 2.2 }) : null,
    ],
  });
  const keys = [
    ...bands.filter((_, i) =>
      turns.some((row) => [row.diffused, row.accumulated, row.removed][i] > 0)
    ).map(({ name, fill }) => fillKey(name, fill)),
    lineKey(words.budget.net, COLOURS.ink),
  ];
  return namedChart(own, options, keys);
}
