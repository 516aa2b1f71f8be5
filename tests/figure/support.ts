import { DOMParser } from "linkedom";
import { strFromU8, strToU8, unzlibSync } from "fflate";
import { htmlOf } from "../support.ts";

export const parsed = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml");
export const textsOf = ({ svg }) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

/** The SVGs that Plot drew, one for each chart or board. */
export const plotsOf = ({ svg }) => [...parsed(svg).querySelectorAll("svg[class^=plot-]")];

export const ticksOf = (plot, axis) =>
  [...plot.querySelectorAll(`[aria-label="${axis}-axis tick label"] text`)].map((text) =>
    text.textContent
  );

/** Where an element's origin, or another of its points, is in the whole figure. */
export function originOf(element, x = 0, y = 0) {
  for (let node = element; node; node = node.parentElement) {
    const [, dx = 0, dy = 0] = node.getAttribute("transform")?.match(/translate\((.+?),(.+?)\)/) ??
      [];
    const zoom = node.getAttribute("transform")?.match(/scale\((.+?)\)/)?.[1] ?? 1;
    [x, y] = [x * zoom + Number(dx), y * zoom + Number(dy)];
    // Plot puts each facet in an SVG of its own.
    if (node.localName === "svg") {
      [x, y] = [x + Number(node.getAttribute("x")), y + Number(node.getAttribute("y"))];
    }
  }
  return [x, y];
}

export async function packedTipsOf(figure) {
  const [, packed] = (await htmlOf(figure)).match(/"([\w+/=]+)"\)<\/script>/) ?? [];
  return packed ? JSON.parse(strFromU8(unzlibSync(strToU8(atob(packed), true)))) : { layouts: [] };
}

/** For a page and for a phone: the lines of each tip of each region, without their colours. */
export async function tipsOf(figure) {
  const { layouts, lists } = await packedTipsOf(figure);
  return layouts.map(({ regions }) =>
    regions.map(({ tips }) => lists[tips].map((lines) => lines.map((line) => [line].flat()[0])))
  );
}
