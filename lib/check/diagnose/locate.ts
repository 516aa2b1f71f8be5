// Points at the place of a mistake that the catalogue cannot name.
import { sum } from "../../base/numbers.ts";
import { HEADINGS } from "../../grid/geometry.ts";
import type { Aspect, Mutation, Place, Problem } from "../problem.ts";
import type { Trial } from "../run/tester.ts";
import { type Observation, weigh } from "./weigh.ts";

export type Mark = "right" | "suspect" | "unclear";

export interface Lead {
  readonly place: Place;
  /** A catalogued mistake that explains these failures. */
  readonly mistake?: string;
  /** Otherwise, the aspects under suspicion, likeliest first. */
  readonly aspects: readonly Aspect[];
  /** Of the cases that exercise them: how many failed, and how many there were. */
  readonly failed: number;
  readonly tried: number;
  /** Whether another place explains the failures about as well. */
  readonly isEven?: boolean;
}

export interface Located {
  readonly leads: readonly Lead[];
  readonly card: ReadonlyMap<Aspect, Mark>;
}

const LIKELY = 0.75;
const POSSIBLE = 0.15;
/** With fewer exact predictions than this, one of so many candidates may fit by chance. */
const LEAST_MATCHES = 3;

/** The index of the first line that differs from `lines`, or their number if none does. */
export function firstWrongLine({ printed }: Trial<unknown>, lines: readonly number[]): number {
  const words = printed.split(" ");
  const index = lines.findIndex((line, i) => `${line}` !== words[i]);
  return index < 0 ? lines.length : index;
}

/** A wrong state can keep the right total for a while, so a failure counts against all earlier turns. */
export function aspectsBehind<Scenario>(
  { probing }: Problem<Scenario>,
  trial: Trial<Scenario>,
): Set<string> {
  const lines = probing.exercised(trial.scenario) ?? [];
  const last = trial.end === "finished" || trial.printed
    ? firstWrongLine(trial, trial.expected)
    : lines.length;
  return new Set(lines.slice(0, last + 1).flatMap((aspects) => [...aspects]));
}

