/// <reference lib="dom" />

import { box, button, element, field, labelled, select } from "../dom.ts";
import { expectWithin } from "../refusals.ts";
import type { Store } from "../store.ts";
import { messageView } from "./controls.ts";

/** Each input box's text when the store last set it. */
const settled = new WeakMap<EventTarget, string>();

/** Whether the browser's own undo has typing to take back. Otherwise it may undo another field's. */
export function isBeingEdited(target: EventTarget | null): boolean {
  return target instanceof HTMLTextAreaElement && target.value !== settled.get(target);
}

export function inputPanel(store: Store): HTMLElement {
  const { model, words } = store;
  const load = (make: (old: unknown) => unknown, gesture?: unknown): boolean =>
    store.replace("input", ({ scenario, rules }) => ({ scenario: make(scenario), rules }), gesture);
  const text = element("textarea", {
    rows: 8,
    wrap: "off",
    spellcheck: false,
    autocomplete: "off",
    ariaLabel: words.paste,
  });
  let gesture = {};
  text.oninput = () => store.type(text.value, gesture);
  text.onchange = () => gesture = {};

  const names = Object.keys(model.examples);
  const example = select(
    ["", ...names].map((name) => [name, name]),
    (name) => load(() => model.examples[name]),
  );
  const seed = field({});
  const limit = { name: words.seed, least: -999_999_999_999, most: 999_999_999_999 };
  seed.onchange = () => gesture = {};
  seed.oninput = () => {
    const value = seed.valueAsNumber;
    if (
      seed.value !== "" &&
      load((old) => model.random(expectWithin(store, value, limit), old), gesture)
    ) store.set({ seed: value });
  };
  store.watch(
    () => [store.seed],
    () => seed === document.activeElement || (seed.value = `${store.seed ?? ""}`),
  );
  // The largest input takes half a second to lay out, which a drag cannot wait for.
  store.watch(() => [store.isDragging || store.setting.scenario, store.draft], () => {
    if (store.isDragging) return;
    const own = model.format(store.setting.scenario);
    const shown = store.draft?.text ?? own;
    if (text.value !== shown) settled.set(text, text.value = shown);
    example.value = names.find((name) => model.format(model.examples[name]) === own) ?? "";
  });

  const status = element("small", { role: "status" });
  const fallback = element("pre", { hidden: true });
  const copy = async (copied: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(copied);
      status.textContent = words.copied;
    } catch {
      status.textContent = words.copyByHand;
      Object.assign(fallback, { hidden: false, textContent: copied });
      getSelection()?.selectAllChildren(fallback);
    }
  };
  store.watch(() => [store.setting], () => {
    status.textContent = "";
    fallback.hidden = true;
  });
  const copyInput = button(words.copyInput, () => copy(model.format(store.setting.scenario)));
  const copyCode = button(words.copyCode, () => copy(codeFor(store)));
  return box(
    "panel",
    box(
      "row",
      element("strong", {}, words.inputHeading),
      labelled(words.example, example),
      labelled(words.seed, seed),
    ),
    text,
    messageView(store, "input"),
    box("row", copyInput, copyCode, status),
    fallback,
  );
}

/** A notebook cell, or a script, that gives the same run. */
function codeFor(store: Store): string {
  const { name, chartName, format } = store.model;
  const rules = JSON.stringify(store.changedRules());
  return [
    `import { ${name} } from "dustdevil";\n`,
    `const scenario = ${name}.parse(\`\n${format(store.setting.scenario)}\`);`,
    `const run = ${name}.simulate(scenario${rules === "{}" ? "" : `, ${rules}`});`,
    `console.log(${name === "tornado" ? "String(run.answer)" : 'run.answer.join("\\n")'});`,
    `${name}.${chartName}(run);\n`,
  ].join("\n");
}
