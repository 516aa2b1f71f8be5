// resvg 2.6 crashes on a layer that lies far outside the picture, as a mark does after a zoom.
// A layer is anything with an opacity, a clip, a mask, a filter or a blend mode, and each marker.
import { DOMParser } from "linkedom";
import { sizeOf } from "../svg/drawing.ts";

const LAYER_ATTRIBUTES = ["opacity", "clip-path", "mask", "filter", "style"];

/** The same picture, in which each far layer also holds an invisible speck at its chart's origin. */
export function withLayersInReach(svg: string): string {
  const document = new DOMParser().parseFromString(svg, "image/svg+xml") as unknown as Document;
  const near = Math.min(...sizeOf(svg));
  for (const marker of document.querySelectorAll("marker")) {
    marker.setAttribute("overflow", "visible");
  }
  for (
    const layer of document.querySelectorAll(LAYER_ATTRIBUTES.map((name) => `[${name}]`).join())
  ) {
    const markup = layer.outerHTML.replace(/#\w+/g, "");
    const isFar = markup.match(/(?<![.\d])\d+/g)?.some((number) => Number(number) > near);
    if (!isFar || ["svg", "tspan", "stop"].includes(layer.localName)) continue;
    // The layer moves to a group round the element, since only a group can hold the speck.
    const group = document.createElement("g");
    for (const name of LAYER_ATTRIBUTES.filter((name) => layer.hasAttribute(name))) {
      group.setAttribute(name, layer.getAttribute(name)!);
      layer.removeAttribute(name);
    }
    group.innerHTML = '<path d="M0 0h1v1z" fill="#000" fill-opacity="0" stroke="none"/>';
    layer.replaceWith(group);
    group.append(layer);
  }
  return document.documentElement.outerHTML;
}
