// Scenes as figures, which can be drawn at any size.
import type { Draw } from "../description.ts";
import { dependsOnSize } from "../marks/user_marks.ts";
import type { Labelling } from "../options.ts";
import { arranged } from "../panels/arrange.ts";
import { NO_SETTINGS } from "../settings.ts";
import type { Key } from "../svg/legend.ts";
import { FIGURE_WORDS } from "../words.ts";
import { BOARD_PIXELS, drawBoard, type Scene, SMALLEST_NUMBERED_CELL } from "./board.ts";
import { spanOf } from "./window.ts";

/** About the margins of a board whose user gave none. */
const USUAL = { left: 36, right: 8 };

/** Numbered cells stay numbered on a phone, even if the board must then scroll. */
function narrowed(scene: Scene, width: number): Scene {
  const { size, columns = size, window, pixels = BOARD_PIXELS } = scene;
  const span = window ? spanOf(window) : Math.max(size, columns);
  const least = pixels / span >= SMALLEST_NUMBERED_CELL ? SMALLEST_NUMBERED_CELL * span : 0;
  return { ...scene, pixels: Math.min(pixels, Math.max(least, width - 60)) };
}

/**
 * One board, whose legend has its shading's key and then `keys`. Its cells stay square, so it goes by
 * the user's `width` alone.
 */
export function soleBoard(given: Scene, keys: readonly Key[], settings = NO_SETTINGS): Draw {
  const { width: ownWidth, marginLeft = USUAL.left, marginRight = USUAL.right } = settings.sizes;
  const extra = marginLeft + marginRight - USUAL.left - USUAL.right;
  return ({ width, height, isPhone, scales }) => {
    const shading = given.shading?.sharedWith(scales);
    const whole = { ...given, shading };
    const scene = ownWidth ? { ...whole, pixels: Math.max(20, ownWidth - extra - 80) } : whole;
    const sized = !width
      ? scene
      : isPhone
      ? narrowed(scene, width - extra)
      : { ...scene, fit: { width, height } };
    return {
      ...drawBoard(sized, settings),
      keys: settings.legend === false ? [] : [...shading?.keys ?? [], ...keys],
      shape: "fixed",
      scales: shading && [shading.scale],
      keepsWidth: Boolean(ownWidth) || dependsOnSize(settings.marks),
    };
  };
}

export type BoardPanel<Shown = Scene> = readonly [heading: string, scene: Shown, colour?: string];

/** Several boards with one legend, each under its own heading. */
export function boardPanels(
  boards: readonly BoardPanel[],
  keys: readonly Key[],
  gap: number,
): Draw {
  const panels = boards.map(([heading, scene, colour]) => {
    const draw = soleBoard(scene, keys);
    return { heading, colour, indent: scene.axes === false ? 6 : 0, draw, natural: draw({}) };
  });
  return arranged(panels, { gap });
}

export function cropNote(span: number, size: number, { lang }: Labelling): string {
  return span < size ? FIGURE_WORDS[lang].cropped(size) : "";
}
