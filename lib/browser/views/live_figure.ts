/// <reference lib="dom" />
import type * as Plot from "@observablehq/plot";
import { type Figure, partsOf } from "../../figure/figure.ts";
import { box, element } from "../dom.ts";

export type LivePlot = SVGSVGElement & Plot.Plot;

/** A figure of the library's, shown as Plot's own element so that its tips work. */
export class LiveFigure {
  readonly heading: HTMLElement = element("strong");
  readonly plotBox: HTMLDivElement = box("plot");
  readonly #legend = box("legend");
  readonly element: HTMLElement = box("card", this.heading, this.#legend, this.plotBox);
  plot: LivePlot | undefined;
  width = 0;

  constructor(onResize: () => void) {
    new ResizeObserver(() => {
      const width = this.plotBox.clientWidth;
      if (width === 0 || Math.abs(width - this.width) < 2) return;
      this.width = width;
      // Redrawing inside the observer would resize what it observes.
      requestAnimationFrame(onResize);
    }).observe(this.plotBox);
  }

  show(figure: Figure): LivePlot {
    const { title = "", legend = [], body } = partsOf(figure);
    this.heading.textContent = title;
    // The markup is the library's own, in which all text is escaped.
    this.#legend.innerHTML = legend.map(({ width, height, markup }) =>
      `<svg width="${width}" height="${height}">${markup}</svg>`
    ).join("");
    this.plot = body.element as LivePlot;
    this.plotBox.replaceChildren(this.plot);
    return this.plot;
  }

  /** The pointer's position in the chart's own units. */
  valuesAt({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.plot!.getScreenCTM()!.inverse(),
    );
    return [this.plot!.scale("x")!.invert!(x), this.plot!.scale("y")!.invert!(y)];
  }
}
