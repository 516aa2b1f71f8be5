/// <reference lib="dom" />
import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3-array"
import { bisector } from "d3-array";
import { range } from "../../base/numbers.ts";
import { commas } from "../../base/phrases.ts";
import { COLOURS, SERIES_COLOURS } from "../../display/theme.ts";
import { PHONE_WIDTH } from "../../figure/svg/drawing.ts";
import type { AnyStore } from "../store.ts";
import { EXPLORER_WORDS } from "../words.ts";
import { LiveFigure } from "./live_figure.ts";

export function chartView(store: AnyStore): HTMLElement {
  const { model, lang } = store;
  const words = EXPLORER_WORDS[lang];
  const view = new LiveFigure(() => store.set());
  const marker = document.createElementNS("http://www.w3.org/2000/svg", "line");
  marker.classList.add("marker");
  const xOf = (step: number, run = store.run): number =>
    model.chartX(step, run, [store.run, store.pinned ?? store.run]);

  store.watch(() => [store.run, store.pinned, view.width], () => {
    const { run, pinned } = store;
    const runs = pinned
      ? { [words.now]: run, [words.pinned]: pinned }
      : { [model.labels.value]: run };
    const tips = Object.entries(runs).flatMap(([name, one]) =>
      model.points(one).map(({ step, value }) => ({
        x: xOf(step, one),
        value,
        text: `${model.labels.step}: ${commas(step)}\n${name}: ${commas(value)}`,
      }))
    );
    const width = view.width || PHONE_WIDTH;
    view.show(model.chart(pinned ? runs : run, {
      lang,
      width,
      height: Math.min(380, Math.round(width * 0.72)),
      x: width < 460 && run.length > 8 ? { ticks: 4 } : {},
      color: pinned ? { range: [SERIES_COLOURS[1], COLOURS.faint] } : undefined,
      marks: [
        Plot.tip(tips, Plot.pointerX({ x: "x", y: "value", title: "text", pointerEvents: "none" })),
      ],
    })).prepend(marker);
  });

  store.watch(() => [store.step, view.plot], () => {
    const [x, y] = [view.plot!.scale("x")!, view.plot!.scale("y")!];
    const [y1, y2] = y.range!;
    // The tornado's chart may leave out the first steps, in which nothing is lost.
    const position = Math.max([...x.range!][0], x.apply(xOf(store.step)));
    for (const [name, value] of Object.entries({ x1: position, x2: position, y1, y2 })) {
      marker.setAttribute(name, `${value}`);
    }
  });

  view.plotBox.classList.add("clickable");
  view.plotBox.addEventListener("pointerdown", (event) => {
    event.stopPropagation();
    const [x] = view.valuesAt(event);
    store.set({
      step: bisector((step: number) => xOf(step)).center(range(0, store.run.length), x),
    });
  }, { capture: true });
  return view.element;
}
