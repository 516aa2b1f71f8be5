// The tips of the user's own Plot marks: those with a `title` channel, or with `tip`.
import type * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-format"
import { format as numberFormat } from "d3-format";
// @ts-types="@types/d3-time-format"
import { utcFormat } from "d3-time-format";
import { distinctTexts, shownText } from "../../table/shown.ts";
import { fractionOf, type Region, type TipLine } from "../svg/region.ts";

/** What Plot's types leave out of a channel. */
interface Channel {
  readonly value: ArrayLike<unknown>;
  readonly label?: string;
  readonly scale?: string | null;
  readonly defaultScale?: string;
  /** The channel that it was derived from; `null` if it has no value of the user's. */
  readonly source?: Channel | null;
  /** With a length, it is the far end of a stacked value. */
  readonly hint?: { readonly length?: boolean };
}

interface TippedMark {
  readonly ariaLabel?: string;
  readonly tip?: unknown;
  readonly clip?: unknown;
}

type Index = readonly number[] & { readonly fx?: unknown; readonly fy?: unknown };
type Scales = Record<
  string,
  ((value: unknown) => number) & { label?: string; bandwidth?(): number } | undefined
>;
type Values = Record<string, ArrayLike<number> | undefined> & { channels: Record<string, Channel> };

/** The arguments of a mark's `render`, which Plot calls once for each facet. */
type Rendering = readonly [Index, Scales, Values, Plot.Dimensions, Plot.Context];

/** More points than this would not fit in a figure's tips, so they are not even worded. */
const MOST_POINTS = 20_000;
const SOLID_MARKS = ["bar", "rect", "cell"];
/** Their shapes reach from x1 to x2, or from y1 to y2. The others answer at a point. */
const SPANNING_MARKS = [...SOLID_MARKS, "rule", "tick", "area"];
const UNSHOWN_CHANNELS = [
  "geometry",
  "contours",
  "polygon",
  "href",
  "src",
  "ariaLabel",
  "scales",
  "x1",
  "y1",
];

const renderings = new WeakMap<object, Map<TippedMark, Rendering[]>>();

/** Keeps what a mark was drawn from, if it has tips. */
export function noteRendering(mark: TippedMark, args: readonly unknown[]): void {
  const rendering = args as unknown as Rendering;
  const [index, , { channels }, , { ownerSVGElement: svg }] = rendering;
  if (!index || !(mark.tip || channels.title || mark.ariaLabel === "tip")) return;
  const marks = renderings.get(svg) ?? new Map();
  renderings.set(svg, marks.set(mark, [...marks.get(mark) ?? [], rendering]));
}

export function markTipsIn(svg: Element): (() => Region[]) | undefined {
  const marks = renderings.get(svg);
  const [width, height] = ["width", "height"].map((name) => Number(svg.getAttribute(name)));
  return marks && (() => [...marks].map(([mark, facets]) => regionOf(mark, facets, width, height)));
}

function regionOf(
  mark: TippedMark,
  facets: readonly Rendering[],
  width: number,
  height: number,
): Region {
  const box = [0, 0, width, height];
  if (facets.reduce((count, [index]) => count + index.length, 0) > MOST_POINTS) {
    return { box, tips: [], isTooLarge: true };
  }
  const points = facets.flatMap((facet) =>
    Array.from(facet[0], (i) => {
      const [[left, across], [top, down]] = [
        shownSpan(mark, facet, i, "x"),
        shownSpan(mark, facet, i, "y"),
      ];
      const sides = across || down ? [left, top, across, down] : [left, top];
      const spot = sides.map((length, side) => fractionOf(length, side % 2 ? height : width));
      return { spot, tip: tipOf(mark, facet, i) };
    })
  ).filter(({ spot, tip }) => tip.length > 0 && spot.every(Number.isFinite));
  const isSolid = SOLID_MARKS.includes(mark.ariaLabel!);
  const [spots, tips] = [points.map(({ spot }) => spot), points.map(({ tip }) => tip)];
  return { box, spots, tips, isSolid, handicap: isSolid ? 8 : 0 };
}

/** Where one of a mark's shapes starts along an axis, and how long it is, in pixels; NaN if it is cut off. */
function shownSpan(
  mark: TippedMark,
  rendering: Rendering,
  i: number,
  axis: "x" | "y",
): [start: number, length: number] {
  const [index, scales, , { width, height, ...margins }, context] = rendering;
  const frame = axis === "x"
    ? [margins.marginLeft, width - margins.marginRight]
    : [margins.marginTop, height - margins.marginBottom];
  const [least, most] = mark.clip ?? context.clip ? frame : [0, axis === "x" ? width : height];
  const ends = endsOf(mark, rendering, i, axis, frame);
  const [start, end] = [Math.max(least, Math.min(...ends)), Math.min(most, Math.max(...ends))];
  const facet = scales[`f${axis}`]?.(index[`f${axis}`]);
  const shift = facet === undefined ? 0 : facet - frame[0];
  return start <= end + 0.5 ? [shift + start, Math.max(0, end - start)] : [NaN, 0];
}

