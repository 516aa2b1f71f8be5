import type { Sized } from "../problem.ts";
import type { Tester, Trial } from "../run/tester.ts";
import type { Findings } from "../verdict.ts";
import { Diagnosis } from "./explanations.ts";
import { reduceByModel } from "./reduce.ts";

const MOST_ROUNDS = 10;

/**
 * Runs more cases, which it adds to `trials`, until one explanation remains or none does. The
 * reduced case is run too, and the explanation must predict its output.
 */
export async function nameMistake<Scenario extends Sized>(
  tester: Tester<Scenario>,
  trials: Trial<Scenario>[],
  { spares, confirming }: Readonly<Record<"spares" | "confirming", readonly Scenario[]>>,
  reduceTime: number,
): Promise<Pick<Findings<Scenario>, "failure" | "explanation" | "equals"> | undefined> {
  const diagnosis = new Diagnosis(tester);
  const tryOn = async (cases: readonly Scenario[]): Promise<Trial<Scenario>[]> => {
    const fresh = await tester.trials(cases.map((scenario) => () => scenario), cases.length);
    trials.push(...fresh);
    diagnosis.observe(fresh);
    return fresh;
  };
  diagnosis.observe(trials);
  if (diagnosis.best) await tryOn([...diagnosis.variations(), ...confirming]);
  for (let round = 1; diagnosis.best && round <= MOST_ROUNDS; round++) {
    const { best } = diagnosis;
    const distinguishing = round < MOST_ROUNDS ? diagnosis.distinguishingCases(spares) : [];
    const failing = trials.filter(({ verdict }) => verdict === "wrong").map(({ scenario }) =>
      scenario
    );
    const cases = distinguishing.length > 0
      ? distinguishing
      : [await reduceByModel(tester, best, [...failing, ...spares], reduceTime)];
    const fresh = await tryOn(cases);
    if (distinguishing.length > 0 || diagnosis.best !== best) continue;
    // If the program crashes on the reduced case, use a case that it finished.
    const failure = [fresh[0], ...trials].find(({ verdict, end }) =>
      verdict === "wrong" && end === "finished"
    );
    return { failure, explanation: best, equals: diagnosis.equals };
  }
}
