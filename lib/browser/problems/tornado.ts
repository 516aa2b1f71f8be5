import type { Lang } from "../../base/language.ts";
import { around, cellsOf } from "../../figure/board/window.ts";
import { formatPosition, FORWARD, type Offset, samePosition } from "../../grid/geometry.ts";
import { examples } from "../../tornado/examples.ts";
import { board, captionOf } from "../../tornado/figures/boards.ts";
import { lapsLeft, lossChart } from "../../tornado/figures/charts.ts";
import { scatterDiagram } from "../../tornado/figures/diagrams.ts";
import { random } from "../../tornado/generate.ts";
import { parse } from "../../tornado/parse.ts";
import { defaultRules, percentShared, type Rules } from "../../tornado/rules.ts";
import { type Run, simulate } from "../../tornado/run.ts";
import {
  expectExplorable,
  format,
  LIMITS,
  type Scenario,
  scenario,
} from "../../tornado/scenario.ts";
import { wordsFor } from "../../tornado/words/words.ts";
import { box, element, numberField, showValue } from "../dom.ts";
import { type Model, withCell } from "../model.ts";
import { EXPLORER_WORDS } from "../words.ts";

export function tornadoModel(lang: Lang): Model<Scenario, Rules, Run> {
  const words = wordsFor({ lang, origin: 1 });
  const own = EXPLORER_WORDS[lang];
  return {
    name: "tornado",
    chartName: "lossChart",
    tools: ["inspect", "amount", "erase"],
    examples,
    defaultRules,
    delay: 300,
    firstAmount: 500,
    mostAmount: LIMITS.sand.most,
    labels: { amount: own.sand, step: words.step, value: words.lostSoFar, hint: own.tornadoHint },
    parse,
    format,
    random: (seed, { size }) => random({ seed, size, family: "piles" }),
    simulate: (desert, rules) => simulate(expectExplorable(desert), rules),

    edit(desert, tool, cell, amount) {
      const value = tool === "erase" ? 0 : amount;
      return value === desert.sand.at(cell) ? desert : scenario(withCell(desert.sand, cell, value));
    },
    actorsAfter: (run, step) => [run.frame(step).position],
    gridAfter: (run, step) => run.frame(step).sand,
    board,
    chart: lossChart,
    points(run) {
      let lost = 0;
      const byStep = new Map(run.lossRows.map(({ step, sand }) => [step, lost += sand]));
      return Array.from(byStep.set(run.length, run.answer), ([step, value]) => ({ step, value }));
    },
    chartX: (step, run, all) =>
      all.every(({ length }) => length === run.length) ? step : -lapsLeft(step, run),
    caption: (run, step) =>
      step === 0
        ? captionOf(run, run.frame(0), { lang, origin: 1 })
        : words.caption(run.step(step), run.frame(step).lostSoFar),
    why: (run, step) => [scatterDiagram(run, { step, lang })],
    ruleControls(change) {
      const alpha = box("alpha");
      const fields = new Map<Offset, HTMLInputElement>();
      const cells = cellsOf(around({ row: 0, column: 0 }, 2)).map((offset) => {
        if (samePosition(offset, FORWARD.left)) return alpha;
        if (offset.row === 0 && offset.column === 0) return box("tornado", "←");
        const set = (percent: number): void =>
          change(({ scenario, rules }) => {
            const others = rules.pattern.filter((share) => !samePosition(share, offset));
            return {
              scenario,
              rules: { pattern: percent === 0 ? others : [...others, { ...offset, percent }] },
            };
          });
        const field = numberField({
          min: "0",
          max: "100",
          placeholder: " ",
          ariaLabel: own.shareAt(formatPosition(offset)),
        }, set);
        field.onchange = () => {
          if (Number(field.value) !== 0) return;
          set(0);
          field.value = "";
        };
        fields.set(offset, field);
        return field;
      });
      return {
        element: box("rules", element("small", {}, own.patternHint), box("pattern", ...cells)),
        show({ rules: { pattern } }) {
          alpha.textContent = `α ${100 - percentShared(pattern)}`;
          for (const [offset, field] of fields) {
            const percent = percentShared(pattern.filter((share) => samePosition(share, offset)));
            showValue(
              field,
              percent === 0 && field !== document.activeElement ? undefined : percent,
            );
          }
        },
      };
    },
  };
}