function endsOf(
  { ariaLabel = "" }: TippedMark,
  [, scales, values, , context]: Rendering,
  i: number,
  axis: "x" | "y",
  [near, far]: readonly number[],
): number[] {
  const [at, first, second] = ["", "1", "2"].map((end) => values[axis + end]?.[i]);
  const band = scales[axis]?.bandwidth?.() ?? 0;
  const point = at ?? second ?? first;
  if (point === undefined) {
    // Nested contours have no point that is one's own.
    if (values.contours) return [NaN];
    const shape = values.geometry?.[i] as never;
    if (shape) return [context.path().centroid(shape)[axis === "x" ? 0 : 1]];
    return SPANNING_MARKS.includes(ariaLabel) ? [near, far] : [(near + far) / 2];
  }
  if (!SPANNING_MARKS.includes(ariaLabel)) return [point + band / 2];
  const ends = first === undefined ? [point] : [first, second ?? first];
  return ariaLabel === "rule" || ariaLabel === "area"
    ? ends.map((end) => end + band / 2)
    : [Math.min(...ends), Math.max(...ends) + band];
}

function tipOf(
  { tip }: TippedMark,
  [index, scales, values]: Rendering,
  i: number,
): TipLine[] {
  const sourceOf = (name: string): Channel | undefined => {
    let channel = values.channels[name];
    while (channel?.source) channel = channel.source;
    const isLiteral = !channel?.scale && channel?.defaultScale;
    return channel?.source === null || isLiteral ? undefined : channel;
  };
  const formats: Record<string, unknown> = Object(tip).format ?? {};
  const textOf = (name: string, value: unknown, channel?: Channel): string => {
    const format = formats[name] ?? formats[name.replace(/(?<=^[xy])[12]$/, "")];
    if (typeof format === "function") return String(format(value, i));
    if (typeof format === "string") {
      return value instanceof Date ? utcFormat(format)(value) : numberFormat(format)(Number(value));
    }
    return (channel ? textsIn(channel) : shownText)(value).replace(
      /^([-\d]{10})T00:00:00\.000Z$/,
      "$1",
    );
  };
  if (values.channels.title) {
    const title = textOf("title", values.channels.title.value[i], values.channels.title);
    return title ? title.split("\n") : [];
  }
  const lines = Object.keys(values.channels).flatMap((name): TipLine[] => {
    const channel = sourceOf(name);
    const axis = name.match(/^[xy](?=[12]$)/)?.[0];
    const isAloneAtItsEnd = axis && !sourceOf(`${axis}2`);
    const isHidden = [name, axis ?? name].some((key) => key in formats && !formats[key]);
    if (!channel || isHidden || (UNSHOWN_CHANNELS.includes(name) && !isAloneAtItsEnd)) return [];
    const first = axis && name.endsWith("2") ? sourceOf(`${axis}1`) : undefined;
    const [value, start] = [channel.value[i], first?.value[i]];
    if ((value ?? undefined) === undefined) return [];
    const text = start === undefined
      ? textOf(name, value, channel)
      : channel.hint?.length
      ? textOf(name, Number(value) - Number(start), lengthsOf(first!, channel))
      : `${textOf(name, start, first)} – ${textOf(name, value, channel)}`;
    const line = `${scales[channel.scale ?? ""]?.label ?? channel.label ?? axis ?? name}: ${text}`;
    return [channel.scale === "color" ? [line, `${values[name]?.[i]}`] : line];
  });
  const facets = (["fx", "fy"] as const).filter((name) => scales[name])
    .map((name) => `${scales[name]!.label ?? name}: ${textOf(name, index[name])}`);
  return [...lines, ...facets];
}

const lengths = new WeakMap<Channel, Channel>();

/** The stacked values themselves, from the channels of their two ends. */
function lengthsOf(starts: Channel, ends: Channel): Channel {
  if (!lengths.has(ends)) {
    lengths.set(ends, {
      value: Array.from(ends.value, (end, i) => Number(end) - Number(starts.value[i])),
    });
  }
  return lengths.get(ends)!;
}

/** Kept by the channel's values, which a figure's layouts share. */
const texts = new WeakMap<object, (value: unknown) => string>();

function textsIn({ value }: Channel): (value: unknown) => string {
  return texts.get(value) ?? texts.set(value, distinctTexts(Array.from(value))).get(value)!;
}
