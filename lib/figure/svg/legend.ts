import { escapeMarkup } from "../../base/markup.ts";
import { COLOURS } from "../../display/theme.ts";
import { type Drawing, flow, moved, PHONE_WIDTH, text } from "./drawing.ts";

export function keyEntry(swatch: Drawing, label: string): Drawing {
  return flow([swatch, text(label || " ", { wrap: PHONE_WIDTH - 40 })], 6);
}

function entry(width: number, markup: string, label: string): Drawing {
  return keyEntry({ width, height: 16, markup }, label);
}

export function lineKey(label: string, colour: string, dash = "none"): Drawing {
  return entry(
    26,
    `<path d="M0 8H26" stroke="${escapeMarkup(colour)}" ` +
      `stroke-width="2.5" stroke-dasharray="${dash}"/>`,
    label,
  );
}

export function fillKey(label: string, colour: string): Drawing {
  return entry(
    14,
    `<rect y="1" width="14" height="14" rx="2" fill="${escapeMarkup(colour)}"/>`,
    label,
  );
}

export function outlineKey(label: string, colour: string, dash = "none"): Drawing {
  const stroke = `stroke="${escapeMarkup(colour)}" stroke-width="2" stroke-dasharray="${dash}"`;
  return entry(
    14,
    `<rect x="1" y="2" width="12" height="12" rx="2" fill="none" ${stroke}/>`,
    label,
  );
}

export function actorKey(label: string, hasFacing = true): Drawing {
  const shapes = `<circle cx="6" cy="8" r="6"/>${hasFacing ? '<path d="M13 4L19 8L13 12Z"/>' : ""}`;
  return entry(hasFacing ? 19 : 12, `<g fill="${COLOURS.actor}">${shapes}</g>`, label);
}

export function rampKey(
  label: string,
  colours: readonly string[],
  low: string,
  high: string,
): Drawing {
  const shades = colours.map((fill, i) =>
    `<rect x="${4 * i}" y="2" width="4" height="12" fill="${fill}"/>`
  );
  const width = 4 * colours.length;
  const frame = `<rect y="2" width="${width}" height="12" fill="none" stroke="${COLOURS.rule}"/>`;
  const bar = {
    width,
    height: 16,
    markup: `<g shape-rendering="crispEdges">${shades.join("")}${frame}</g>`,
  };
  const faint = { colour: COLOURS.faint };
  return flow([
    text(label, { wrap: PHONE_WIDTH / 2 }),
    moved(text(low, faint), 2, 0),
    bar,
    text(high, faint),
  ], 5);
}
