/// <reference lib="dom" />
// In a small chart, an axis's text that has no room is left out.
import { textWidth } from "../svg/drawing.ts";

type Box = readonly [left: number, top: number, right: number, bottom: number];

interface Place {
  /** What no other text may overlap. */
  readonly box: Box;
  /** How far the text reaches. */
  readonly ends: readonly [left: number, right: number, bottom: number];
}

const FONT_SIZE = 12;
/** `textWidth` guesses high, so texts whose guessed widths only just meet do not touch. */
const TRUE_WIDTH = 0.94;
const LEAST_GAP = 4;

/** Removes each tick's label and axis's name that would lie on an earlier one, or outside the chart. */
export function removeCollisions(svg: Element): void {
  const [width, height] = ["width", "height"].map((name) => Number(svg.getAttribute(name)));
  const kept: Box[] = [];
  const texts = ["tick label", "label"].flatMap((
    part,
  ) => [...svg.querySelectorAll(`[aria-label$="-axis ${part}"] text`)]);
  for (const text of texts.filter(({ textContent }) => textContent)) {
    const isOutside = ({ ends: [left, right, bottom] }: Place): boolean =>
      left < -LEAST_GAP || right > width + 2 * LEAST_GAP || bottom > height + LEAST_GAP;
    let place = placeOf(text);
    // A long name on a tick loses its end, which is better than losing the name. A number must stay whole.
    const isName = /\p{L}.*\p{L}/u.test(text.textContent!) &&
      text.closest("[aria-label$='tick label']");
    while (isName && isOutside(place) && [...text.textContent!].length > 3) {
      text.textContent = [...text.textContent!].slice(0, -2).join("") + "…";
      place = placeOf(text);
    }
    const { box } = place;
    if (isOutside(place) || kept.some((other) => overlap(box, other))) text.remove();
    else kept.push(box);
  }
}

function overlap(a: Box, b: Box): boolean {
  return a[0] < b[2] + LEAST_GAP && b[0] < a[2] + LEAST_GAP && a[1] < b[3] && b[1] < a[3];
}

export function anchorOf(text: Element): string {
  return text.getAttribute("text-anchor") || anchorOf(text.parentElement!);
}

function linesOf(text: Element): Element[] {
  return text.firstElementChild ? [...text.children] : [text];
}

export function labelWidth(text: Element, size: number): number {
  return Math.max(...linesOf(text).map(({ textContent }) => textWidth(textContent ?? "", size)));
}

function placeOf(text: Element): Place {
  let [x, y] = [0, 0];
  for (let node: Element | null = text; node; node = node.parentElement) {
    const [, dx = 0, dy = 0] = node.getAttribute("transform")?.match(/translate\((.+?),(.+?)\)/) ??
      [];
    // Plot puts each facet in an SVG of its own, or in a group.
    const isFacet = node.localName === "svg";
    x += Number(dx) + (isFacet ? Number(node.getAttribute("x")) : 0);
    y += Number(dy) + (isFacet ? Number(node.getAttribute("y")) : 0);
  }
  const lines = linesOf(text);
  const length = TRUE_WIDTH * labelWidth(text, FONT_SIZE);
  const height = lines.length * FONT_SIZE;
  const before = { start: 0, middle: length / 2 }[anchorOf(text)] ?? length;
  const degrees = Number(text.getAttribute("transform")?.match(/rotate\((.+?)\)/)?.[1] ?? 0);
  const upright = (box: Box): Place => ({ box, ends: [box[0], box[2], box[3]] });
  if (Math.abs(degrees) === 90) {
    return upright([x - height / 2, y - length / 2, x + height / 2, y + length / 2]);
  }
  if (degrees !== 0) {
    // Slanted labels are parallel, so they collide only if their anchors are too close.
    const [sine, cosine] = [Math.sin, Math.cos].map((part) =>
      Math.abs(part(degrees * Math.PI / 180))
    );
    const half = height / sine / 2 - LEAST_GAP / 2;
    const ends = [
      x - before * cosine,
      x + (length - before) * cosine,
      y + length * sine + height,
    ] as const;
    return { box: [x - half, y, x + half, y + height], ends };
  }
  // The first line's baseline is this many ems below the anchor.
  const baseline = parseFloat(lines[0].getAttribute("y") ?? text.getAttribute("y") ?? "0");
  const top = y + (baseline - 0.85) * FONT_SIZE;
  return upright([x - before, top, x - before + length, top + height]);
}