export function locate<Scenario>(
  problem: Problem<Scenario>,
  all: readonly Trial<Scenario>[],
): Located {
  const { probing } = problem;
  const trials = all.filter(({ end, scenario }) =>
    (end === "finished" || end === "crash") && probing.exercised(scenario)
  );
  const { leads: named, explained } = partlyNamed(problem, trials);
  const observations = trials.filter((trial) => !explained.has(trial)).flatMap((trial) =>
    observationsOf(problem, trial)
  );
  const hasFailures = observations.some(({ failed }) => failed);
  const chanceOf = hasFailures ? weigh(probing.causes, observations) : () => 0;
  const chances = new Map(
    probing.aspects.map((
      aspect,
    ) => [aspect, chanceOf(({ aspects }) => aspects.includes(aspect.id))]),
  );
  const using = (aspects: readonly Aspect[]): Observation[] =>
    observations.filter((seen) => aspects.some(({ id }) => seen.aspects.has(id)));

  const places = [...new Set(probing.causes.flatMap(({ places }) => places))];
  const weighed = places.map((place) => ({
    place,
    chance: chanceOf(({ places }) => places.includes(place)),
  }))
    .filter(({ chance }) => chance >= POSSIBLE)
    .map(({ place, chance }) => {
      const own = (aspect: Aspect): number =>
        chanceOf(({ places, aspects }) => places.includes(place) && aspects.includes(aspect.id));
      const ranked = probing.aspects.filter((aspect) =>
        place === "every heading" || aspect.place === place
      )
        .map((aspect) => ({ aspect, chance: own(aspect) })).sort((a, b) => b.chance - a.chance);
      const likeliest = ranked.filter(({ chance }) => chance >= ranked[0].chance / 2).map((
        { aspect },
      ) => aspect);
      const fitted = aspectsOfFittingSlips(
        problem,
        place,
        trials.filter((trial) => !explained.has(trial)),
      );
      const aspects = fitted.length > 0 ? fitted : likeliest;
      for (const { aspect } of fitted.length > 0 ? ranked : []) {
        chances.set(aspect, fitted.includes(aspect) ? chance : 0);
      }
      // With no slip that fits, such probes cannot clear the place's other aspects.
      for (const { aspect } of probing.slipsAt && fitted.length === 0 ? ranked : []) {
        chances.set(aspect, Math.max(POSSIBLE, chances.get(aspect)!));
      }
      const seen = using(aspects);
      return {
        place,
        chance,
        aspects,
        tried: seen.length,
        failed: seen.filter(({ failed }) => failed).length,
        isEven: chance < LIKELY,
      };
    });
  // Of two places that are both near certain, the one that fails more often comes first.
  weighed.sort((a, b) =>
    Math.round(20 * b.chance) - Math.round(20 * a.chance) || b.failed / b.tried - a.failed / a.tried
  );

  const markOf = (aspect: Aspect): Mark => {
    if (chances.get(aspect)! >= 0.5) return "suspect";
    const passes = using([aspect]).filter(({ failed }) => !failed).length;
    const isNearNamed = named.some(({ aspects }) => aspects.includes(aspect));
    return isNearNamed
      ? "suspect"
      : chances.get(aspect)! < POSSIBLE && passes >= 2
      ? "right"
      : "unclear";
  };
  // What is left of a place that a slip explains is usually that same mistake, fitted imperfectly.
  const others = withHeadingsJoined(weighed).filter(({ place }) =>
    !named.some((lead) => lead.place === place && !lead.mistake)
  );
  const leads = [...misshapenOutput(trials), ...named, ...others];
  return {
    leads,
    card: new Map(
      leads.length > 0 ? probing.aspects.map((aspect) => [aspect, markOf(aspect)]) : [],
    ),
  };
}

/** The aspects changed by the slips that predict every output, or all that depend on this place alone. */
function aspectsOfFittingSlips<Scenario>(
  problem: Problem<Scenario>,
  place: Place,
  trials: readonly Trial<Scenario>[],
): Aspect[] {
  const { aspects, slipsAt } = problem.probing;
  const own = new Set(
    aspects.filter((aspect) => place === "every heading" || aspect.place === place).map(({ id }) =>
      id
    ),
  );
  const alone = trials.filter((trial) =>
    trial.verdict === "ok" || [...aspectsBehind(problem, trial)].every((id) => own.has(id))
  );
  const slips = slipsAt?.(place) ?? [];
  const [fitting = []] = [trials, alone].map((some) => {
    const failuresFirst = some.toSorted((a, b) =>
      Number(a.verdict === "ok") - Number(b.verdict === "ok")
    );
    const predicts = (slip: Mutation): boolean =>
      failuresFirst.every(({ scenario, printed }) =>
        problem.solveWith(scenario, [slip]).join(" ") === printed
      );
    return failuresFirst[0]?.verdict === "wrong" ? slips.filter(predicts) : [];
  }).filter(({ length }) => length > 0);
  return aspects.filter(({ id }) => fitting.some((slip) => slip.aspects!.includes(id)));
}

/** A mistake in each of the four headings is one mistake in what they share. */
function withHeadingsJoined(leads: readonly Lead[]): readonly Lead[] {
  const each = leads.filter(({ place }) => HEADINGS.some((heading) => heading === place));
  if (each.length < HEADINGS.length) return leads;
  const shared = leads.find(({ place }) => place === "every heading");
  const total = (count: "failed" | "tried"): number => sum(each.map((lead) => lead[count]));
  const joined = {
    place: "every heading",
    aspects: each.flatMap(({ aspects }) => aspects),
    failed: total("failed"),
    tried: total("tried"),
  } as const;
  return [{ ...shared ?? joined, isEven: false }];
}

