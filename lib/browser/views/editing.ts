/// <reference lib="dom" />
// The mouse, a finger and the keyboard on the board.

import { range } from "../../base/numbers.ts";
import {
  CORNER,
  FORWARD,
  type Heading,
  isInside,
  type Position,
  samePosition,
  shift,
} from "../../grid/geometry.ts";
import { oncePerFrame } from "../dom.ts";
import type { Tool } from "../model.ts";
import { expectWithin } from "../refusals.ts";
import type { Store } from "../store.ts";

interface BoardOnShow {
  cellUnder(event: MouseEvent): Position | undefined;
  /** The index of the robot on a cell, or -1. */
  actorAt(cell: Position): number;
  size(): number;
}

interface Drag {
  readonly press: PointerEvent;
  readonly holdsRobot: boolean;
  /** The cell that the edits have reached, and those that the pointer has crossed since. */
  reached: Position;
  readonly crossed: Position[];
  hasMoved: boolean;
}

const ARROWS: Readonly<Record<string, Heading>> = {
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  ArrowUp: "up",
};

export function listenForEdits(
  store: Store,
  target: HTMLElement,
  { cellUnder, actorAt, size }: BoardOnShow,
): void {
  const { model, words } = store;
  const edit = (change: (scenario: unknown) => unknown, gesture?: unknown): void => {
    if (store.step > 0) return store.say("board", words.goToStart);
    store.asked = undefined;
    store.change(
      "board",
      ({ scenario, rules }) => ({ scenario: change(scenario), rules }),
      gesture,
    );
  };
  const use = (
    tool: Tool,
    cells: readonly Position[],
    gesture?: unknown,
    amount = store.amount,
  ): void => {
    if (tool === "inspect") {
      const actor = model.moveRobot ? actorAt(cells[0]) : 0;
      return store.set({ asked: actor < 0 ? undefined : actor });
    }
    const isCovered = model.moveRobot && !store.isDragging && actorAt(cells[0]) >= 0;
    if (isCovered && store.step === 0 && (tool === "amount" || tool === "wall")) {
      return store.say("board", words.underRobot);
    }
    const limit = { name: words.amount, least: 0, most: model.mostAmount };
    edit(
      (scenario) =>
        model.edit(
          scenario,
          tool,
          cells,
          tool === "amount" ? expectWithin(store, amount, limit) : 0,
        ),
      gesture,
    );
  };
  /** Returns where the robot then stands. */
  const moveRobot = (from: Position, to: Position, gesture?: unknown): Position => {
    const { setting } = store;
    edit((scenario) => model.moveRobot!(scenario, from, to), gesture);
    return store.setting === setting ? from : to;
  };

  let drag: Drag | undefined;
  let wasDrag = false;
  /** The digits that were typed into the cursor's cell. */
  let typed = { digits: "" };
  const catchUp = (): void => {
    const cells = drag?.crossed.splice(0) ?? [];
    if (!drag || cells.length === 0) return;
    if (drag.holdsRobot) drag.reached = moveRobot(drag.reached, cells.at(-1)!, drag);
    else use(store.tool, cells, drag);
  };
  const catchUpSoon = oncePerFrame(catchUp);

  target.onpointerdown = (press) => {
    const cell = cellUnder(press);
    wasDrag = false;
    if (!cell || press.button !== 0 || store.tool === "inspect") return;
    const holdsRobot = store.tool === "robot" && actorAt(cell) >= 0;
    drag = { press, holdsRobot, reached: cell, crossed: [], hasMoved: false };
    target.setPointerCapture(press.pointerId);
  };
  let pointed: Position;
  target.onpointermove = (event) => {
    const cell = drag && cellUnder(event);
    if (!drag || !cell || (store.tool === "robot" && !drag.holdsRobot)) return;
    if (!drag.hasMoved) {
      // A finger that goes up or down is scrolling the page.
      const [across, along] = [
        event.clientX - drag.press.clientX,
        event.clientY - drag.press.clientY,
      ].map(Math.abs);
      if (samePosition(cell, drag.reached) || (event.pointerType === "touch" && along > across)) {
        return;
      }
      drag.hasMoved = wasDrag = store.isDragging = true;
      drag.crossed.push(pointed = drag.reached);
    }
    drag.crossed.push(...cellsBetween(pointed, pointed = cell));
    catchUpSoon();
  };
  target.onpointerup = target.onpointercancel = () => {
    catchUp();
    drag = undefined;
    store.set({ isDragging: false });
  };
  // A swipe gives no click, so it changes nothing.
  target.onclick = (event) => {
    const cell = cellUnder(event);
    if (!cell || wasDrag) return;
    typed = { digits: "" };
    store.cursor = cell;
    target.focus({ preventScroll: true });
    use(store.tool, [cell]);
  };

  target.onkeydown = (event) => {
    const { key, shiftKey } = event;
    if (!/^\d$/.test(key) || store.messages.board) typed = { digits: "" };
    if (event.ctrlKey || event.metaKey || event.altKey || (shiftKey && key === "Enter")) return;
    if (!(key in ARROWS) && !/^(?:\d|Enter| |Delete|Backspace)$/.test(key)) return;
    event.preventDefault();
    const cursor = store.cursor && isInside(store.cursor, size()) ? store.cursor : undefined;
    const here = cursor ?? CORNER;
    const next = key in ARROWS && cursor ? shift(here, FORWARD[ARROWS[key]]) : here;
    if (!isInside(next, size())) return;
    store.cursor = next;
    if (/\d/.test(key)) use("amount", [here], typed, Number(typed.digits += key));
    else if (key === "Delete" || key === "Backspace") use("erase", [here]);
    else if (!(key in ARROWS)) use(store.tool, [here]);
    else if (shiftKey && model.moveRobot && actorAt(here) >= 0) {
      store.cursor = moveRobot(here, next);
    }
    store.set();
  };
  target.onblur = () => typed = { digits: "" };
  store.watch(() => [store.step], () => typed = { digits: "" });
}

/** A fast drag reports only some of the cells that it crosses. The first is left out. */
function cellsBetween(from: Position, to: Position): Position[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  const along = (axis: keyof Position, step: number): number =>
    Math.round(from[axis] + (to[axis] - from[axis]) * step / steps);
  return range(1, steps).map((step) => ({
    row: along("row", step),
    column: along("column", step),
  }));
}
