/// <reference lib="dom" />
// The controls next to the board and the chart.
import { figureHtml } from "../../figure/figure.ts";
import { FIGURE_WORDS } from "../../figure/words.ts";
import { box, button, element, labelled, numberField } from "../dom.ts";
import type { AnyStore } from "../store.ts";
import { EXPLORER_WORDS } from "../words.ts";

export function timeline(store: AnyStore): HTMLElement {
  const words = FIGURE_WORDS[store.lang];
  let timer: ReturnType<typeof setInterval> | undefined;
  let shownStep = 0;
  const pause = (): void => {
    clearInterval(timer);
    timer = undefined;
    toggle.textContent = words.play;
  };
  const advance = (step: number): void => store.set({ step: shownStep = step });
  const play = (): void => {
    if (store.step === store.run.length) advance(0);
    shownStep = store.step;
    toggle.textContent = words.pause;
    // A long run is played in strides, so that it takes under a minute.
    const stride = Math.ceil(store.run.length / 150);
    timer = setInterval(() => {
      advance(Math.min(store.run.length, store.step + stride));
      if (store.step === store.run.length || !toggle.isConnected) pause();
    }, store.model.delay);
  };
  const toggle = button(words.play, () => timer ? pause() : play());
  toggle.className = "play";
  const stepButton = (text: string, ariaLabel: string, by: number): HTMLElement =>
    Object.assign(button(text, () => store.set({ step: store.step + by })), {
      ariaLabel,
      title: ariaLabel,
    });
  const slider = numberField(
    { type: "range", min: "0", ariaLabel: words.slider },
    (step) => store.set({ step }),
  );
  const caption = element("p", { className: "caption", ariaLive: "polite" });
  store.watch(() => [store.run, store.step], () => {
    // Any other way of choosing a step ends the playing.
    if (store.step !== shownStep) pause();
    slider.max = `${store.run.length}`;
    slider.value = `${store.step}`;
    caption.textContent = store.model.caption(store.run, store.step);
  });
  return box(
    "timeline",
    box("row", toggle, stepButton("‹", words.back, -1), slider, stepButton("›", words.forward, 1)),
    caption,
  );
}

export function toolbar(store: AnyStore): HTMLElement {
  const { model } = store;
  const words = EXPLORER_WORDS[store.lang];
  const tools = model.tools.map((tool) =>
    button(
      tool === "amount" ? model.labels.amount : words.tool[tool],
      () => store.set(tool === "inspect" ? { tool } : { tool, step: 0, asked: undefined }),
    )
  );
  const amount = numberField(
    { min: "0", max: `${model.mostAmount}`, value: `${store.amount}` },
    (amount) => store.set({ amount }),
  );
  const amountField = labelled(words.amount, amount);
  const undo = button(words.undo, () => store.undo());
  const reset = button(words.reset, () => store.change("board", () => store.first));
  const hint = element("small");
  store.watch(() => [store.tool, store.setting], () => {
    const { tool } = store;
    tools.forEach((choice, i) => choice.ariaPressed = `${model.tools[i] === tool}`);
    amountField.hidden = tool !== "amount";
    undo.disabled = !store.canUndo;
    hint.textContent = tool === "inspect" ? model.labels.hint : words.toolHint[tool];
  });
  const group = element(
    "div",
    { className: "segments", role: "group", ariaLabel: words.tools },
    ...tools,
  );
  return box(
    "toolbar",
    box("row", group, amountField, box("row end", undo, reset)),
    hint,
    refusalOf(store, "board"),
  );
}

export function answerView(store: AnyStore): HTMLElement {
  const words = EXPLORER_WORDS[store.lang];
  const label = element("small");
  const answer = element("output");
  const pin = button(words.pin, () => store.set({ pinned: store.pinned ? undefined : store.run }));
  store.watch(() => [store.run, store.pinned], () => {
    const isCustom = Object.keys(store.changedRules).length > 0;
    answer.ariaLabel = label.textContent = isCustom ? words.customAnswer : words.answer;
    answer.textContent = [store.run.answer].flat().join("\n");
    answer.className = typeof store.run.answer === "number" ? "single" : "";
    pin.textContent = store.pinned ? words.unpin : words.pin;
  });
  return box("answer", box("text", label, answer), pin);
}

export function whyView(store: AnyStore): HTMLElement {
  const { model } = store;
  const figures = box("figures");
  const words = EXPLORER_WORDS[store.lang];
  const close = button(words.close, () => store.set({ asked: undefined }));
  const heading = box("row", element("strong", {}, words.why), close);
  const view = box("panel why", heading, figures);
  store.watch(() => [store.run, store.step, store.asked], () => {
    const { run, step, asked } = store;
    view.hidden = asked === undefined || asked >= model.actorsAfter(run, step).length;
    // Before the first step, the question is what comes next.
    figures.innerHTML = view.hidden
      ? ""
      : model.why(run, Math.max(1, step), asked!).map(figureHtml).join("");
  });
  // On a phone, the diagrams open below the screen's edge.
  store.watch(
    () => [store.asked],
    () => view.hidden || heading.scrollIntoView({ block: "nearest", behavior: "smooth" }),
  );
  return view;
}

/** Says why a change from this source was refused. */
export function refusalOf(store: AnyStore, source: string): HTMLElement {
  const view = element("p", { className: "refusal", role: "alert" });
  store.watch(() => [store.refusal], () => {
    const error = store.refusal?.source === source ? store.refusal.error : undefined;
    view.textContent = error ? EXPLORER_WORDS[store.lang].refused(error.reason, error.line) : "";
  });
  return view;
}
