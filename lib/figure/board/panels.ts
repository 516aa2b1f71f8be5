// Boards laid out for a page, and for a phone.
import type * as Plot from "@observablehq/plot";
import { COLOURS } from "../../display/theme.ts";
import type { Labelling } from "../options.ts";
import {
  type Drawing,
  flow,
  type Layouts,
  moved,
  PAGE_WIDTH,
  PHONE_WIDTH,
  stack,
  text,
} from "../svg/drawing.ts";
import { isRepeatable } from "../user_marks.ts";
import { FIGURE_WORDS } from "../words.ts";
import { BOARD_ROOM, drawBoard, type Scene, SMALLEST_NUMBERED_CELL } from "./board.ts";
import { spanOf } from "./window.ts";

/** Numbered cells stay numbered on a phone, even if the board must then scroll. */
function forPhone(scene: Scene): Scene {
  const { size, columns = size, window, room = BOARD_ROOM } = scene;
  const span = window ? spanOf(window) : Math.max(size, columns);
  const least = room / span >= SMALLEST_NUMBERED_CELL ? SMALLEST_NUMBERED_CELL * span : 0;
  return { ...scene, room: Math.min(room, Math.max(least, PHONE_WIDTH - 60)) };
}

/** One board, under the user's Plot options. Its cells stay square, so it goes by `width` alone. */
export function soleBoard(
  scene: Scene,
  { width, color, ...asked }: Plot.PlotOptions = {},
): Layouts {
  const sized = width ? { ...scene, room: Math.max(20, width - 80) } : scene;
  // A scheme is for the cells, unless the user's marks have colours to show too.
  const options = asked.marks ? { ...asked, color } : asked;
  return {
    body: drawBoard(sized, options),
    narrow: width || !isRepeatable(asked) ? undefined : () => drawBoard(forPhone(sized), options),
  };
}

/** A board for a player. Both layouts are drawn at once, so that no frame keeps its grid alive. */
export function frameLayouts(scene: Scene): Layouts {
  const draw = (scene: Scene): Drawing => ({ ...drawBoard(scene), element: undefined });
  const body = draw(scene);
  return { body, narrow: constant(body.width > PHONE_WIDTH ? draw(forPhone(scene)) : body) };
}

function constant<T>(value: T): () => T {
  return () => value;
}

/** One of several boards in a figure, under its own heading. */
export interface Panel {
  readonly heading: string;
  readonly scene: Scene;
  readonly colour: string;
}

export function panel(heading: string, scene: Scene, colour: string = COLOURS.ink): Panel {
  return { heading, scene, colour };
}

export function panelRows(panels: readonly Panel[], gap: number): Layouts {
  const draw = ({ heading, scene, colour }: Panel): Drawing => {
    const board = drawBoard(scene);
    const title = text(heading, { size: 13, bold: true, colour, wrap: board.width });
    return stack([moved(title, scene.axes === false ? 6 : 0, 0), board], 2);
  };
  const drawings = panels.map(draw);
  const narrow = (): Drawing => {
    const fitted = panels.map((panel, i) =>
      drawings[i].width <= PHONE_WIDTH
        ? drawings[i]
        : draw({ ...panel, scene: forPhone(panel.scene) })
    );
    return flow(fitted, gap, PHONE_WIDTH);
  };
  return { body: flow(drawings, gap, PAGE_WIDTH), narrow };
}

export function cropNote(span: number, size: number, { lang }: Labelling): string {
  return span < size ? FIGURE_WORDS[lang].cropped(size) : "";
}
