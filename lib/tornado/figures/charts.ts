import * as Plot from "@observablehq/plot";
import { secondOf } from "../../base/arguments.ts";
import { range } from "../../base/numbers.ts";
import { commas } from "../../base/phrases.ts";
import { COLOURS } from "../../display/theme.ts";
import { chartFrame, wholeTicks } from "../../figure/chart/axes.ts";
import { coloursFor, namedChart } from "../../figure/chart/chart.ts";
import { lineChart } from "../../figure/chart/line_chart.ts";
import { namedRuns, type Point, thin } from "../../figure/chart/series.ts";
import type { Figure } from "../../figure/figure.ts";
import { type ChartOptions, chartOptions, labellingOf } from "../../figure/options.ts";
import { overridden } from "../../figure/svg/draw_plot.ts";
import { fillKey } from "../../figure/svg/legend.ts";
import { expectRun, type Run, type TornadoRun } from "../run.ts";
import { totalSand } from "../scenario.ts";
import { stepsBeforeRing } from "../spiral.ts";
import { type Edge, lossRowsOf } from "../tables.ts";
import { wordsFor } from "../words/words.ts";
import { pathNote } from "./boards.ts";

/**
 * The sand lost so far, step by step, for one run or several by name. Only the outer rings lose
 * sand, so the chart starts just before the first loss.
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
  runs: Run | Readonly<Record<string, Run>>,
  options: ChartOptions = {},
): Figure {
  options = chartOptions(secondOf(arguments));
  const words = wordsFor(labellingOf(options));
  const named = namedRuns(runs, words.lostSoFar, expectRun);
  const [[, first]] = named;
  const isBySteps = !isByLaps(named.map(([, run]) => run));
  const curves = named.map(([name, run]) => ({ name, run, points: lossCurve(run) }));
  const xOf = (step: number, run: Run): number => isBySteps ? step : -lapsLeft(step, run);

  const end = Math.max(...curves.map(({ run }) => xOf(run.length, run)));
  const earliest = Math.min(...curves.map(({ run }) => xOf(0, run)));
  const losing = curves.filter(({ run }) => run.answer > 0);
  const firstLoss = Math.min(end, ...losing.map(({ run, points }) => xOf(points[0][0], run)));
  const isMostlyFlat = losing.length > 0 && firstLoss - earliest > (end - earliest) / 3;
  const start = isMostlyFlat
    ? Math.max(earliest, Math.floor(firstLoss - Math.max(0.05, (end - firstLoss) / 20)))
    : earliest;

  const series = curves.map(({ name, run, points }) => ({
    name,
    points: [[start, 0], ...points.map(([step, lost]): Point => [xOf(step, run), lost])] as Point[],
  }));
  const notes = [
    named.length === 1 ? words.lossSummary(first.answer, totalSand(first.scenario)) : "",
    named.length === 1 ? pathNote(first, labellingOf(options)) : "",
    isBySteps ? start > 0 ? words.lossSkips(start) : "" : words.lossByLaps,
  ];
  const x = isBySteps
    ? { label: words.step, ...wholeTicks(start, end) }
    : { label: words.lapsLeft, tickFormat: (laps: number): string => String(Math.abs(laps)) };
  const own = {
    title: words.lossTitle,
    subtitle: notes.filter(Boolean).join(" "),
    x,
    y: { label: words.lostSoFar },
  };
  return lineChart(series, { curve: "step-after", soleColour: COLOURS.alert }, own, options);
}

function lossCurve(run: TornadoRun): Point[] {
  let lostSoFar = 0;
  return [...Array.from(run.losses(), ({ step, lost }): Point => [step, lostSoFar += lost]), [
    run.length,
    run.answer,
  ]];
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

/** How much sand left at each place along the four edges.
 * @throws {InputError} for options that Plot cannot use. */
export function edgeChart(run: Run, options: ChartOptions = {}): Figure {
  const sealed = expectRun(run);
  options = chartOptions(secondOf(arguments), ["fy", "align", "padding"]);
  const words = wordsFor(labellingOf(options));
  const losses = lossByEdge(sealed);
  const { origin } = labellingOf(options);
  const { size } = sealed.scenario;
  const edges = (Object.keys(losses) as Edge[]).map((side) => ({
    name: `${words.edge[side]}\n${commas(losses[side].reduce((sum, sand) => sum + sand))}`,
    points: thin(losses[side].map((sand, i): Point => [i + origin, sand]), 600),
  }));
  const rows = edges.flatMap(({ name, points }) =>
    points.map(([place, sand]) => ({ name, place, sand }))
  );
  const [colour] = coloursFor([words.lost], [COLOURS.alert], options);
  const channels = { fy: "name", y: "sand", fill: colour, fillOpacity: 0.85 };
  const bars = size <= 60
    ? Plot.rectY(rows, {
      ...channels,
      x1: ({ place }) => place - 0.42,
      x2: ({ place }) => place + 0.42,
    })
    : Plot.areaY(rows, { ...channels, x: "place", curve: "step" });
  const own = overridden(chartFrame(0, Math.max(...rows.map(({ sand }) => sand))), {
    title: words.edgeTitle,
    subtitle: words.edgeSummary,
    height: 420,
    marginRight: 90,
    x: {
      label: words.edgeAxis,
      domain: [origin - 0.5, origin + size - 0.5],
      ...wholeTicks(origin, origin + size - 1),
    },
    y: { label: words.edgeLoss, ticks: 2, nice: false },
    fy: { domain: edges.map(({ name }) => name), label: null, padding: 0.18 },
    marks: [bars, Plot.ruleY([0], { stroke: COLOURS.faint })],
  });
  return namedChart(own, options, sealed.answer > 0 ? [fillKey(words.lost, colour)] : []);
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
