import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { min } from "d3-array";
import { range } from "../../base/numbers.ts";
import { COLOURS } from "../../display/theme.ts";
import {
  BAND_KEYS,
  type BandOptions,
  bandsOfRuns,
  expectNoBand,
  type Samples,
} from "../../figure/chart/bands.ts";
import { coloursFor } from "../../figure/chart/colours.ts";
import { lineChart } from "../../figure/chart/line_chart.ts";
import { namedChart } from "../../figure/chart/named_chart.ts";
import { namedRuns, type Point, pointsIn } from "../../figure/chart/series.ts";
import type { Figure } from "../../figure/figure.ts";
import type { ChartOptions } from "../../figure/options.ts";
import { readOptions } from "../../figure/settings.ts";
import { fillKey, lineKey } from "../../figure/svg/legend.ts";
import { labelled, type Readings } from "../../figure/tips/readings.ts";
import { shownText } from "../../table/shown.ts";
import type { Row } from "../records.ts";
import { expectRun, type Run } from "../run.ts";
import { wordsFor } from "../words/words.ts";

/**
 * The total dust after each turn, for one run or several by name. A name with a list of runs gets
 * a line and a band.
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
  runs: Run | readonly Run[] | Readonly<Record<string, Run | readonly Run[]>>,
  options: BandOptions = {},
): Figure {
  const { settings, ...band } = readOptions(options, BAND_KEYS);
  const { labelling } = settings;
  const words = wordsFor(labelling);
  const { groups, areNamed, hasLists } = namedRuns(runs, words.total, expectRun);
  const chart = {
    title: words.dustTitle,
    areSeries: areNamed,
    x: { label: words.turn },
    y: { label: words.total },
    soleColour: COLOURS.accumulated,
  };
  if (hasLists) {
    const samples = groups.map(({ name, runs }) => ({ name, samples: totalsByTurn(runs) }));
    const { series, summary } = bandsOfRuns(samples, band, labelling.lang);
    return lineChart({ ...chart, series, subtitle: summary }, settings);
  }
  expectNoBand(band);
  const { rows, length, cleanAt } = groups[0].runs[0];
  const last = cleanAt ?? length;
  const summary = last === 0
    ? words.startsClean
    : words.dustSummary(rows[0].total, rows[last].total, last);
  const series = groups.map(({ name, runs: [run] }) => ({
    name,
    points: run.rows.slice(0, run.length + 1).map(({ turn, total }): Point => [turn, total]),
  }));
  return lineChart({ ...chart, series, subtitle: groups.length === 1 ? summary : "" }, settings);
}

/** It ends with the shortest run: after that, the others alone would be another sample. */
function totalsByTurn(runs: readonly Run[]): Samples["samples"] {
  const last = min(runs, ({ scenario }) => scenario.turns)!;
  return range(0, last).map((
    turn,
  ) => [turn, Float64Array.from(runs, ({ rows }) => rows[turn].total)]);
}

/** Beyond this many turns, bars would be thinner than their gaps. */
const MOST_BARS = 100;
const MOST_POINTS = 1000;

/** Each turn's accumulated and diffused dust above the axis, and its removed dust below.
 * @throws {InputError} for options that Plot cannot use. */
export function budgetChart(run: Run, options: ChartOptions = {}): Figure {
  run = expectRun(run);
  const { settings } = readOptions(options);
  const words = wordsFor(settings.labelling);
  const turns = run.rows.slice(1, run.length + 1);
  const { net } = words.budget;
  const parts = ["diffused", "accumulated", "removed"] as const;
  const fills = coloursFor(
    parts.map((part) => words.budget[part]),
    parts.map((part) => COLOURS[part]),
    settings.color,
  );
  const changeOf = (row: Row): number => row.accumulated + row.diffused - row.removed;
  // Each bar is drawn from 0, the taller first, so the two above the axis look stacked.
  const heights = [
    (row: Row): number => row.accumulated + row.diffused,
    (row: Row): number => row.accumulated,
    (row: Row): number => 0 - row.removed,
  ];
  const curveOf = (heightOf: (row: Row) => number): Point[] =>
    turns.map((row) => [row.turn, heightOf(row)]);
  const [barCurves, netCurve] = [heights.map(curveOf), curveOf(changeOf)];
  const amounts = [...barCurves.flat(), ...netCurve].map(([, amount]) => amount);
  const bars = parts.map((part, i) => fillKey(words.budget[part], fills[i]));
  return namedChart({
    title: words.budgetTitle,
    subtitle: words.budgetSummary,
    x: { label: words.turn, extent: [0.5, run.length + 0.5] },
    y: { label: words.budgetAxis, extent: [Math.min(0, ...amounts), Math.max(1, ...amounts)] },
    keys: [
      ...bars.filter((_, i) => turns.some((row) => row[parts[i]] > 0)),
      lineKey(net, COLOURS.ink),
    ],
    marks(_, shown) {
      const drawn = barCurves.map((points) => pointsIn(points, shown, MOST_POINTS));
      const changes = pointsIn(netCurve, shown, MOST_POINTS);
      const hasBars = changes.length <= MOST_BARS;
      return [
        fills.map((fill, i) =>
          hasBars
            ? Plot.rectY(drawn[i], {
              x1: ([turn]) => turn - 0.42,
              x2: ([turn]) => turn + 0.42,
              y1: 0,
              y2: "1",
              fill,
            })
            : Plot.areaY(drawn[i], { x: "0", y1: 0, y2: "1", fill })
        ),
        Plot.ruleY([0], { stroke: COLOURS.faint }),
        Plot.line(changes, { stroke: COLOURS.ink, strokeWidth: 1.8 }),
        hasBars ? Plot.dot(changes, { fill: COLOURS.ink, r: 2.2 }) : null,
      ];
    },
    readings: (_, shown): Readings => ({
      xs: pointsIn(netCurve, shown, MOST_POINTS).map(([turn]) => turn),
      heading: (turn) => labelled(words.turn, turn),
      series: [
        ...bars.map(({ label, colour }, i) => (
          { name: label, colour, textAt: (turn: number) => shownText(run.rows[turn][parts[i]]) }
        )),
        { name: net, colour: COLOURS.ink, textAt: (turn) => shownText(changeOf(run.rows[turn])) },
      ],
    }),
  }, settings);
}
