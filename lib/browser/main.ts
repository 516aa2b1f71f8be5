/// <reference lib="dom" />
// The entry of the bundle. The page wraps it in a function whose parameter is `settings`.
import type { ExplorerSettings } from "../embed/explorer.ts";
import { box, element } from "./dom.ts";
import { cleanersModel } from "./problems/cleaners.ts";
import { tornadoModel } from "./problems/tornado.ts";
import { type AnyStore, Store } from "./store.ts";
import { STYLE } from "./style.ts";
import { keepStateInUrl } from "./url_state.ts";
import { boardView } from "./views/board.ts";
import { chartView } from "./views/chart.ts";
import { answerView, timeline, toolbar, whyView } from "./views/controls.ts";
import { inputPanel, rulesPanel } from "./views/panels.ts";

declare const settings: ExplorerSettings;

function start(
  root: HTMLElement,
  { problem, input, rules, lang, ownsUrl }: ExplorerSettings,
): void {
  const model = (problem === "tornado" ? tornadoModel : cleanersModel)(lang) as AnyStore["model"];
  const store = new Store(model, { scenario: model.parse(input), rules }, lang);
  if (ownsUrl) keepStateInUrl(store);
  root.replaceChildren(
    element("style", {}, STYLE),
    box(
      "pair",
      box("side", boardView(store), toolbar(store)),
      box("side", chartView(store), timeline(store), answerView(store)),
    ),
    whyView(store),
    box("pair", inputPanel(store), rulesPanel(store)),
  );
  root.onchange = () => store.endGesture();
  root.onkeydown = (event) => {
    const { key, target, shiftKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && key === "z" && !(target instanceof HTMLTextAreaElement)) {
      event.preventDefault();
      event.stopPropagation();
      store.undo();
    }
    // Jupyter keeps Esc, Shift-Enter and its Ctrl keys. A plain key is for the control that has the focus.
    if (!isCommand && !event.altKey && key !== "Escape" && !(key === "Enter" && shiftKey)) {
      event.stopPropagation();
    }
  };
}

// VS Code moves a script to the end of the output's wrapper, and runs the scripts in order.
const parent = document.currentScript!.parentElement!;
const root = parent.closest<HTMLElement>(".dustdevil-explorer") ??
  parent.querySelector<HTMLElement>(".dustdevil-explorer:not(:has(> style))")!;
start(root, settings);
