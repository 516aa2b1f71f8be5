// Each catalogued mistake as code: the one method of the textbook that it gets wrong.
import type { Mutation } from "../../check/problem.ts";
import { HEADINGS, rotate, shift } from "../../grid/geometry.ts";
import { percentShared } from "../rules.ts";
import { sandIn, Textbook } from "../textbook.ts";
import type { MistakeId } from "../words/mistakes.ts";

const SWAPS: Readonly<Record<MistakeId, Partial<Textbook> & ThisType<Textbook>>> = {
  "alpha-55-percent": {
    alphaOf: (pile, shares) => Math.floor(pile * (100 - percentShared(shares)) / 100),
  },
  "alpha-from-45-percent": {
    alphaOf: (pile, shares) => pile - Math.floor(pile * percentShared(shares) / 100),
  },
  "rounded-shares": { shareOf: (pile, percent) => Math.floor((pile * percent + 50) / 100) },
  "divide-before-multiply": { shareOf: (pile, percent) => Math.floor(pile / 100) * percent },
  "float32-ratios": { shareOf: (pile, percent) => Math.floor(pile * Math.fround(percent / 100)) },
  "alpha-loss-uncounted": { lossOf: (shares) => sandIn(shares.filter(({ lost }) => lost)) },
  "lost-shares-kept-in-alpha": {
    alphaOf: (pile, shares) => pile - sandIn(shares.filter(({ lost }) => !lost)),
  },
  "last-step-only": {
    tally(lost) {
      this.lost = lost;
    },
  },
  "overwrite-instead-of-add": {
    settle({ to, sand }) {
      this.sand.set(to, sand);
    },
  },
  "pattern-not-rotated": { aim: (position, share) => shift(position, share) },
  "pattern-rotated-clockwise": {
    aim: (position, share, heading) =>
      shift(position, rotate(share, HEADINGS[(4 - HEADINGS.indexOf(heading)) % 4])),
  },
  "last-cell-skipped": {
    *spiral() {
      for (const visit of Textbook.prototype.spiral.call(this)) {
        if (visit.step < this.size ** 2 - 1) yield visit;
      }
    },
  },
};

export const MUTATIONS: readonly Mutation[] = Object.entries(SWAPS).map(([id, swap]) => ({
  id,
  swap,
}));
