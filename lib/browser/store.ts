// The page's whole state. Views draw it and ask for changes, and keep nothing of their own.

import { InputError } from "../base/error.ts";
import { expectWhole } from "../base/expect.ts";
import type { Lang } from "../base/language.ts";
import { quote } from "../base/phrases.ts";
import type { Position } from "../grid/geometry.ts";
import { changedRules } from "../grid/rules.ts";
import { readCases } from "../input/cases.ts";
import type { Prose } from "../input/lines.ts";
import type { AnyRun, Model, Setting, Tool } from "./model.ts";
import { PageError, refusalText } from "./refusals.ts";
import { EXPLORER_WORDS } from "./words.ts";

const MOST_UNDONE = 200;

/** The judge's largest input has a million characters. */
const LONGEST_TEXT = 3_000_000;

/** The part of the page that a change came from, and that shows its refusal. */
export type Source = "board" | "rules" | "input" | "link";

export type AnySetting = Setting<unknown, object>;

/** The text in the input box, where that is not the scenario's own. */
interface Draft {
  readonly text: string;
  readonly isAccepted: boolean;
}

type Free =
  | "step"
  | "phase"
  | "byPhases"
  | "isPlaying"
  | "isDragging"
  | "tool"
  | "amount"
  | "asked"
  | "cursor"
  | "pinned"
  | "seed";

export class Store {
  setting: AnySetting;
  run: AnyRun;
  pinned: { readonly setting: AnySetting; readonly run: AnyRun } | undefined;
  draft: Draft | undefined;
  seed: number | undefined;
  step = 0;
  phase: number | undefined;
  byPhases = false;
  isPlaying = false;
  isDragging = false;
  tool: Tool = "inspect";
  amount: number;
  /** The cell that the keyboard acts on. */
  cursor: Position | undefined;
  /** The index of the robot, or 0 for the tornado, whose decisions are shown. */
  asked: number | undefined;
  /** What each part of the page has to tell the reader. */
  messages: Readonly<Partial<Record<Source, string>>> = {};
  readonly words: typeof EXPLORER_WORDS["en"];
  readonly #listeners: (() => void)[] = [];
  readonly #history: AnySetting[] = [];
  #gesture: unknown;
  #stepAtGesture = 0;

  constructor(
    readonly model: Model<unknown, object, AnyRun>,
    readonly first: AnySetting,
    readonly lang: Lang,
  ) {
    this.setting = first;
    this.run = model.simulate(first.scenario, first.rules);
    this.amount = model.firstAmount;
    this.words = EXPLORER_WORDS[lang];
  }

  get canUndo(): boolean {
    return this.#history.length > 0 || this.draft?.isAccepted === false;
  }

  /** The rules that are not the judge's. */
  changedRules({ rules }: AnySetting = this.setting): object {
    return changedRules(rules as never, this.model.defaultRules as never);
  }

  /** The moments that the timeline has, and the place of this one among them. */
  get moments(): { readonly last: number; readonly now: number } {
    const each = this.byPhases ? this.model.phases : 1;
    return {
      last: this.run.length * each,
      now: Math.max(0, (this.step - 1) * each + (this.phase ?? each - 1) + 1),
    };
  }

  goTo(moment: number, isPlaying = false): void {
    const each = this.byPhases ? this.model.phases : 1;
    const now = Math.max(0, Math.min(this.moments.last, moment));
    this.set({ step: Math.ceil(now / each), phase: (now - 1) % each, isPlaying });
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

  set(changes: Partial<Pick<this, Free>> = {}): void {
    Object.assign(this, changes);
    this.step = Math.max(0, Math.min(this.run.length, this.step));
    this.phase = this.byPhases && this.step > 0 ? this.phase ?? this.model.phases - 1 : undefined;
    // A tool changes the input, so it is at hand only while the input is on show.
    if (this.step > 0) this.tool = "inspect";
    if ("step" in changes && this.messages.board) {
      this.messages = { ...this.messages, board: undefined };
    }
    for (const listener of this.#listeners) listener();
  }

  say(source: Source, message: string | undefined): void {
    this.messages = { ...this.messages, [source]: message };
    this.set();
  }

  /**
   * Changes with the same `gesture`, such as one drag or the digits of one number, are undone together,
   * and a refusal takes them all back. Returns whether the change was accepted.
   */
  change(source: Source, make: (old: AnySetting) => AnySetting, gesture?: unknown): boolean {
    const old = this.setting;
    const isSameGesture = gesture !== undefined && gesture === this.#gesture;
    // On the way to 100 turns comes 1, which must not send the board back to turn 1.
    if (isSameGesture) this.step = Math.max(this.step, this.#stepAtGesture);
    try {
      const next = make(old);
      if (next.scenario !== old.scenario || next.rules !== old.rules) {
        this.#apply(next);
        if (!isSameGesture) {
          this.#history.push(old);
          this.#stepAtGesture = this.step;
        }
        if (this.#history.length > MOST_UNDONE) this.#history.shift();
        this.#gesture = gesture;
      }
      this.messages = { input: this.draft && this.messages.input };
      this.set();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isSameGesture && source !== "input") this.#takeBack();
      this.say(source, refusalText(error, this.lang));
      return false;
    }
  }

  /** Takes a whole setting, and so drops what was being typed. */
  replace(source: Source, make: (old: AnySetting) => AnySetting, gesture?: unknown): boolean {
    this.draft = undefined;
    return this.change(source, make, gesture);
  }

  /** Reads a text within the page's limits. `onSkipped` gets the lines that were left out. */
  parse(text: string, onSkipped: (lines: readonly Prose[]) => void = () => {}): unknown {
    const { layout, limits } = this.model;
    if (text.length > LONGEST_TEXT) throw new PageError(this.words.tooLong);
    const bodyLength = (header: readonly number[]): number =>
      layout.bodyLength(header.map((value, i) => expectWhole(value, limits[i])));
    const cases = readCases(text, { ...layout, bodyLength }, onSkipped);
    if (cases.length > 1) throw new PageError(this.words.severalCases(cases.length), cases[1].line);
    return cases[0].scenario;
  }

  /** What was typed or pasted into the input box stays there, accepted or not. */
  type(text: string, gesture?: unknown): void {
    let skipped: readonly Prose[] = [];
    this.draft = { text, isAccepted: false };
    if (
      !this.change("input", ({ rules }) => ({
        rules,
        scenario: this.parse(text, (lines) => skipped = lines),
      }), gesture)
    ) return;
    this.draft = { text, isAccepted: true };
    this.say(
      "input",
      skipped.slice(0, 5).map(({ number, text }) => this.words.skipped(number, quote(text))).join(
        "\n",
      ),
    );
  }

  undo(): void {
    if (this.draft?.isAccepted !== false) this.#takeBack();
    this.draft = undefined;
    this.messages = {};
    this.set();
  }

  #takeBack(): void {
    this.#apply(this.#history.pop() ?? this.setting);
    this.#gesture = undefined;
  }

  #apply(setting: AnySetting): void {
    this.run = this.model.simulate(setting.scenario, setting.rules);
    if (setting.scenario !== this.setting.scenario) {
      this.seed = undefined;
      // An input that is being mended outlasts other changes.
      if (this.draft?.isAccepted) this.draft = undefined;
    }
    this.setting = setting;
  }
}
