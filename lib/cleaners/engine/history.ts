import type { Row } from "../records.ts";
import type { Rules } from "../rules.ts";
import type { Scenario } from "../scenario.ts";
import type { Choices } from "./choices.ts";
import { Engine } from "./solve.ts";

/** The effort between checkpoints, which is the most that a frame has to replay. */
const FIRST_SPACING = 400_000;
const MOST_CHECKPOINTS = 64;
const CHECKPOINT_BYTES = 150_000_000;

/** A whole run, held as a few numbers a turn and a few checkpoints to replay from. */
export class History {
  /** A row for the input, and one for each turn. */
  readonly rows: Row[] = [];
  readonly choices: Choices | undefined;
  /** Makes an engine that plays the same run again. */
  readonly restart: () => Engine;

  #checkpoints: Engine[] = [];
  /** The engine last asked for: stepping forward from it costs one turn. */
  #recent: Engine | undefined;

  constructor(scenario: Scenario, rules: Rules) {
    const engine = Engine.start(scenario, rules);
    this.choices = engine.choices;
    this.restart = () => Engine.start(scenario, rules, this.choices);
    let spacing = FIRST_SPACING;
    let due = spacing;
    this.#note(engine);
    while (!engine.isOver) {
      engine.playTurn();
      this.#note(engine);
      if (engine.effort < due) continue;
      const checkpoint = engine.clone({ isCheckpoint: true });
      const count = this.#checkpoints.push(checkpoint);
      if (count > MOST_CHECKPOINTS || count * checkpoint.floor.bytes > CHECKPOINT_BYTES) {
        this.#checkpoints = this.#checkpoints.filter((_, i) => i % 2 === 0);
        spacing *= 2;
      }
      due = engine.effort + spacing;
    }
  }

  #note({ turn, floor: { total, dusty }, removed, accumulated, diffused, distance }: Engine): void {
    this.rows.push({ turn, total, removed, accumulated, diffused, dustyCells: dusty, distance });
  }

  /** The engine as it stood after `turn`. It is valid until the next call. */
  engineAfter(turn: number): Engine {
    const checkpoint = this.#checkpoints.findLast((engine) => engine.turn <= turn);
    let engine = this.#recent;
    if (!engine || engine.turn > turn || engine.turn < (checkpoint?.turn ?? 0)) {
      engine = checkpoint?.clone() ?? this.restart();
    }
    // A notebook's Stop can end the replay in the middle of a turn.
    this.#recent = undefined;
    while (engine.turn < turn) engine.playTurn();
    return this.#recent = engine;
  }
}
