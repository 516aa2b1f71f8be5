import process from "node:process";
import { commas } from "../base/phrases.ts";
import { kernelBroadcast } from "./kernel.ts";

const REDRAW_MS = 200;
const BAR_CELLS = 24;

/** A live bar in a notebook or a terminal. Quick work never shows it, and `end` leaves nothing. */
export class Progress {
  readonly #label: string;
  readonly #total: number;
  readonly #start = performance.now();
  #drawnAt = this.#start;
  #displayId: string | undefined;
  #isShown = false;
  #isOver = false;

  constructor(label: string, total: number) {
    this.#label = label;
    this.#total = total;
  }

  /** Never awaits, so that it can be called from a loop that does not. */
  update(done: number): void {
    const now = performance.now();
    if (this.#isOver || now - this.#drawnAt < REDRAW_MS || done === 0) return;
    this.#drawnAt = now;
    const filled = Math.round(BAR_CELLS * Math.min(1, done / this.#total));
    const seconds = Math.ceil((now - this.#start) / done * Math.max(0, this.#total - done) / 1000);
    const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    const bar = "█".repeat(filled) + "░".repeat(BAR_CELLS - filled);
    this.#show(`${this.#label} ${bar} ${commas(done)}/${commas(this.#total)}, about ${left} left`);
  }

  /** Removes the bar until the next update. */
  hide(): void {
    if (this.#isShown) this.#show("");
  }

  /** Removes the bar for good: work that was stopped may still report once more. */
  end(): void {
    if (!this.#isOver) this.hide();
    this.#isOver = true;
  }

  #show(line: string): void {
    const broadcast = kernelBroadcast();
    if (broadcast) {
      const transient = { display_id: this.#displayId ??= crypto.randomUUID() };
      const data = line ? { "text/plain": line } : {};
      broadcast(this.#isShown ? "update_display_data" : "display_data", {
        data,
        metadata: {},
        transient,
      });
    } else if (process.stderr.isTTY) process.stderr.write(`\r\x1b[2K${line}`);
    this.#isShown = true;
  }
}
