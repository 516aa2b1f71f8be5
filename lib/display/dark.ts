// How a figure looks on a dark page, and the ink that can be read on a colour in both themes.
import { COLOURS } from "./theme.ts";

const CONTRAST = 0.82;
const BRIGHTNESS = 1.1;

/** A CSS filter that turns a figure dark and keeps its hues. The figure itself stays light, as it is saved. */
export const DARKENED =
  `invert(1) hue-rotate(180deg) contrast(${CONTRAST}) brightness(${BRIGHTNESS})`;

/** Red, green and blue, from 0 to 1. */
type Rgb = readonly number[];

/** WCAG asks for 4.5, and a browser's rounding can cost a little. */
const LEAST_CONTRAST = 4.6;

export interface Ink {
  readonly ink: string;
  /** What has to lie directly behind the text: the fill itself, or a tint of it. */
  readonly backing: string;
}

const inks = new Map<string, Ink>();

/** On a middle shade no ink has enough contrast in both themes, so the text gets a slightly lighter or darker backing. */
export function inkOn(fill: string): Ink {
  for (let tint = 0; !inks.has(fill); tint += 0.02) {
    for (const [ink, away] of [[COLOURS.ink, 1], ["#000000", 1], [COLOURS.paper, 0]] as const) {
      // Darkening the strongest part least keeps the hue from turning grey.
      const backing = hexOf(
        rgbOf(fill).map((part) =>
          part + Math.min(1, away ? tint : tint * (1.2 - part)) * (away - part)
        ),
      );
      if (!inks.has(fill) && leastContrast(ink, backing) >= LEAST_CONTRAST) {
        inks.set(fill, { ink, backing });
      }
    }
  }
  return inks.get(fill)!;
}

/** WCAG's contrast ratio of two #rrggbb colours, in whichever theme it is lower. */
function leastContrast(...colours: string[]): number {
  const light = colours.map(rgbOf);
  return Math.min(...[light, light.map(darkened)].map((pair) => {
    const [a, b] = pair.map((rgb) => luminanceOf(rgb) + 0.05);
    return Math.max(a / b, b / a);
  }));
}

/** What DARKENED makes of a colour, by the formulas of CSS's filter functions. */
function darkened(rgb: Rgb): Rgb {
  const clamp = (part: number): number => Math.max(0, Math.min(1, part));
  const inverted = rgb.map((part) => 1 - part);
  const grey = 0.213 * inverted[0] + 0.715 * inverted[1] + 0.072 * inverted[2];
  return inverted.map((part) =>
    clamp(BRIGHTNESS * (CONTRAST * (clamp(2 * grey - part) - 0.5) + 0.5))
  );
}

function luminanceOf(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((part) =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function rgbOf(hex: string): Rgb {
  return hex.match(/\w\w/g)!.map((pair) => parseInt(pair, 16) / 255);
}

function hexOf(rgb: Rgb): string {
  return `#${rgb.map((part) => Math.round(255 * part).toString(16).padStart(2, "0")).join("")}`;
}
