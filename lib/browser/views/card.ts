/// <reference lib="dom" />
import type * as Plot from "@observablehq/plot";
import { type Drawing, PHONE_WIDTH } from "../../figure/svg/drawing.ts";
import { drawKey, type Key } from "../../figure/svg/legend.ts";
import { box, element } from "../dom.ts";

export type LivePlot = SVGSVGElement & Plot.Plot;

/** A figure of the library's as Plot's own element, with its title, its legend and a tip. */
export class Card {
  readonly plotBox: HTMLDivElement = box("plot");
  readonly #heading = element("strong");
  readonly #legend = box("legend");
  readonly #tip = element("div", { className: "tip", hidden: true });
  readonly element: HTMLElement = box("card", this.#heading, this.#legend, this.plotBox);
  plot: LivePlot | undefined;
  width: number = PHONE_WIDTH;

  /** `tipAt` words the tip for a point in the plot's own units. */
  constructor(onResize: () => void, tipAt: (x: number, y: number) => string | undefined) {
    new ResizeObserver(() => {
      const width = this.plotBox.clientWidth;
      if (width === 0 || Math.abs(width - this.width) < 2) return;
      this.width = width;
      // Redrawing inside the observer would resize what it observes.
      requestAnimationFrame(onResize);
    }).observe(this.plotBox);

    const showTip = (event: MouseEvent): void => {
      const text = tipAt(...this.valuesAt(event));
      Object.assign(this.#tip, { hidden: !text, textContent: text });
      const { left, top, width } = this.plotBox.getBoundingClientRect();
      const x = event.clientX - left;
      this.#tip.style.cssText = `top:${event.clientY - top - 44}px;` +
        (x < width / 2 ? `left:${x + 12}px` : `right:${width - x + 12}px`);
    };
    this.plotBox.addEventListener(
      "pointermove",
      (event) => event.pointerType === "mouse" && event.buttons === 0 && showTip(event),
    );
    // After the view's own handler, which may draw anew.
    this.element.addEventListener(
      "click",
      (event) => event.composedPath().includes(this.plotBox) && showTip(event),
    );
    this.plotBox.addEventListener("mouseleave", () => this.#tip.hidden = true);
  }

  show(title: string, legend: readonly Key[], body: Drawing): LivePlot {
    this.#heading.textContent = title;
    // The markup is the library's own, in which all text is escaped.
    this.#legend.innerHTML = legend.map((key) => drawKey(key, this.width)).map((
      { width, height, markup },
    ) => `<svg width="${width}" height="${height}">${markup}</svg>`).join("");
    this.plot = body.element as LivePlot;
    this.#tip.hidden = true;
    this.plotBox.replaceChildren(this.plot, this.#tip);
    return this.plot;
  }

  /** The pointer's position in the plot's own units. */
  valuesAt({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.plot!.getScreenCTM()!.inverse(),
    );
    return [this.plot!.scale("x")!.invert!(x), this.plot!.scale("y")!.invert!(y)];
  }
}

export function svgElement(
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  text = "",
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.textContent = text;
  return made;
}
