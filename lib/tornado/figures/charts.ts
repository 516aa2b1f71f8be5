import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { extent, max, min } from "d3-array";
import { range, sum } from "../../base/numbers.ts";
import { commas } from "../../base/phrases.ts";
import { COLOURS } from "../../display/theme.ts";
import {
  BAND_KEYS,
  type BandOptions,
  bandsOfRuns,
  expectNoBand,
  type Samples,
} from "../../figure/chart/bands.ts";
import type { Extent } from "../../figure/chart/chart.ts";
import { coloursFor } from "../../figure/chart/colours.ts";
import { lineChart } from "../../figure/chart/line_chart.ts";
import { namedChart } from "../../figure/chart/named_chart.ts";
import { namedRuns, type Point, pointsIn } from "../../figure/chart/series.ts";
import type { Figure } from "../../figure/figure.ts";
import type { ChartOptions } from "../../figure/options.ts";
import { type AxisSettings, readOptions } from "../../figure/settings.ts";
import { fillKey } from "../../figure/svg/legend.ts";
import { labelled, type Readings } from "../../figure/tips/readings.ts";
import { shownText } from "../../table/shown.ts";
import { expectRun, type Run, type TornadoRun } from "../run.ts";
import { totalSand } from "../scenario.ts";
import { stepsBeforeRing } from "../spiral.ts";
import { type Edge, lossRowsOf } from "../tables.ts";
import { wordsFor } from "../words/words.ts";
import { pathNote } from "./boards.ts";

/**
 * The sand lost so far, step by step, for one run or several by name. A name with a list of runs
 * gets a line and a band. Only the outer rings lose sand, so the chart starts just before the first loss.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { tornado } from "../../mod.ts";
 *
 * const run = tornado.simulate(tornado.examples.dunes);
 * assert.match(tornado.lossChart(run, { title: "Dunes", width: 500 }).svg, /Dunes/);
 * ```
 * @throws {InputError} for options that Plot cannot use.
 */
export function lossChart(
  runs: Run | readonly Run[] | Readonly<Record<string, Run | readonly Run[]>>,
  options: BandOptions = {},
): Figure {
  const { settings, ...band } = readOptions(options, BAND_KEYS);
  const { labelling } = settings;
  const words = wordsFor(labelling);
  const { groups, areNamed, hasLists } = namedRuns(runs, words.lostSoFar, expectRun);
  const isBySteps = !isByLaps(groups.flatMap(({ runs }) => runs));
  const xOf = (step: number, run: Run): number => isBySteps ? step : -lapsLeft(step, run);
  const curves = groups.map(({ name, runs }) => ({
    name,
    curves: runs.map((run) => ({ run, points: lossCurve(run) })),
  }));
  const all = curves.flatMap(({ curves }) => curves);

  const end = max(all, ({ run }) => xOf(run.length, run))!;
  const earliest = min(all, ({ run }) => xOf(0, run))!;
  const firstLoss = min(
    all.filter(({ run }) => run.answer > 0),
    ({ run, points }) => xOf(points[0][0], run),
  );
  const isMostlyFlat = firstLoss !== undefined && firstLoss - earliest > (end - earliest) / 3;
  const start = isMostlyFlat && !settings.x.domain
    ? Math.max(earliest, Math.floor(firstLoss - Math.max(0.05, (end - firstLoss) / 20)))
    : earliest;

  const shown = isBySteps ? settings : { ...settings, x: countingDown(settings.x) };
  const laps = (x: number): string => shownText(Math.abs(x));
  const chart = {
    title: words.lossTitle,
    areSeries: areNamed,
    x: isBySteps ? { label: words.step } : {
      label: words.lapsLeft,
      unit: "laps",
      hasFractions: true,
      ticks: undefined,
      tickFormat: laps,
      textOf: laps,
      // The axis counts down, so its values are negative. The user's marks give them as the axis shows them.
      transform: (value: number): number => 0 - Math.abs(value),
    },
    y: { label: words.lostSoFar },
    soleColour: COLOURS.alert,
  };
  const subtitleOf = (...notes: string[]): string =>
    [...notes, isBySteps ? start > 0 ? words.lossSkips(start) : "" : words.lossByLaps].filter(
      Boolean,
    ).join(" ");
  if (hasLists) {
    const samples = curves.map(({ name, curves }) => ({
      name,
      samples: lossesOnOneX(curves, [start, end], xOf),
    }));
    const { series, summary } = bandsOfRuns(samples, band, labelling.lang);
    return lineChart({ ...chart, series, subtitle: subtitleOf(summary) }, shown);
  }
  expectNoBand(band);
  const series = curves.map(({ name, curves: [{ run, points }] }) => ({
    name,
    points: [[start, 0], ...points.map(([step, lost]): Point => [xOf(step, run), lost])] as Point[],
  }));
  const [{ run }] = all;
  const notes = all.length > 1
    ? []
    : [words.lossSummary(run.answer, totalSand(run.scenario)), pathNote(run, labelling)];
  return lineChart({ ...chart, series, subtitle: subtitleOf(...notes), isStepped: true }, shown);
}

