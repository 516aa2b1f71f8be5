import { COLOURS } from "../../display/theme.ts";
import type { Scene } from "../../figure/board/board.ts";
import { actors } from "../../figure/board/actors.ts";
import {
  ifNumbered,
  type Label,
  labels,
  type Layer,
  outlines,
  squares,
  trail,
} from "../../figure/board/layers.ts";
import { shadingOf, shortText } from "../../figure/board/paint.ts";
import { boardPanels, cropNote, soleBoard } from "../../figure/board/describe.ts";
import { around, cellsOf, focusOn, shows } from "../../figure/board/window.ts";
import { type Figure, figure } from "../../figure/figure.ts";
import {
  type DiagramOptions,
  figureOptions,
  type Labelling,
  type StepOptions,
} from "../../figure/options.ts";
import { actorKey, type Key, lineKey, outlineKey } from "../../figure/svg/legend.ts";
import { formatPosition, HEADINGS, isInside, reachOf, samePosition } from "../../grid/geometry.ts";
import type { Step } from "../records.ts";
import { Route } from "../route.ts";
import { resolveRules, type RuleChanges } from "../rules.ts";
import { expectRun, type Run } from "../run.ts";
import { expectSize } from "../scenario.ts";
import { centreOf } from "../spiral.ts";
import { sandIn, Scatterer } from "../textbook.ts";
import { wordsFor } from "../words/words.ts";

const FARTHEST_DRAWN = 5;
const LOST_DASH = "4 3";

/** The pattern in its four rotations.
 * @throws {InputError} for a bad rule. */
export function patternDiagram(rules?: RuleChanges, options: DiagramOptions = {}): Figure {
  const { labelling, titles } = figureOptions(options);
  const words = wordsFor(labelling);
  const resolved = resolveRules(rules);
  const reach = reachOf(resolved.pattern);
  const radius = Math.min(reach, FARTHEST_DRAWN);
  const size = 2 * reach + 3;
  const position = centreOf(size);
  const window = around(position, radius);
  const steps = HEADINGS.map((heading) =>
    new Scatterer(size, resolved).scatter({ step: 1, position, heading }, 0)
  );
  const panels = steps.map((step) => {
    const places = placesOf(step);
    const names = places.map((place) => ({ ...place, text: place.name, short: undefined }));
    const over = [
      outlines(places, COLOURS.choice),
      labels(names, { size: 13, bold: true }),
      actors([{ ...position, facing: step.heading }]),
    ];
    return [words.heading(step.heading), {
      size,
      window,
      labelling,
      axes: false,
      pixels: 37 * (2 * radius + 1),
      over,
    }] as const;
  });
  const hidden = steps[0].shares.filter(({ to }) => !shows(window, to)).length;
  const keys = [actorKey(words.tornado), outlineKey(words.share, COLOURS.choice)];
  return figure({
    title: words.patternTitle,
    subtitle: words.patternSummary,
    caption: hidden > 0 ? words.tooFar(hidden) : "",
    draw: boardPanels(panels, keys, 6),
  }, titles);
}

/** The order in which the tornado enters the cells of an N×N grid; of a large one, the middle.
 * @throws {InputError} for an even N. */
export function spiralDiagram(size: number, options: DiagramOptions = {}): Figure {
  const { labelling, titles } = figureOptions(options);
  const words = wordsFor(labelling);
  const span = expectSize(size) <= 11 ? size : 9;
  const last = span * span - 1;
  const spiral = new Route(size);
  const centre = spiral.start;
  const order = Array.from(
    spiral.visits(0, last),
    ({ step, position }) => ({
      ...position,
      text: `${step}`,
      colour: COLOURS.ink,
      halo: COLOURS.paper,
    }),
  );
  const over = [
    trail(spiral.corners(0, size > span ? last + 1 : last), { faint: true }),
    labels(order),
    actors([{ ...centre, facing: "left" }]),
  ];
  return figure({
    title: words.spiralTitle,
    subtitle: words.spiralSummary,
    caption: cropNote(span, size, labelling),
    draw: soleBoard({ size, window: focusOn(centre, span, size), labelling, pixels: 440, over }, [
      actorKey(words.tornado),
      lineKey(words.path, COLOURS.trail),
    ]),
  }, titles);
}

