// The robots and the tornado, on a board.
import * as Plot from "@observablehq/plot";
import { type Ink, inkOn } from "../../display/dark.ts";
import { COLOURS } from "../../display/theme.ts";
import { FORWARD, type Heading, type Position, shift } from "../../grid/geometry.ts";
import { type Layer, SMALLEST_FONT, XY } from "./layers.ts";
import { shows } from "./window.ts";

/** A robot or the tornado. */
export interface Actor extends Position {
  readonly facing?: Heading;
  readonly name?: string;
  readonly colour?: string;
}

const DEGREES: Readonly<Record<Heading, number>> = { up: 0, right: 90, down: 180, left: 270 };
const BADGE_RADIUS = 7;

/** On a numbered cell, a ring along its rim, with the name at its corner, so that both leave the number clear. On a smaller cell, a disc. */
export function actors(all: readonly Actor[]): Layer {
  return ({ window, cell, numbered }) => {
    const shown = all.filter((actor) => shows(window, actor));
    if (shown.length === 0) return null;
    const colour = constantOr(shown, ({ colour = COLOURS.actor }) => colour);
    const badgeRadius = shown.some(({ name = "" }) => name.length > 2) ? 10.5 : 7.5;
    // A disc that is larger than its cell would run into its neighbour's, so it then has no number.
    const isSmall = !numbered && (all.length > 1 || Boolean(all[0]?.name)) &&
      2 * badgeRadius > cell;
    const r = numbered
      ? cell / 2 - 1 - Math.max(0, cell - 34) / 8
      : isSmall
      ? Math.max(2.5, cell * 0.45)
      : Math.max(badgeRadius, cell * 0.42);
    const pointerSize = numbered ? Math.min(4.6, cell / 10) : isSmall ? r / 2 : 3.6;
    const reach = r + (numbered ? pointerSize - 3 : isSmall ? 1 : 2);
    const pointers = shown.flatMap((actor) =>
      actor.facing
        ? [{
          ...actor,
          ...shift(actor, FORWARD[actor.facing], reach / cell),
          degrees: DEGREES[actor.facing],
        }]
        : []
    );
    const names = shown.filter(({ name }) => name && !isSmall);
    const corner = -Math.max(cell / 2 - BADGE_RADIUS + 1, 13);
    const badge = numbered ? { dx: corner, dy: corner } : {};
    const inks = (part: keyof Ink): Plot.ChannelValueSpec =>
      constantOr(shown, ({ colour = COLOURS.actor }) => inkOn(colour)[part]);
    const edged = { ...XY, stroke: COLOURS.paper, strokeWidth: 1 };
    // A name of three digits or more gets a longer badge, which grows along the top of its cell.
    const lengthOf = ({ name = "" }: Actor): number => 6 * Math.max(0, name.length - 2) / cell;
    const arrows = Plot.dot(pointers, {
      ...edged,
      fill: colour,
      symbol: "triangle",
      r: pointerSize,
      rotate: "degrees",
      strokeWidth: 0.75,
    });
    return [
      // A white edge keeps the ring visible on dark cells.
      numbered
        ? Plot.dot(shown, {
          ...XY,
          r,
          stroke: COLOURS.paper,
          strokeWidth: Math.min(4.5, cell / 10),
        })
        : null,
      numbered ? null : arrows,
      Plot.dot(
        shown,
        numbered
          ? { ...XY, r, stroke: colour, strokeWidth: Math.min(2.5, cell / 15) }
          : { ...edged, r, fill: isSmall ? colour : inks("backing") },
      ),
      // Above the rings, so that a neighbour's ring does not hide it.
      numbered ? arrows : null,
      numbered && names.length > 0
        ? Plot.rect(names, {
          x1: ({ column }: Actor) => column - BADGE_RADIUS / cell,
          x2: (actor: Actor) => actor.column + BADGE_RADIUS / cell + lengthOf(actor),
          y1: ({ row }: Actor) => row - BADGE_RADIUS / cell,
          y2: ({ row }: Actor) => row + BADGE_RADIUS / cell,
          ...badge,
          rx: BADGE_RADIUS,
          fill: inks("backing"),
          stroke: COLOURS.paper,
          strokeWidth: 0.75,
        })
        : null,
      Plot.text(names, {
        x: (actor: Actor) => actor.column + (numbered ? lengthOf(actor) / 2 : 0),
        y: "row",
        ...badge,
        text: "name",
        fill: inks("ink"),
        fontSize: SMALLEST_FONT,
        fontWeight: 700,
      }),
    ];
  };
}

/** One colour if all actors have it, which keeps the SVG small. Plot would put a function's colours on the user's colour scale. */
function constantOr(
  all: readonly Actor[],
  colourOf: (actor: Actor) => string,
): Plot.ChannelValueSpec {
  const [first, ...others] = new Set(all.map(colourOf));
  return others.length === 0 ? first : { value: colourOf, scale: null };
}
