// Several drawings in rows and columns, each under its heading.
import { COLOURS } from "../display/theme.ts";
import type { Draw } from "./description.ts";
import { type Drawing, flow, moved, PAGE_WIDTH, stack, text } from "./svg/drawing.ts";

export interface Panel {
  readonly heading: string;
  readonly colour?: string;
  readonly indent?: number;
  readonly draw: Draw;
}

export function arranged(panels: readonly Panel[], gap: number): Draw {
  const naturals = panels.map(({ draw }) => draw({}));
  return ({ width = PAGE_WIDTH }) => {
    const drawings = panels.map(
      ({ heading, colour = COLOURS.ink, indent = 0, draw }, i): Drawing => {
        const { body } = naturals[i].body.width <= width ? naturals[i] : draw({ width });
        const title = text(heading, { size: 13, bold: true, colour, wrap: body.width });
        return stack([moved(title, indent, 0), body], 2);
      },
    );
    return { body: flow(drawings, gap, width), keys: naturals[0].keys };
  };
}
