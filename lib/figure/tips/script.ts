// The script that goes beside a figure's image, with all that its tips can say.
import { toBase64 } from "@exodus/bytes/base64.js";
import { strToU8, zlibSync } from "fflate";
import { warn } from "../../base/warn.ts";
import type { Image } from "../svg/image_html.ts";
import { answerPointer, type PackedTips } from "./answer.ts";
import type { Region } from "../svg/region.ts";
import { tipBox } from "./tip_box.ts";

const MOST_BYTES = 100_000 - 100;

export function tipsScript(wide: Image, narrow: Image | undefined): string {
  const images = narrow ? [wide, narrow] : [wide];
  const all = images.map(({ tips }) => tips?.() ?? []);
  // Both layouts have the same regions in the same order, so a region is left out of both by its place.
  const bySize = all[0].map((region, place) => ({ region, place }))
    .filter(({ region }) => !region.isTooLarge && region.tips.length > 0)
    .sort((a, b) => a.region.tips.length - b.region.tips.length).map(({ place }) => place);
  const scriptWith = (count: number): string => {
    if (count === 0) return "";
    const kept = bySize.slice(0, count);
    const packed = pack(
      images,
      all.map((regions) => regions.filter((_, place) => kept.includes(place))),
    );
    return `<script>(${compact(answerPointer)})((${compact(tipBox)})(), "${packed}")</script>`;
  };
  let count = bySize.length;
  let script = scriptWith(count);
  while (script.length > MOST_BYTES) {
    count = Math.min(count - 1, Math.ceil(count * MOST_BYTES / script.length));
    script = scriptWith(count);
  }
  if (count < bySize.length || all[0].some(({ isTooLarge }) => isTooLarge)) {
    warn(
      "left out the tips of a mark or a panel that has too many points: a figure's tips may take 100 KB",
    );
  }
  return script;
}

function pack(images: readonly Image[], regions: readonly (readonly Region[])[]): string {
  const places = new Map<string, number>();
  const placeOf = (list: unknown): number => {
    const json = JSON.stringify(list);
    return places.get(json) ?? places.set(json, places.size).size - 1;
  };
  const layouts: PackedTips["layouts"] = images.map(({ width }, i) => ({
    width,
    regions: regions[i].map(({ spots, tips, ...rest }) => (
      { ...rest, spots: spots && placeOf(spots), tips: placeOf(tips) }
    )),
  }));
  const json = `{"layouts":${JSON.stringify(layouts)},"lists":[${[...places.keys()].join()}]}`;
  return toBase64(zlibSync(strToU8(json)));
}

/** A function's source without its comments and indents. Each figure of a notebook carries a copy. */
function compact(source: (...args: never[]) => unknown): string {
  return `${source}`.replace(/\n\s*(?:\/\/.*\n\s*)*/g, " ");
}
