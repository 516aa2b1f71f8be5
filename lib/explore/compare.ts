import { InputError } from "../base/error.ts";
import { refuse } from "../base/expect.ts";
import { showable } from "../display/showable.ts";
import { type Divergence, divergenceFigure, divergenceText } from "../figure/board/divergence.ts";
import { type Figure, imageHtml } from "../figure/figure.ts";
import { diagramLang, type DiagramOptions } from "../figure/options.ts";
import type { Position } from "../grid/geometry.ts";

/** Where two runs first part, and a figure of both boards there. */
export interface Comparison extends Figure {
  /** Whether the runs agree to the end. If they do, `step` and `phase` are undefined. */
  readonly same: boolean;
  /** The first step or turn that differs; 0 if the inputs do. */
  readonly step: number | undefined;
  /** `input`; the tornado's `scatter`; a cleaners' phase; or `end`, where one run stops earlier. */
  readonly phase: string | undefined;
  /** The cells whose amount or robot differs, in reading order. */
  readonly cells: readonly Position[];
}

/** How to label a comparison. */
export interface CompareOptions extends DiagramOptions {
  /** The two runs' names; A and B by default. */
  readonly names?: readonly [string, string];
}

export function comparison<Run extends { readonly scenario: { readonly size: number } }>(
  a: Run,
  b: Run,
  divergenceOf: (a: Run, b: Run) => Divergence,
  options: CompareOptions,
): Comparison {
  const lang = diagramLang(options, "names");
  const { names = ["A", "B"] } = options;
  if (
    !Array.isArray(names) || names.length !== 2 || names.some((name) => typeof name !== "string")
  ) refuse("names to be two strings", names);
  if (a.scenario.size !== b.scenario.size) {
    throw new InputError(
      `expected two runs of one size, found N = ${a.scenario.size} and N = ${b.scenario.size}`,
    );
  }
  const divergence = divergenceOf(a, b);
  const same = divergence.phase === "none";
  const figure = divergenceFigure(divergence, names, lang, options);
  const found = {
    same,
    step: same ? undefined : divergence.step,
    phase: same ? undefined : divergence.phase,
    cells: divergence.cells,
  };
  return showable({ ...figure, ...found }, {
    html: () => imageHtml(figure),
    text: () => same ? divergence.words(lang).where : divergenceText(divergence, names, lang),
  });
}
