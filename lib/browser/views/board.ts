/// <reference lib="dom" />
import * as Plot from "@observablehq/plot";
import { expectWhole } from "../../base/expect.ts";
import { range } from "../../base/numbers.ts";
import { commas } from "../../base/phrases.ts";
import { COLOURS } from "../../display/theme.ts";
import { outlines } from "../../figure/board/layers.ts";
import { wholeGrid } from "../../figure/board/window.ts";
import { PHONE_WIDTH } from "../../figure/svg/drawing.ts";
import {
  CORNER,
  formatPosition,
  FORWARD,
  type Heading,
  isInside,
  type Position,
  samePosition,
  shift,
} from "../../grid/geometry.ts";
import { element } from "../dom.ts";
import type { Tool } from "../model.ts";
import type { AnyStore } from "../store.ts";
import { EXPLORER_WORDS } from "../words.ts";
import { LiveFigure } from "./live_figure.ts";

/** On a larger grid, only every second cell has a tip, or every third, and so on. */
const MOST_TIPS_ACROSS = 61;
const ARROWS: Readonly<Record<string, Heading>> = {
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  ArrowUp: "up",
};

export function boardView(store: AnyStore): HTMLElement {
  const { model, lang } = store;
  const words = EXPLORER_WORDS[lang];
  const view = new LiveFigure(() => store.set());
  const { plotBox } = view;
  Object.assign(plotBox, { tabIndex: 0, role: "application", ariaLabel: words.board });
  const announcer = element("span", { className: "unseen", ariaLive: "polite" });
  let cursor: Position | undefined;
  let size = 0;

  store.watch(() => [store.run, store.step, store.asked, store.tool, cursor, view.width], () => {
    const { run, step, asked, tool } = store;
    const grid = model.gridAfter(run, step);
    size = grid.size;
    if (cursor && !isInside(cursor, size)) cursor = undefined;
    const describe = (cell: Position): string =>
      `${formatPosition(cell)}: ${grid.at(cell) < 0 ? words.tool.wall : commas(grid.at(cell))}`;
    const lines = range(1, size).filter((line) =>
      (line - 1) % Math.ceil(size / MOST_TIPS_ACROSS) === 0
    );
    const cells = lines.flatMap((row) => lines.map((column) => ({ row, column })));
    const ringed = cursor ?? model.actorsAfter(run, step)[asked ?? -1];
    const marks = [
      outlines(ringed ? [ringed] : [], COLOURS.choice)({
        window: wholeGrid(size),
        cell: view.width / size,
        numbered: true,
      }),
      Plot.tip(
        cells,
        Plot.pointer({ x: "column", y: "row", title: describe, pointerEvents: "none" }),
      ),
    ];
    view.show(model.board(run, { step, lang, width: (view.width || PHONE_WIDTH) + 26, marks }));
    plotBox.classList.toggle("editing", tool !== "inspect");
    announcer.textContent = cursor ? describe(cursor) : "";
  });

  const actorAt = (cell: Position): number =>
    model.actorsAfter(store.run, store.step).findIndex((actor) => samePosition(actor, cell));
  const editScenario = (change: (scenario: unknown) => unknown, gesture?: unknown): void => {
    // Edits are to the input, so that is what must be on show.
    store.step = 0;
    store.change(
      "board",
      ({ scenario, rules }) => ({ scenario: change(scenario), rules }),
      gesture,
    );
  };
  const edit = (scenario: unknown, tool: Tool, cell: Position, amount: number): unknown => {
    if (tool === "amount") {
      expectWhole(amount, { name: "the amount", least: 0, most: model.mostAmount });
    }
    return model.edit(scenario, tool, cell, amount);
  };
  const use = (tool: Tool, cell: Position, gesture?: unknown, amount = store.amount): void => {
    if (tool !== "inspect") {
      return editScenario((scenario) => edit(scenario, tool, cell, amount), gesture);
    }
    const actor = model.moveRobot ? actorAt(cell) : 0;
    store.set({ asked: actor < 0 ? undefined : actor });
  };
  /** Returns where the robot then stands. */
  const moveRobot = (from: Position, to: Position, gesture?: unknown): Position => {
    const { setting } = store;
    editScenario((scenario) => model.moveRobot!(scenario, from, to), gesture);
    return store.setting === setting ? from : to;
  };

  const cellUnder = (event: MouseEvent): Position | undefined => {
    const [column, row] = view.valuesAt(event).map(Math.round);
    return isInside({ row, column }, size) ? { row, column } : undefined;
  };
  let drag: {
    readonly start: Position;
    last: Position;
    readonly holdsRobot: boolean;
    hasMoved: boolean;
  } | undefined;
  // Plot's tips take the press for themselves, so this listens on the way down.
  plotBox.addEventListener("pointerdown", (event) => {
    const cell = cellUnder(event);
    if (!cell || event.button !== 0) return;
    event.stopPropagation();
    cursor = undefined;
    if (store.tool === "inspect") return use("inspect", cell);
    store.set({ step: 0 });
    drag = {
      start: cell,
      last: cell,
      holdsRobot: store.tool === "robot" && actorAt(cell) >= 0,
      hasMoved: false,
    };
    plotBox.setPointerCapture(event.pointerId);
    if (!drag.holdsRobot) use(store.tool, cell, drag);
  }, { capture: true });
  plotBox.onpointermove = (event) => {
    const cell = drag && cellUnder(event);
    if (!drag || !cell || samePosition(cell, drag.last)) return;
    drag.hasMoved = true;
    if (drag.holdsRobot) drag.last = moveRobot(drag.last, cell, drag);
    else if (store.tool !== "robot") {
      const crossed = cellsBetween(drag.last, cell);
      editScenario(
        (scenario) =>
          crossed.reduce((edited, next) => edit(edited, store.tool, next, store.amount), scenario),
        drag,
      );
      drag.last = cell;
    }
  };
  plotBox.onpointerup = () => {
    if (drag?.holdsRobot && !drag.hasMoved) use("robot", drag.start);
    drag = undefined;
  };
  plotBox.onpointercancel = () => drag = undefined;

  let typed = { digits: "" };
  plotBox.onkeydown = (event) => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || (shiftKey && key === "Enter")) return;
    if (!(key in ARROWS) && !/^(?:\d|Enter| |Delete|Backspace)$/.test(key)) return;
    event.preventDefault();
    const here = cursor ?? CORNER;
    const next = key in ARROWS && cursor ? shift(here, FORWARD[ARROWS[key]]) : here;
    if (!isInside(next, size)) return;
    cursor = next;
    if (!/\d/.test(key)) typed = { digits: "" };
    if (/\d/.test(key)) use("amount", here, typed, Number(typed.digits += key));
    else if (key === "Delete" || key === "Backspace") use("erase", here);
    else if (!(key in ARROWS)) use(store.tool, here);
    else if (shiftKey && model.moveRobot && store.step === 0 && actorAt(here) >= 0) {
      cursor = moveRobot(here, next);
    }
    store.set();
  };
  view.element.append(announcer);
  return view.element;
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
