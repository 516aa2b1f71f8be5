// A figure is a description, which can be drawn again in any space.
import { type Drawing, PHONE_WIDTH } from "./svg/drawing.ts";
import type { Key } from "./svg/legend.ts";

export interface Titles {
  readonly title?: string;
  readonly subtitle?: string;
  readonly caption?: string;
  readonly fontSize?: number;
}

export interface Description extends Titles {
  readonly draw: Draw;
}

export type Draw = (space: Space) => Drawn;

/** What a figure's body has to fit. Without a width, it takes its own size. */
export interface Space {
  readonly width?: number;
}

export const PHONE: Space = { width: PHONE_WIDTH };

export interface Drawn {
  readonly body: Drawing;
  readonly keys: readonly Key[];
  /** Whether a phone gets this drawing too, and scrolls it. */
  readonly keepsWidth?: boolean;
}
