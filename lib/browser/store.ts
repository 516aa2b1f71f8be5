// The page's state. A change that is refused leaves the last good run as it is.
import { InputError } from "../base/error.ts";
import type { Lang } from "../base/language.ts";
import { changedRules } from "../grid/rules.ts";
import type { AnyRun, Model, Setting, Tool } from "./model.ts";

const MOST_UNDONE = 200;

export class Store<Scenario, Rules, Run extends AnyRun> {
  setting: Setting<Scenario, Rules>;
  run: Run;
  pinned: Run | undefined;
  step = 0;
  tool: Tool = "inspect";
  amount: number;
  /** The index of the robot, or 0 for the tornado, whose decisions are shown. */
  asked: number | undefined;
  /** Why the last change was refused, and the control that it came from. */
  refusal: { readonly error: InputError; readonly source: string } | undefined;
  readonly #listeners: (() => void)[] = [];
  readonly #history: Setting<Scenario, Rules>[] = [];
  #gesture: unknown;

  constructor(
    readonly model: Model<Scenario, Rules, Run>,
    readonly first: Setting<Scenario, Rules>,
    readonly lang: Lang,
  ) {
    this.setting = first;
    this.run = model.simulate(first.scenario, first.rules);
    this.amount = model.firstAmount;
  }

  /** The rules that are not the judge's. */
  get changedRules(): object {
    return changedRules(this.setting.rules as never, this.model.defaultRules as never);
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Calls `draw` now, and after each change in which one of the values differs. */
  watch(values: () => readonly unknown[], draw: () => void): void {
    let last: readonly unknown[] | undefined;
    const listener = (): void => {
      const now = values();
      if (last && now.every((value, i) => value === last![i])) return;
      last = now;
      draw();
    };
    this.#listeners.push(listener);
    listener();
  }

  set(
    changes: Partial<Pick<this, "step" | "tool" | "asked" | "pinned" | "amount" | "refusal">> = {},
  ): void {
    Object.assign(this, changes);
    this.step = Math.max(0, Math.min(this.run.length, this.step));
    for (const listener of this.#listeners) listener();
  }

  /** Changes with the same `gesture`, such as one drag, are undone together. */
  change(
    source: string,
    make: (old: Setting<Scenario, Rules>) => Setting<Scenario, Rules>,
    gesture?: unknown,
  ): void {
    try {
      const old = this.setting;
      const next = make(old);
      if (next.scenario !== old.scenario || next.rules !== old.rules) {
        this.#apply(next);
        if (gesture === undefined || gesture !== this.#gesture) this.#history.push(old);
        if (this.#history.length > MOST_UNDONE) this.#history.shift();
        this.#gesture = gesture;
      }
      this.refusal = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = { error, source };
    }
    this.set();
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    this.#apply(this.#history.pop() ?? this.setting);
    this.endGesture();
    this.set({ refusal: undefined });
  }

  #apply(setting: Setting<Scenario, Rules>): void {
    this.run = this.model.simulate(setting.scenario, setting.rules);
    this.setting = setting;
  }
}

/** The views do not care which problem it is. */
export type AnyStore = Store<unknown, unknown, AnyRun>;