function observationsOf<Scenario>(
  problem: Problem<Scenario>,
  trial: Trial<Scenario>,
): Observation[] {
  const lines = problem.probing.exercised(trial.scenario)!;
  const passed = lines.slice(
    0,
    trial.verdict === "ok" ? undefined : firstWrongLine(trial, trial.expected),
  );
  const passes = passed.map((aspects) => ({ aspects, failed: false }));
  if (trial.verdict === "ok") return passes;
  const printed = Number(trial.printed.split(" ")[passed.length]);
  const cleared = trial.end === "finished" &&
      problem.probing.ruledOut?.(trial.scenario, passed.length, printed) || [];
  const aspects = aspectsBehind(problem, trial);
  for (const { id, place } of problem.probing.aspects) {
    if (cleared.includes(place)) aspects.delete(id);
  }
  return [...passes, { aspects, failed: true }];
}

/** Too few lines, or words that are not whole numbers, in most failures. */
function misshapenOutput(trials: readonly Trial<unknown>[]): Lead[] {
  const wrong = trials.filter(({ verdict }) => verdict === "wrong");
  const misshapen = wrong.filter(({ printed, expected }) =>
    !/^-?\d+(?: -?\d+)*$/.test(printed) ||
    (printed.split(" ").length < expected.length && !/(?:^| )0$/.test(printed))
  );
  return misshapen.length > wrong.length / 2
    ? [{ place: "output", aspects: [], failed: misshapen.length, tried: wrong.length }]
    : [];
}

/**
 * The mistakes and slips that the program never avoids, and whose first wrong line it prints exactly
 * in several cases. In the other cases, another mistake may be in the way.
 */
function partlyNamed<Scenario>(
  problem: Problem<Scenario>,
  trials: readonly Trial<Scenario>[],
): { leads: Lead[]; explained: Set<Trial<Scenario>> } {
  const finished = trials.filter(({ end }) => end === "finished").sort((a, b) =>
    a.input.length - b.input.length
  );
  const candidates: readonly (Mutation)[] = [
    ...problem.mutations,
    ...problem.probing.slips?.() ?? [],
  ];
  const fits = candidates.flatMap((mutation) => {
    const matches: Trial<Scenario>[] = [];
    let tried = 0;
    for (const trial of finished) {
      const predicted = problem.solveWith(trial.scenario, [mutation]);
      const line = trial.expected.findIndex((total, i) => total !== predicted[i]);
      const wrongLine = trial.verdict === "ok" ? Infinity : firstWrongLine(trial, trial.expected);
      if (line < 0 || wrongLine < line) continue;
      if (wrongLine > line) return [];
      tried++;
      if (firstWrongLine(trial, predicted) > line) matches.push(trial);
    }
    return matches.length >= LEAST_MATCHES && matches.length >= 0.6 * tried
      ? [{ ...mutation, matches, tried }]
      : [];
  });
  const explained = new Set<Trial<Scenario>>();
  const leads: Lead[] = [];
  for (
    const { id, aspects: changed, matches, tried } of fits.sort((a, b) =>
      b.matches.length - a.matches.length
    )
  ) {
    if (
      matches.filter((trial) => !explained.has(trial)).length < LEAST_MATCHES ||
      leads.some(({ mistake }) => mistake === id)
    ) continue;
    for (const trial of matches) explained.add(trial);
    if (changed) {
      const aspects = problem.probing.aspects.filter(({ id }) => changed.includes(id));
      leads.push({ place: aspects[0].place, aspects, failed: matches.length, tried });
      continue;
    }
    const [place] = problem.probing.placesOf(id);
    // The narrowest aspect that all of its failures exercise goes on the card.
    const behind = matches.map((trial) => aspectsBehind(problem, trial));
    const aspects = problem.probing.aspects.filter((aspect) =>
      aspect.place === place && behind.every((ids) => ids.has(aspect.id))
    ).slice(-1);
    leads.push({ place, mistake: id, aspects, failed: matches.length, tried });
  }
  return { leads, explained };
}
