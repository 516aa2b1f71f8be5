/** The problems' names. It stands apart from problems.ts so that a command need not load both problems. */
export const PROBLEM_NAMES = ["tornado", "cleaners"] as const;

export type ProblemName = typeof PROBLEM_NAMES[number];
