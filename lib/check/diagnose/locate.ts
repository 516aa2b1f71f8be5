// Points at the place of a mistake that the catalogue cannot name.
import { HEADINGS } from "../../grid/geometry.ts";
import type { Mutation, Place, Problem } from "../problem.ts";
import { firstWrongLine, type Trial } from "../run/tester.ts";
import { type Fit, fittingModels } from "./models.ts";
import { exercisedBy } from "./predict.ts";
import { type Observation, weigh } from "./weigh.ts";

export interface Lead {
  readonly place: Place;
  /**
   * A known mistake or slip whose wrong output the program prints in every case that would show it,
   * and the number of those cases.
   */
  readonly exact?: { readonly model: Mutation; readonly cases: number };
  /**
   * The parts of the rules that are likeliest to be wrong. They are only a guess, so the report
   * uses them to choose its input and its step, and does not name them.
   */
  readonly aspects: readonly string[];
  /** Another place explains the failures about as well, or the output's form is wrong. */
  readonly doubt?: "even" | "misshapen";
}

const LIKELY = 0.75;
const POSSIBLE = 0.15;
/**
 * The fewest matching cases on which the report names a rule. In fewer, two other mistakes together
 * can give the same outputs by chance.
 */
const LEAST_TO_NAME = 5;

/** The places to suspect, likeliest first. */
export function locate<Scenario>(
  problem: Problem<Scenario>,
  all: readonly Trial<Scenario>[],
): Lead[] {
  const trials = all.filter(({ end, scenario }) =>
    (end === "finished" || end === "crash") && exercisedBy(problem, scenario)
  );
  const fits = fittingModels(problem, trials);
  const modelled = fits.map((fit) => leadOf(problem, fit));
  if (isMisshapen(trials)) {
    return [{ place: "output", aspects: [], doubt: "misshapen" }, ...modelled];
  }
  const unexplained = trials.filter((trial) =>
    !fits.some(({ matches }) => matches.some(({ input }) => input === trial.input))
  );
  const weighed = likelyPlaces(
    problem,
    unexplained.flatMap((trial) => observationsOf(problem, trial)),
  );
  const leads = [...modelled, ...withHeadingsJoined(weighed)];
  return leads.filter(({ place, exact }, i) =>
    exact || leads.findIndex((lead) => covers(lead.place, place)) === i
  );
}

function covers(whole: Place, part: Place): boolean {
  return whole === part || (whole === "every heading" && HEADINGS.some((one) => one === part));
}

/**
 * The aspects that a failing case exercised up to its first wrong line. Earlier turns count too,
 * because a wrong board can have the right total for a while.
 */
export function aspectsBehind<Scenario>(
  problem: Problem<Scenario>,
  trial: Trial<Scenario>,
): Set<string> {
  const lines = exercisedBy(problem, trial.scenario) ?? [];
  const last = trial.end === "finished" || trial.printed ? firstWrongLine(trial) : lines.length;
  return new Set(lines.slice(0, last + 1).flatMap((aspects) => [...aspects]));
}

function leadOf<Scenario>(
  problem: Problem<Scenario>,
  { model, matches, misses }: Fit<Scenario>,
): Lead {
  const place = model.slip?.place ?? problem.probing.placesOf(model.id)[0];
  const behind = matches.map((trial) => aspectsBehind(problem, trial));
  // Each place lists its aspects from general to specific, so the last one that fits is the most
  // specific.
  const narrowest = problem.probing.aspects.findLast((aspect) =>
    aspect.place === place && behind.every((ids) => ids.has(aspect.id))
  );
  return {
    place,
    aspects: narrowest ? [narrowest.id] : [],
    exact: misses === 0 && matches.length >= LEAST_TO_NAME
      ? { model, cases: matches.length }
      : undefined,
  };
}

/** Whether most wrong outputs have too few lines, or words that are not whole numbers. */
export function isMisshapen(trials: readonly Trial<unknown>[]): boolean {
  const wrong = trials.filter(({ verdict }) => verdict === "wrong");
  const misshapen = wrong.filter(({ printed, expected }) =>
    !/^-?\d+(?: -?\d+)*$/.test(printed) ||
    (printed.split(" ").length < expected.length && !/(?:^| )0$/.test(printed))
  );
  return misshapen.length > wrong.length / 2;
}

/**
 * What one case tells `weigh`: a pass for each right line of its output, and a failure for the
 * first wrong line.
 */
export function observationsOf<Scenario>(
  problem: Problem<Scenario>,
  trial: Trial<Scenario>,
): Observation[] {
  const { probing } = problem;
  const passes = exercisedBy(problem, trial.scenario)!.map((aspects) => ({
    aspects,
    failed: false,
  }));
  if (trial.verdict === "ok") return passes;
  const line = firstWrongLine(trial);
  const printed = Number(trial.printed.split(" ")[line]);
  const ruledOut = trial.end === "finished" && probing.ruledOut?.(trial.scenario, line, printed) ||
    [];
  const behind = aspectsBehind(problem, trial);
  const open = probing.aspects.filter(({ id, place }) =>
    behind.has(id) && !ruledOut.includes(place)
  );
  return [...passes.slice(0, line), { aspects: new Set(open.map(({ id }) => id)), failed: true }];
}

export function likelyPlaces(
  { probing }: Problem<unknown>,
  observations: readonly Observation[],
): Lead[] {
  if (!observations.some(({ failed }) => failed)) return [];
  const chanceOf = weigh(probing.causes, observations);
  const weighed = [...new Set(probing.causes.flatMap(({ places }) => places))].map((place) => {
    const chances = probing.aspects.map(({ id }) =>
      chanceOf(({ places, aspects }) => places.includes(place) && aspects.includes(id))
    );
    const aspects = probing.aspects.filter((_, i) => chances[i] >= Math.max(...chances) / 2).map((
      { id },
    ) => id);
    const seen = observations.filter((one) => aspects.some((id) => one.aspects.has(id)));
    const failureRate = seen.filter(({ failed }) => failed).length / seen.length;
    return {
      place,
      aspects,
      failureRate,
      chance: chanceOf(({ places }) => places.includes(place)),
    };
  });
  // Of two places that are both near certain, the one that fails more often comes first.
  return weighed.filter(({ chance }) => chance >= POSSIBLE)
    .sort((a, b) =>
      Math.round(20 * b.chance) - Math.round(20 * a.chance) || b.failureRate - a.failureRate
    )
    .map(({ place, aspects, chance }) => ({
      place,
      aspects,
      doubt: chance < LIKELY ? "even" : undefined,
    }));
}

/**
 * Joins suspect headings into `every heading`. Solvers write the pattern for heading left, and
 * rotate it for the others. So if left and at least two other headings are suspect, the mistake is
 * probably in the code that all four share.
 */
export function withHeadingsJoined(leads: readonly Lead[]): readonly Lead[] {
  const headings = HEADINGS.filter((heading) => leads.some(({ place }) => place === heading));
  return headings.length >= 3 && headings.includes("left")
    ? [{ place: "every heading", aspects: leads.flatMap(({ aspects }) => aspects) }]
    : leads;
}
