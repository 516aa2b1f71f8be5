// Families of small changes to one phase. None has a name, but one that predicts a program's wrong
// totals shows which phase, and which rule, that program gets wrong.
import { ordersOf, range, sum } from "../../base/numbers.ts";
import type { Mutation } from "../../check/problem.ts";
import {
  FORWARD,
  HEADINGS,
  type Offset,
  type Position,
  samePosition,
  shift,
} from "../../grid/geometry.ts";
import type { Diffusion } from "../records.ts";
import { defaultRules, type Rules } from "../rules.ts";
import { Textbook } from "../textbook.ts";
import { SLIP_RULES } from "../words/slips.ts";

type Swap = Partial<Textbook> & ThisType<Textbook>;
type Rule = keyof typeof SLIP_RULES;
type CellTest = (dust: number, cell: Position, book: Textbook) => boolean;

const right = Textbook.prototype;
const slip = (rule: Rule, swap: Swap): Mutation => ({ id: "slip", slip: SLIP_RULES[rule], swap });
const withRules = (rule: Rule, changes: Partial<Rules>): Mutation =>
  slip(rule, { rules: { ...defaultRules, ...changes } });
const DIAGONALS = [-1, 1].flatMap((row) => [-1, 1].map((column) => ({ row, column })));
const SIDES = Object.values(FORWARD);

function accumulating(gains: CellTest): Mutation {
  return slip("grows", {
    accumulate() {
      const cells = [...this.dust.positions()].filter((cell) =>
        gains(this.dust.at(cell), cell, this)
      );
      for (const cell of cells) this.dust.set(cell, this.dust.at(cell) + this.rules.accumulation);
      return 0;
    },
  });
}

function summing(offsets: readonly Offset[]): Mutation {
  return slip("sums", {
    inflow(cell) {
      const amounts = offsets.map((offset) => shift(cell, offset)).filter((next) =>
        this.dust.contains(next)
      ).map((next) => this.given(this.dust.at(next)));
      return { ...cell, neighbours: amounts, sum: sum(amounts), gained: this.divide(amounts) };
    },
  });
}

function diffusing(
  rule: Rule,
  apply: (book: Textbook, gains: Diffusion[]) => void,
  receives: CellTest = (dust) => dust === 0,
): Mutation {
  return slip(rule, {
    diffuse() {
      const cells = [...this.dust.positions()].filter((cell) =>
        receives(this.dust.at(cell), cell, this)
      );
      apply(this, cells.map((cell) => this.inflow(cell)));
      return [];
    },
  });
}

function addGains({ dust }: Textbook, gains: readonly Diffusion[]): void {
  for (const cell of gains) dust.set(cell, dust.at(cell) + cell.gained);
}

const buffers = new WeakMap<Textbook, Diffusion[]>();

/** The gains of earlier turns are added again, either on top of the new ones or where there are none. */
function keepingBuffer(isAddedTo: boolean): Mutation {
  return diffusing("afresh", (book, gains) => {
    const old = (buffers.get(book) ?? []).filter((kept) =>
      isAddedTo || !gains.some((cell) => samePosition(cell, kept))
    );
    buffers.set(book, [...old, ...gains]);
    addGains(book, buffers.get(book)!);
  });
}

export function cleanersSlips(): Mutation[] {
  const cross = [{ row: 0, column: 0 }, ...SIDES];
  const patterns = range(0, 31).map((bits) => cross.filter((_, i) => bits >> i & 1));
  const wipes: ((dust: number) => number)[] = [
    () => 0,
    (dust) => dust > 20 ? dust - 20 : dust,
    (dust) => dust >= 20 ? dust - 20 : dust,
    (dust) => dust > 20 ? dust : 0,
    (dust) => Math.min(dust, 20),
  ];
  const isUnderRobot: CellTest = (_, cell, { robots }) =>
    robots.some((robot) => samePosition(robot, cell));
  return [
    slip("walks", { staysPut: () => true }),
    slip("tie", {
      breakTie: (targets) => targets.toSorted((a, b) => a.row - b.row || b.column - a.column)[0],
    }),
    slip("tie", {
      breakTie: (targets) => targets.toSorted((a, b) => b.row - a.row || a.column - b.column)[0],
    }),
    slip("tie", {
      breakTie: (targets) => targets.toSorted((a, b) => b.row - a.row || b.column - a.column)[0],
    }),

    ...[...patterns, [...cross, ...DIAGONALS], [
      ...defaultRules.pattern,
      ...DIAGONALS.filter(({ column }) => column < 0),
    ]].map((pattern) => withRules("covers", { pattern })),
    ...[2, 10, 15, 19, 21, 25, 30, 40].map((power) => withRules("power", { power })),
    ...wipes.map((wipe) => slip("power", { wipe: (dust) => dust > 0 ? wipe(dust) : dust })),
    ...[(dust: number) => Math.max(dust, 20), () => 1].map((score) =>
      slip("facing", { removable: (dust) => dust > 0 ? score(dust) : 0 })
    ),
    ...HEADINGS.map((facing) => slip("facing", { chooseFacing: () => facing })),
    ...ordersOf(HEADINGS).map((facingPriority) => withRules("facing", { facingPriority })),

    ...[0, 1, 2, 3, 4, 6, 10, 15].map((accumulation) => withRules("amount", { accumulation })),
    accumulating((dust) => dust >= 0),
    accumulating((dust) => dust !== 0),
    ...[1, 4, 5].map((least) => accumulating((dust) => dust > least)),
    ...[95, 99, 100].map((most) => accumulating((dust) => dust > 0 && dust <= most)),
    accumulating((dust, cell, book) => dust > 0 && !isUnderRobot(dust, cell, book)),

    ...[1, 2, 4, 5, 9, 11, 20, 100, 1e9].map((diffusionDivisor) =>
      withRules("tenth", { diffusionDivisor })
    ),
    ...[Math.round, Math.ceil].map((round) =>
      slip("tenth", { divide: (amounts) => round(sum(amounts) / 10) })
    ),
    ...[...SIDES.map((_, i) => SIDES.toSpliced(i, 1)), [...SIDES, ...DIAGONALS]].map(summing),
    diffusing("receives", addGains, (dust) => dust >= 0),
    diffusing(
      "receives",
      (book, gains) => gains.forEach((cell) => book.dust.set(cell, cell.gained)),
      (dust) => dust >= 0,
    ),
    diffusing(
      "receives",
      (book, gains) => gains.forEach((cell) => book.dust.set(cell, cell.gained)),
      (dust) => dust <= 0,
    ),
    keepingBuffer(true),
    keepingBuffer(false),
    // Diffusion before accumulation.
    slip("order", {
      accumulate: () => 0,
      diffuse() {
        const diffusions = right.diffuse.call(this);
        right.accumulate.call(this);
        return diffusions;
      },
    }),
  ];
}
