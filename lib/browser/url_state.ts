/// <reference lib="dom" />
import { expectRecord, refuse } from "../base/expect.ts";
import type { AnyStore } from "./store.ts";

/** Chat programs and mail cut longer links. */
const LONGEST_FRAGMENT = 8_000;
/** Browsers limit how often the address may change. */
const WRITE_AFTER_MS = 150;

/** Reads the scenario, the rules and the step from the URL's fragment, and keeps them there. */
export function keepStateInUrl(store: AnyStore): void {
  const { model } = store;
  const read = (): void => {
    const state = new URLSearchParams(location.hash.slice(1));
    if (!state.has("input")) return;
    store.change("input", () => ({
      scenario: model.parse(state.get("input")!),
      rules: { ...model.defaultRules as object, ...rulesIn(state.get("rules") ?? "{}") },
    }));
    store.set({ step: Math.floor(Number(state.get("step"))) || 0 });
  };
  const write = (): void => {
    const { setting, step, first } = store;
    const rules = JSON.stringify(store.changedRules);
    const fragment = `${new URLSearchParams({
      input: model.format(setting.scenario),
      rules,
      step: `${step}`,
    })}`;
    const isKept = fragment.length <= LONGEST_FRAGMENT && (setting !== first || step > 0);
    history.replaceState(null, "", isKept ? `#${fragment}` : location.href.replace(/#.*/, ""));
  };
  read();
  addEventListener("hashchange", read);
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.watch(() => [store.setting, store.step], () => {
    clearTimeout(timer);
    timer = setTimeout(write, WRITE_AFTER_MS);
  });
}

function rulesIn(json: string): object {
  try {
    return expectRecord(JSON.parse(json), "the link's rules");
  } catch {
    return refuse("the link's rules as JSON", json);
  }
}
