// The shades of a heatmap, whose numbers may be negative.
// @ts-types="@types/d3-array"
import { extent } from "d3-array";
import { expectOneOf, refuse } from "../../base/expect.ts";
import { BOARD_PALETTE, COLOURS, SHADES } from "../../display/theme.ts";
import { amountScale, type Scale, sharedExtent } from "../scales.ts";
import type { Settings } from "../settings.ts";
import type { Key } from "../svg/legend.ts";
import { endText, rampOf, SCALE_TYPES, stretched } from "./paint.ts";

const BLUES = ["#08519c", "#ffffff"];

interface Shades {
  readonly ramp: readonly string[];
  shadeOf(value: number): number;
}

/** The scale of some numbers, and their shades and key on the scales that panels share. */
export function shadesFor(
  values: Iterable<number>,
  label: string,
  color: Settings["color"],
  { startsAtZero }: { startsAtZero: boolean },
): { scale: Scale; on(shared?: readonly Scale[]): Shades & { key: Key } } {
  const given = color?.domain && [...color.domain];
  if (given && !(given.length === 2 && given[0] < given[1])) {
    refuse("color.domain to be two numbers, smaller first", given);
  }
  const [least = 0, most = 0] = given ?? extent(values);
  const scale = amountScale(label, least, most);
  const on = (shared?: readonly Scale[]): Shades & { key: Key } => {
    const [low, high] = sharedExtent(scale, shared);
    const reach = Math.max(-low, high) || 1;
    const diverges = low < 0 || (!startsAtZero && color?.type === "diverging");
    const domain = given ?? [diverges ? -reach : startsAtZero || low === high ? 0 : low, reach];
    const { ramp, shadeOf } = shadesOver(domain, color);
    // Where shades need not start at 0, a white cell would look like one that has no value.
    const palest = !startsAtZero && ramp[0] === COLOURS.paper ? 1 : 0;
    const colours = ramp.slice(palest).filter((_, i) => ramp.length <= SHADES + 1 || i % 2 === 0);
    const key = { kind: "ramp", label, colours, ends: domain.map(endText) } as const;
    return { ramp, key, shadeOf: (value) => Math.max(palest, shadeOf(value)) };
  };
  return { scale, on };
}

/** The colours over a domain, and each value's place among them. A domain on both sides of 0 diverges from it. */
function shadesOver([low, high]: readonly number[], color: Settings["color"]): Shades {
  const type = expectOneOf(color?.type ?? "linear", "a heatmap's color.type", SCALE_TYPES);
  const warm = BOARD_PALETTE.slice(1);
  const own = low < 0 && high > 0
    ? [...rampOf({ range: BLUES }, SHADES + 1, [])!.slice(0, -1), ...warm]
    : warm;
  const stretch = (value: number): number => stretched(value, type);
  // Rounding away from 0 keeps a small value apart from none.
  const shadeOf = (value: number): number => {
    if (own === warm) {
      return Math.ceil(SHADES * (stretch(value) - stretch(low)) / (stretch(high) - stretch(low)));
    }
    return SHADES +
      Math.sign(value) * Math.ceil(SHADES * stretch(value) / stretch(value < 0 ? low : high));
  };
  return {
    ramp: rampOf(color, own.length, own) ?? own,
    shadeOf: (value) => Math.max(0, Math.min(own.length - 1, shadeOf(value))),
  };
}
