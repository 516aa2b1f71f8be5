/// <reference lib="dom" />
// Keeps the state in the history's entry, which takes any size, and on a page of our own in the link too.

import { expectRecord } from "../base/expect.ts";
import type { Time } from "./model.ts";
import type { AnySetting, Store } from "./store.ts";

/** Chat programs and mail cut longer links. */
const LONGEST_FRAGMENT = 8_000;

/** Browsers limit how often an entry may change. */
const WRITE_EVERY_MS = 300;

interface SavedSetting {
  readonly input: string;
  readonly rules: object;
}

interface Saved extends SavedSetting, Time {
  readonly byPhases?: boolean;
  readonly pinned?: SavedSetting;
  readonly draft?: string;
}

/** `key` tells the explorers of one page apart. */
export function keepState(store: Store, key: string, ownsUrl: boolean): void {
  const { model, words } = store;
  const texts = new WeakMap<object, string>();
  const savedOf = (setting: AnySetting): SavedSetting => {
    const scenario = setting.scenario as object;
    if (!texts.has(scenario)) texts.set(scenario, model.format(scenario));
    return { input: texts.get(scenario)!, rules: store.changedRules(setting) };
  };
  const settingOf = ({ input, rules }: SavedSetting): AnySetting => {
    const isFirst = JSON.stringify({ input, rules }) === JSON.stringify(savedOf(store.first));
    return isFirst
      ? store.first
      : { scenario: store.parse(input), rules: { ...model.defaultRules, ...rules } };
  };
  const restore = (saved: Saved): boolean => {
    if (!store.replace("link", () => settingOf(saved))) return false;
    const pinned = saved.pinned && settingOf(saved.pinned);
    const { step, phase, byPhases = phase !== undefined } = saved;
    store.set({
      step,
      phase,
      byPhases,
      isPlaying: false,
      asked: undefined,
      pinned: pinned && { setting: pinned, run: model.simulate(pinned.scenario, pinned.rules) },
    });
    if (saved.draft !== undefined) store.type(saved.draft);
    return true;
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  let isDue = false;
  let isReading = false;
  const write = (): void => {
    isDue = false;
    const { setting, step, phase, byPhases, pinned, draft } = store;
    const saved: Saved = {
      ...savedOf(setting),
      step,
      phase,
      byPhases,
      pinned: pinned && savedOf(pinned.setting),
      draft: draft?.text,
    };
    const fragment = saved.input.length > LONGEST_FRAGMENT ? saved.input : fragmentOf(saved);
    const isChanged = setting !== store.first || step > 0;
    const isTooLong = fragment.length > LONGEST_FRAGMENT;
    const url = isChanged && !isTooLong ? `#${fragment}` : location.href.replace(/#.*/, "");
    try {
      history.replaceState({ ...history.state, [key]: saved }, "", ownsUrl ? url : undefined);
    } catch {
      // A sandboxed frame has no history to write to.
    }
    if (ownsUrl && isChanged && isTooLong) store.say("link", words.tooLongForLink);
  };
  const writeSoon = (): void => {
    if (isReading || (isDue = timer !== undefined)) return;
    timer = setTimeout(() => {
      timer = undefined;
      if (isDue) writeSoon();
    }, WRITE_EVERY_MS);
    write();
  };

  const read = (): void => {
    const link = new URLSearchParams(ownsUrl ? location.hash.slice(1) : "");
    const saved: Saved | undefined = history.state?.[key];
    isReading = true;
    const isLink = !saved && (link.has("input") || (ownsUrl && location.hash.startsWith("#in")));
    const linked = isLink ? savedIn(link) : undefined;
    const isRead = saved || linked ? restore(saved ?? linked!) : !isLink;
    isReading = isDue = false;
    // A link ends with its step. A broken one stays in the address bar, to be mended.
    if (isLink && (!isRead || !link.get("step"))) {
      store.say(
        "link",
        `${isRead ? words.mayBeCut : words.brokenLink} ${store.messages.link ?? ""}`,
      );
    } else write();
  };

  isReading = true;
  store.watch(
    () => [store.setting, store.step, store.phase, store.byPhases, store.pinned, store.draft],
    writeSoon,
  );
  read();
  // In a page that is not the explorer's own, Back and Forward move between its headings.
  addEventListener("popstate", ownsUrl ? read : write);
  for (const type of ["click", "beforeunload"]) addEventListener(type, () => isDue && write());
}

function fragmentOf({ input, rules, phase, step }: Saved): string {
  const optional: Record<string, string> = phase === undefined ? {} : { phase: `${phase}` };
  return `${new URLSearchParams({
    input,
    rules: JSON.stringify(rules),
    ...optional,
    step: `${step}`,
  })}`;
}

function savedIn(link: URLSearchParams): Saved | undefined {
  try {
    const phase = /^[0-3]$/.test(link.get("phase") ?? "") ? Number(link.get("phase")) : undefined;
    const rules = expectRecord(JSON.parse(link.get("rules") ?? "{}"), "the rules");
    return {
      input: link.get("input") ?? "",
      rules,
      phase,
      step: Math.floor(Number(link.get("step"))) || 0,
    };
  } catch {
    return undefined;
  }
}