/** One step: the cells around it before, each share where it lands, and the same cells after.
 * @throws {InputError} for a step that the run lacks. */
export function scatterDiagram(run: Run, options: StepOptions = {}): Figure {
  run = expectRun(run);
  const { labelling, titles, step: number = 1 } = figureOptions(options, ["step"]);
  const words = wordsFor(labelling);
  const step = run.step(number);
  const { size } = run.scenario;
  const radius = Math.min(reachOf(run.rules.pattern), FARTHEST_DRAWN);
  const window = around(step.position, radius);
  const before = run.frame(step.step - 1);
  const after = run.frame(step.step);
  const inside = cellsOf(window).filter((cell) => isInside(cell, size));
  const max = Math.max(...inside.flatMap((cell) => [before.sand.at(cell), after.sand.at(cell)]));
  const shading = shadingOf(words.sand, max);
  const tornado = actors([{ ...step.position, facing: step.heading }]);
  const scene: Scene = {
    size,
    window,
    shading,
    labelling,
    pixels: 44 * (2 * radius + 1),
    over: [tornado],
  };
  const panels = [
    [words.before, { ...scene, grid: before.sand }] as const,
    [words.scatter, { ...scene, over: [...shareLayers(step), tornado] }] as const,
    [words.after, { ...scene, grid: after.sand }] as const,
  ];
  const hidden = step.shares.filter(({ to }) => !shows(window, to)).length;
  return figure({
    title: words.scatterTitle(step),
    subtitle: words.caption(step, after.lostSoFar),
    caption: hidden > 0 ? words.tooFar(hidden) : "",
    draw: boardPanels(panels, shareKeys(step, labelling), 10),
  }, titles);
}

export function shareKeys(step: Step, labelling: Labelling): Key[] {
  const words = wordsFor(labelling);
  const places = placesOf(step);
  return [
    actorKey(words.tornado),
    ...places.some(({ lost }) => !lost) ? [outlineKey(words.share, COLOURS.choice)] : [],
    ...places.some(({ lost }) => lost) ? [outlineKey(words.lost, COLOURS.alert, LOST_DASH)] : [],
  ];
}

export function shareLayers(step: Step): Layer[] {
  const places = placesOf(step);
  const lost = places.filter(({ lost }) => lost);
  const pile = {
    ...step.position,
    text: `${step.pile}`,
    short: shortText(step.pile),
    colour: COLOURS.actor,
  };
  const isCovered = places.some((place) => samePosition(place, pile));
  return [
    squares(lost, { fill: COLOURS.alert, fillOpacity: 0.07, inset: 2 }),
    outlines(lost, COLOURS.alert, LOST_DASH),
    outlines(places.filter(({ lost }) => !lost), COLOURS.choice),
    ...[
      labels(places.map((place) => ({ ...place, text: place.name, short: undefined })), {
        size: 10,
        lift: 0.2,
      }),
      labels(places, { bold: true, lift: -0.14 }),
      labels(isCovered ? [] : [pile], { size: 13, bold: true }),
    ].map(ifNumbered),
  ];
}

/** A label for each cell that gets sand. Under a custom pattern, several shares can meet in one. */
function placesOf({ shares, alpha }: Step): (Label & { name: string; lost: boolean })[] {
  const landings = [...shares.map((share) => ({ ...share, name: `${share.percent}%` })), {
    ...alpha,
    name: "α",
  }];
  const places = new Map(landings.map((landing) => [formatPosition(landing.to), landing]));
  return [...places.values()].map(({ to, lost }) => {
    const here = landings.filter((landing) => samePosition(landing.to, to));
    const name = here.map(({ name }) => name).join("+");
    return {
      ...to,
      lost,
      name,
      text: `${sandIn(here)}`,
      short: shortText(sandIn(here)),
      colour: lost ? COLOURS.alert : COLOURS.choice,
    };
  });
}
