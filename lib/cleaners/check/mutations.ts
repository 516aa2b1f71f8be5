// Each catalogued mistake as code: the one method of the textbook that it gets wrong.
import { ordersOf, sum } from "../../base/numbers.ts";
import type { Mutation } from "../../check/problem.ts";
import { FIGURE_WORDS } from "../../figure/words.ts";
import { CellSet } from "../../grid/cell_set.ts";
import { type Heading, HEADINGS, manhattan, samePosition } from "../../grid/geometry.ts";
import type { Diffusion, Reached } from "../records.ts";
import { Textbook } from "../textbook.ts";
import type { MistakeId } from "../words/mistakes.ts";

type Swap = Partial<Textbook> & ThisType<Textbook>;

const right = Textbook.prototype;
const COMMONEST_ORDER: readonly Heading[] = ["up", "left", "right", "down"];

function firstFound(order: readonly Heading[]): Swap {
  return {
    findTargets(from) {
      const searched: Reached[] = [];
      for (const ring of this.rings(from, order)) {
        searched.push(...ring);
        const first = ring.find((cell) => cell.distance > 0 && this.look(cell) === "dust");
        if (first) return { searched, targets: [first] };
      }
      return { searched, targets: [] };
    },
  };
}

const SWAPS: Readonly<Record<MistakeId, Swap>> = {
  "leaves-dusty-cell": { staysPut: () => false },
  "first-found-target": firstFound(COMMONEST_ORDER),
  "column-first-tie": {
    breakTie: (targets) => targets.toSorted((a, b) => a.column - b.column || a.row - b.row)[0],
  },
  "manhattan-distance": {
    findTargets(from) {
      const searched = [...this.rings(from)].flat();
      const dusty = searched.filter((cell) => cell.distance > 0 && this.look(cell) === "dust");
      const least = Math.min(...dusty.map((cell) => manhattan(cell, from)));
      return { searched, targets: dusty.filter((cell) => manhattan(cell, from) === least) };
    },
  },
  "passes-through-robots": {
    look(cell) {
      const isRobot = this.dust.contains(cell) && this.dust.at(cell) >= 0 &&
        this.occupied.has(cell);
      return isRobot ? "floor" : right.look.call(this, cell);
    },
  },
  "starts-not-marked": {
    markStarts() {
      return new CellSet(this.dust.size);
    },
  },
  "vacated-cell-blocked": {
    relocate(_from, to) {
      this.occupied.add(to);
    },
  },
  "move-and-clean-interleaved": {
    moveThenClean() {
      const acts = this.robots.map((_, index) => ({
        move: this.move(index),
        cleaning: this.clean(index),
      }));
      return {
        moves: acts.map(({ move }) => move),
        cleanings: acts.map(({ cleaning }) => cleaning),
      };
    },
  },
  "uncapped-score": { removable: (dust) => Math.max(dust, 0) },
  "facing-tie-reversed": {
    chooseFacing(scores) {
      return right.chooseFacing.call(this, scores.toReversed());
    },
  },
  "always-faces-right": { chooseFacing: () => "right" },
  "obstacle-cleaned": {
    wipe(dust) {
      return Math.max(0, dust - this.rules.power);
    },
  },
  "own-cell-not-cleaned": {
    covered(robot, facing) {
      return right.covered.call(this, robot, facing).filter((cell) => !samePosition(cell, robot));
    },
  },
  "negative-dust": {
    wipe(dust) {
      return dust > 0 ? dust - this.rules.power : dust;
    },
  },
  "cleaning-skipped-when-idle": {
    moveThenClean() {
      const moves = this.robots.map((_, index) => this.move(index));
      const isIdle = moves.every(({ from, to }) => samePosition(from, to));
      return { moves, cleanings: isIdle ? [] : this.robots.map((_, index) => this.clean(index)) };
    },
  },
  "diffusion-in-place": {
    diffuse() {
      const diffusions: Diffusion[] = [];
      for (const cell of this.dust.positions()) {
        const diffusion = this.receives(cell) && this.inflow(cell);
        if (!diffusion || diffusion.sum <= 0) continue;
        this.dust.set(cell, diffusion.gained);
        diffusions.push(diffusion);
      }
      return diffusions;
    },
  },
  "diffusion-floored-per-neighbour": {
    divide(amounts) {
      return Math.max(0, sum(amounts.map((amount) => right.divide.call(this, [amount]))));
    },
  },
  "obstacle-in-diffusion": { given: (dust) => dust },
  "no-diffusion-under-robots": {
    receives(cell) {
      return right.receives.call(this, cell) &&
        !this.robots.some((robot) => samePosition(robot, cell));
    },
  },
  "last-total-only": {
    output() {
      return right.output.call(this).slice(-1);
    },
  },
};

const OTHER_ORDERS = ordersOf(HEADINGS)
  .filter((order) => `${order}` !== `${COMMONEST_ORDER}`)
  .map((order) => ({
    id: "first-found-target",
    swap: firstFound(order),
    form: {
      en: order.join(", "),
      ko: order.map((heading) => FIGURE_WORDS.ko.heading[heading]).join(", "),
    },
  }));

export const MUTATIONS: readonly Mutation[] = [
  ...Object.entries(SWAPS).map(([id, swap]) => ({ id, swap })),
  ...OTHER_ORDERS,
];
