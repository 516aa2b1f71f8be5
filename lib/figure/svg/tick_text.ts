import type * as Plot from "@observablehq/plot";
import { typeset } from "../../base/phrases.ts";

/** A plain decimal where that is short, and otherwise a power of ten. Plot would write 0.1 as "100m". */
export function logTickText(tick: number): string {
  const size = Math.abs(tick);
  const [digits, exponent] = tick.toExponential(6).split("e").map(Number);
  // A power of two is no shorter as a power of ten.
  const isPlain = size >= 1e-4 && size < (`${digits}`.length > 4 ? 1e12 : 1e7);
  if (isPlain) return typeset(Number(tick.toPrecision(12)));
  const raised = [...`${exponent}`].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻").join("");
  return `${typeset(digits)}×10${raised}`.replace(/^(−?)1×/, "$1");
}

/** Gives each log scale that format, unless the user gave one. */
export function withPlainLogTicks(options: Plot.PlotOptions): Plot.PlotOptions {
  const scales = (["x", "y", "color", "opacity"] as const)
    .filter((name) => /(?<!sym)log/.test(`${options[name]?.type}`))
    .map((name) => [name, { tickFormat: logTickText, ...options[name] }]);
  return { ...options, ...Object.fromEntries(scales) };
}
