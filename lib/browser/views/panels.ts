/// <reference lib="dom" />
// The input and the rules, below the figures.
import { expectWhole } from "../../base/expect.ts";
import { box, button, element, labelled, numberField } from "../dom.ts";
import type { AnyStore } from "../store.ts";
import { EXPLORER_WORDS } from "../words.ts";
import { refusalOf } from "./controls.ts";

/** The judge's largest input has a million characters. */
const LONGEST_TEXT = 3_000_000;

export function inputPanel(store: AnyStore): HTMLElement {
  const { model } = store;
  const words = EXPLORER_WORDS[store.lang];
  const load = (make: (old: unknown) => unknown, gesture?: unknown): void =>
    store.change("input", ({ scenario, rules }) => ({ scenario: make(scenario), rules }), gesture);
  const text = element("textarea", {
    rows: 8,
    wrap: "off",
    spellcheck: false,
    ariaLabel: words.paste,
  });
  let isTyping = false;
  text.oninput = () => {
    isTyping = true;
    load(() => {
      expectWhole(text.value.length, {
        name: "the text's length, in the explorer,",
        least: 0,
        most: LONGEST_TEXT,
      });
      return model.parse(text.value);
    }, text);
    isTyping = false;
  };
  const options = ["", ...Object.keys(model.examples)].map((value) =>
    element("option", { value, hidden: !value }, value)
  );
  const example = element(
    "select",
    { onchange: () => load(() => model.examples[example.value]) },
    ...options,
  );
  const seed = numberField({}, (seed) => load((old) => model.random(seed, old), "seed"));
  store.watch(() => [store.setting.scenario, store.refusal], () => {
    const { scenario } = store.setting;
    if (!isTyping) text.value = model.format(scenario);
    example.value = Object.keys(model.examples).find((name) =>
      model.format(model.examples[name]) === text.value
    ) ?? "";
    if (seed !== document.activeElement) {
      seed.value = "";
    }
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
    element("strong", {}, words.inputHeading),
    box("row", labelled(words.example, example), labelled(words.seed, seed)),
    text,
    refusalOf(store, "input"),
    box("row", copyInput, copyCode, status),
    fallback,
  );
}

/** A notebook cell that gives the same run. */
function codeFor({ model, setting, changedRules }: AnyStore): string {
  const { name, chartName } = model;
  const rules = JSON.stringify(changedRules);
  return [
    `import { ${name} } from "dustdevil";\n`,
    `const scenario = ${name}.parse(\`\n${model.format(setting.scenario)}\`);`,
    `const run = ${name}.simulate(scenario${rules === "{}" ? "" : `, ${rules}`});`,
    `${name}.${chartName}(run);\n`,
  ].join("\n");
}

export function rulesPanel(store: AnyStore): HTMLElement {
  const controls = store.model.ruleControls((make) =>
    store.change("rules", make, document.activeElement)
  );
  store.watch(
    () => [store.setting, store.refusal],
    () => store.refusal?.source === "rules" || controls.show(store.setting),
  );
  const heading = element("strong", {}, EXPLORER_WORDS[store.lang].rulesHeading);
  return box("panel", heading, controls.element, refusalOf(store, "rules"));
}
