export * as cleaners from "./cleaners/mod.ts";
export * as tornado from "./tornado/mod.ts";
export { table } from "./figure/table.ts";
export { InputError } from "./input/error.ts";
export { plot } from "./figure/plot.ts";
export * as Plot from "@observablehq/plot";
