// @ts-types="@types/culori"
import { rgb } from "culori";
// linkedom/worker loads sooner, but it cannot hold the nodes that a user's mark makes with linkedom.
import { DOMParser } from "linkedom";
import { pngUri } from "./data_uri.ts";
import { makeAttributesAndTextsPlain } from "./plain_nodes.ts";

makeAttributesAndTextsPlain();

// It is XML, because linkedom's HTML leaves & and < unescaped.
const DOCUMENT = new DOMParser().parseFromString("<svg/>", "image/svg+xml");
const createElement = DOCUMENT.createElement.bind(DOCUMENT);
Object.assign(DOCUMENT, {
  createElement: (name: string): unknown => name === "canvas" ? new Canvas() : createElement(name),
});

/** A document for Plot to draw in. Plot attaches nothing to it, so all figures share one. */
export function plotDocument(): unknown {
  return DOCUMENT;
}

/** As much of a canvas as Plot's colour ramps and rasters use. */
class Canvas {
  width = 0;
  height = 0;
  fillStyle = "black";
  globalAlpha = 1;
  #pixels: Uint8ClampedArray | undefined;

  getContext(): this {
    return this;
  }

  createImageData(
    width: number,
    height: number,
  ): { data: Uint8ClampedArray; width: number; height: number } {
    return { data: new Uint8ClampedArray(4 * width * height), width, height };
  }

  putImageData({ data }: { data: Uint8ClampedArray }): void {
    this.#pixels = data;
  }

  getImageData(): { data: Uint8ClampedArray } {
    return { data: this.#pixels ?? this.createImageData(this.width, this.height).data };
  }

  clearRect(): void {
    this.#pixels = undefined;
  }

  /** Plot fills one pixel at a time. */
  fillRect(x: number, y: number): void {
    const { r = 0, g = 0, b = 0, alpha = 1 } = rgb(this.fillStyle) ?? {};
    this.#pixels = this.getImageData().data;
    const channels = [r, g, b, alpha * this.globalAlpha].map((part) => 255 * part);
    this.#pixels.set(channels, 4 * (y * this.width + x));
  }

  toDataURL(): string {
    return pngUri(this.width, this.getImageData().data);
  }
}
