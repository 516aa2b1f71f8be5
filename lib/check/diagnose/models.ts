// Finds the known mistakes and slips that predict some of a program's wrong outputs, though not
// all. A model is our own solver with one such mistake put in.
import type { Mutation, Problem } from "../problem.ts";
import { firstWrongLine, type Trial } from "../run/tester.ts";
import { predict, slipsOf } from "./predict.ts";

export interface Fit<Scenario> {
  readonly model: Mutation;
  /** The cases in which the program prints the model's first wrong line. */
  readonly matches: readonly Trial<Scenario>[];
  /** The cases in which it goes wrong on that line too, but prints something else. */
  readonly misses: number;
}

/**
 * The fewest matches that a model needs. There are thousands of models, so some fit one or two
 * cases by chance.
 */
const LEAST_MATCHES = 3;
/**
 * The misses that a model is allowed for each match, since the program may have a second mistake.
 */
const MISSES_PER_MATCH = 2 / 3;
/** There are thousands of models, so one is given up once its misses outnumber its matches by this many. */
const MOST_BEHIND = 3;

/**
 * The models that fit, best first. A model is kept only if it matches enough cases that no better
 * model has matched.
 */
export function fittingModels<Scenario>(
  problem: Problem<Scenario>,
  trials: readonly Trial<Scenario>[],
): Fit<Scenario>[] {
  const distinct = new Map(trials.map((trial) => [trial.input, trial]));
  const finished = [...distinct.values()].filter(({ end }) => end === "finished").sort((a, b) =>
    a.input.length - b.input.length
  );
  const fits = [...problem.mutations, ...slipsOf(problem)]
    .flatMap((model) => fitOf(problem, model, finished) ?? [])
    .sort((a, b) => b.matches.length - a.matches.length || a.misses - b.misses);
  const kept: Fit<Scenario>[] = [];
  for (const fit of fits) {
    const fresh = fit.matches.filter((trial) =>
      !kept.some(({ matches }) => matches.includes(trial))
    );
    const isRepeat = !fit.model.slip && kept.some(({ model }) => model.id === fit.model.id);
    if (fresh.length >= LEAST_MATCHES && !isRepeat) kept.push(fit);
  }
  return kept;
}

/** A model does not fit a program that is ever right where the model is wrong. */
export function fitOf<Scenario>(
  problem: Problem<Scenario>,
  model: Mutation,
  trials: readonly Trial<Scenario>[],
): Fit<Scenario> | undefined {
  const matches: Trial<Scenario>[] = [];
  let misses = 0;
  for (const trial of trials) {
    const predicted = predict(problem, trial.scenario, [model]);
    const line = trial.expected.findIndex((total, i) => total !== predicted[i]);
    const wrongLine = trial.verdict === "ok" ? Infinity : firstWrongLine(trial);
    if (line < 0 || wrongLine < line) continue;
    if (wrongLine > line) return undefined;
    if (firstWrongLine(trial, predicted) > line) matches.push(trial);
    else if (++misses > matches.length + MOST_BEHIND) return undefined;
  }
  return misses <= MISSES_PER_MATCH * matches.length ? { model, matches, misses } : undefined;
}