/** The user gives laps as the axis shows them, and its values are their negatives. */
function countingDown(axis: AxisSettings): AxisSettings {
  if (!axis.domain || Math.min(...axis.domain) < 0) return axis;
  const domain = extent(axis.domain, (laps) => 0 - laps) as number[];
  return { ...axis, domain, options: { ...axis.options, domain } };
}

/** The sand lost so far after each step that loses some, and at the end. */
export function lossCurve(run: TornadoRun): Point[] {
  let lostSoFar = 0;
  const losses = Array.from(run.losses(), ({ step, lost }): Point => [step, lostSoFar += lost]);
  return [...losses, [run.length, run.answer]];
}

/**
 * Every run's loss at each x at which one of them loses sand, and one step before it, so that straight
 * lines between the points are true. A run that has finished keeps its loss.
 */
function* lossesOnOneX(
  curves: readonly { run: Run; points: readonly Point[] }[],
  [start, end]: Extent,
  xOf: (step: number, run: Run) => number,
): Samples["samples"] {
  const xs = new Set([start, end]);
  const places = curves.map(({ run, points }) =>
    Float64Array.from(points, ([step], i) => {
      if (step > 1 && points[i - 1]?.[0] !== step - 1) xs.add(Math.max(start, xOf(step - 1, run)));
      const x = xOf(step, run);
      xs.add(x);
      return x;
    })
  );
  const passed = new Int32Array(curves.length);
  const losses = new Float64Array(curves.length);
  for (const x of Float64Array.from(xs).sort()) {
    for (let i = 0; i < curves.length; i++) {
      while (passed[i] < places[i].length && places[i][passed[i]] <= x) {
        losses[i] = curves[i].points[passed[i]++][1];
      }
    }
    yield [x, losses.slice()];
  }
}

/** Spirals of different sizes are lined up by their ends. Another path has no laps. */
export function isByLaps(runs: readonly Run[]): boolean {
  return runs.every(({ rules }) => rules.path === "outward") &&
    runs.some(({ length }) => length !== runs[0].length);
}

export function lapsLeft(step: number, { scenario }: Run): number {
  const ring = Math.floor((Math.sqrt(step + 1) + 1) / 2);
  return (scenario.size + 1) / 2 - ring - (step - stepsBeforeRing(ring)) / (8 * ring);
}

/** Along a longer edge, bars would be thinner than their gaps. */
const MOST_BARS = 60;

/** How much sand left at each place along the four edges.
 * @throws {InputError} for options that Plot cannot use. */
export function edgeChart(run: Run, options: ChartOptions = {}): Figure {
  const sealed = expectRun(run);
  const { settings } = readOptions(options, [], ["fy", "align", "padding"]);
  const words = wordsFor(settings.labelling);
  const losses = lossByEdge(sealed);
  const { origin } = settings.labelling;
  const { size } = sealed.scenario;
  const sides = Object.keys(losses) as Edge[];
  const names = sides.map((side) => `${words.edge[side]}\n${commas(sum(losses[side]))}`);
  const drawnIn = (shown: Extent): (readonly Point[])[] =>
    sides.map((side) =>
      pointsIn(losses[side].map((sand, i): Point => [i + origin, sand]), shown, 600)
    );
  const [colour] = coloursFor([words.lost], [COLOURS.alert], settings.color);
  return namedChart({
    title: words.edgeTitle,
    subtitle: words.edgeSummary,
    x: { label: words.edgeAxis, extent: [origin - 0.5, origin + size - 0.5] },
    y: {
      label: words.edgeLoss,
      extent: [0, Math.max(1, ...Object.values(losses).flat())],
      ticks: 2,
      nice: false,
    },
    frame: {
      height: 420,
      marginRight: 90,
      fy: { domain: names, label: null, padding: 0.18, ...settings.fy.options },
    },
    keys: sealed.answer > 0 ? [fillKey(words.lost, colour)] : [],
    marks(_, shown) {
      const rows = drawnIn(shown).flatMap((points, i) =>
        points.map(([place, sand]) => ({ name: names[i], place, sand }))
      );
      const channels = { fy: "name", y: "sand", fill: colour, fillOpacity: 0.85 };
      const bars = rows.length <= 4 * MOST_BARS
        ? Plot.rectY(rows, {
          ...channels,
          x1: ({ place }) => place - 0.42,
          x2: ({ place }) => place + 0.42,
        })
        : Plot.areaY(rows, { ...channels, x: "place", curve: "step" });
      return [bars, Plot.ruleY([0], { stroke: COLOURS.faint })];
    },
    readings: (): Readings => ({
      xs: range(origin, origin + size - 1),
      heading: (place) => labelled(words.edgeAxis, place),
      series: sides.map((side) => (
        {
          name: words.edge[side],
          colour,
          textAt: (place) => shownText(losses[side][place - origin]),
        }
      )),
    }),
  }, settings);
}

export function lossByEdge(run: TornadoRun): Record<Edge, number[]> {
  const { size } = run.scenario;
  const [top, left, bottom, right] = range(1, 4).map(() => Array<number>(size).fill(0));
  const losses = { top, left, bottom, right };
  for (const { edge, row, column, sand } of lossRowsOf(size, run.losses())) {
    const place = edge === "left" || edge === "right" ? row : column;
    losses[edge][Math.max(1, Math.min(size, place)) - 1] += sand;
  }
  return losses;
}
