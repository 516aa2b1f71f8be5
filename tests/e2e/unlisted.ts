// Mistakes that are in no catalogue, each with the places where it may rightly be located.
import { Textbook as Rooms } from "../../lib/cleaners/textbook.ts";
import { SLIP_RULES } from "../../lib/cleaners/words/slips.ts";
import {
  FORWARD,
  manhattan,
  neighbours,
  rotate,
  samePosition,
  shift,
} from "../../lib/grid/geometry.ts";
import { cleaners, tornado } from "../../lib/mod.ts";
import { Textbook as Sands } from "../../lib/tornado/textbook.ts";
import { at } from "../support.ts";

const room = Rooms.prototype;
const sand = Sands.prototype;

/** A pattern that `change` alters for some headings, after it is turned. */
const aimed = (headings, change) => ({
  aim(position, share, heading) {
    const offset = rotate(share, heading);
    return shift(
      position,
      headings.includes(heading) ? change(offset, share, heading) ?? offset : offset,
    );
  },
});
const withPercents = (headings, change) => ({
  scatter(visit, pile) {
    const pattern = tornado.defaultRules.pattern.map((share) =>
      headings.includes(visit.heading) ? { ...share, percent: change(share) } : share
    );
    this.rules = { pattern };
    return sand.scatter.call(this, visit, pile);
  },
});
const ALL = ["left", "down", "right", "up"];
const targetsWhere = (keep) => ({
  findTargets(from) {
    const search = room.findTargets.call(this, from);
    return { ...search, targets: search.targets.filter((cell) => keep(cell, from, this)) };
  },
});
const accumulating = (gain) => ({
  accumulate() {
    for (const cell of this.dust.positions()) {
      if (this.dust.at(cell) >= 0) {
        this.dust.set(cell, this.dust.at(cell) + gain(this.dust.at(cell), cell, this));
      }
    }
    return 0;
  },
});

export const TORNADO = {
  "sideways shares use the row step": [
    "down up",
    aimed(["down", "up"], ({ row, column }) => at(row + column, 0)),
  ],
  "one sign is wrong going up": [
    "up",
    aimed(
      ["up"],
      (to, { percent, row }) => percent === 10 && row < 0 ? at(-to.row, to.column) : undefined,
    ),
  ],
  "the diagonal shares do not turn": [
    "down right up",
    aimed(ALL, (_, share) => share.row && share.column ? share : undefined),
  ],
  "α is always counted": ["every heading", {
    lossOf: (shares, alpha) => sand.lossOf(shares, { ...alpha, lost: true }),
  }],
  "the start is off the centre": ["every heading", {
    *spiral() {
      for (const visit of sand.spiral.call(this)) {
        const position = shift(visit.position, at(1, 1));
        if (this.sand.contains(position)) yield { ...visit, position };
      }
    },
  }],
  "5% lands one ahead going right": [
    "right",
    aimed(["right"], (_, { percent }) => percent === 5 ? FORWARD.right : undefined),
  ],
  "2% lands beside going down": [
    "down",
    aimed(["down"], (to, { percent }) => percent === 2 ? at(0, Math.sign(to.column)) : undefined),
  ],
  "10% and 1% are swapped going right": [
    "right",
    withPercents(["right"], ({ percent }) => ({ 10: 1, 1: 10 })[percent] ?? percent),
  ],
  "7% is 8% going left": [
    "left",
    withPercents(["left"], ({ percent }) => percent === 7 ? 8 : percent),
  ],
  "a 1% share is missing going down": [
    "down",
    withPercents(["down"], ({ percent, row }) => percent === 1 && row < 0 ? 0 : percent),
  ],
  "2% is 20% everywhere": [
    "every heading",
    withPercents(ALL, ({ percent }) => percent === 2 ? 20 : percent),
  ],
  "shares are rounded up": ["every heading", {
    shareOf: (pile, percent) => Math.ceil(pile * percent / 100),
  }],
  "the last row counts as outside": ["down right", {
    land(to, sand) {
      return { to, sand, lost: !this.sand.contains(to) || to.row === this.size };
    },
  }],
};

export const CLEANERS = {
  "searches along four rays": [
    "move",
    targetsWhere((cell, from) =>
      cell.distance === manhattan(cell, from) &&
      (cell.row === from.row || cell.column === from.column)
    ),
  ],
  "gives up past 2N steps": [
    "move",
    targetsWhere((cell, _, book) => cell.distance <= 2 * book.dust.size),
  ],
  "jumps with nothing in reach": ["move", {
    move(index) {
      const move = room.move.call(this, index);
      if (move.reason === "nothing in reach") {
        this.relocate(move.from, this.robots[index] = at(move.from.column, move.from.column));
      }
      return move;
    },
  }],
  "marks the new cell before clearing the old": ["move", {
    relocate(from, to) {
      this.occupied.add(to);
      this.occupied.delete(from);
    },
  }],
  "100 dust blocks the way": ["move", {
    look(cell) {
      return this.dust.contains(cell) && this.dust.at(cell) >= 100
        ? "blocked"
        : room.look.call(this, cell);
    },
  }],
  "ties go to the larger column": ["move", {
    breakTie: (targets) => targets.toSorted((a, b) => a.row - b.row || b.column - a.column)[0],
  }],
  "walks through obstacles": ["move", {
    look(cell) {
      return this.dust.contains(cell) && this.dust.at(cell) < 0
        ? "floor"
        : room.look.call(this, cell);
    },
  }],
  "cleans all four neighbours": ["clean", {
    covered(robot) {
      return [robot, ...neighbours(robot)].filter((cell) => this.dust.contains(cell));
    },
  }],
  "scores with max(dust, 20)": ["clean", {
    removable: (dust) => dust > 0 ? Math.max(dust, 20) : 0,
  }],
  "removes all dust": ["clean", { wipe: (dust) => Math.min(dust, 0) }],
  "takes the worst facing": ["clean", {
    chooseFacing: (scores) => scores.reduce((a, b) => b.score < a.score ? b : a).facing,
  }],
  "skips cells of exactly 20 or less": ["clean", { wipe: (dust) => dust > 20 ? dust - 20 : dust }],
  "stops accumulating above 100": [
    "accumulate",
    accumulating((dust) => dust > 0 && dust <= 100 ? 5 : 0),
  ],
  "accumulates on clean cells": ["accumulate", accumulating(() => 5)],
  "does not accumulate under robots": [
    "accumulate",
    accumulating((dust, cell, { robots }) =>
      dust > 0 && !robots.some((robot) => samePosition(robot, cell)) ? 5 : 0
    ),
  ],
  "never resets its buffer": ["diffuse", {
    diffuse() {
      this.buffer ??= new Map();
      for (
        const cell of [...this.dust.positions()].filter((cell) => this.receives(cell)).map((cell) =>
          this.inflow(cell)
        )
      ) {
        this.buffer.set(`${cell.row} ${cell.column}`, cell);
      }
      for (const cell of this.buffer.values()) {
        this.dust.set(cell, this.dust.at(cell) + cell.gained);
      }
      return [];
    },
  }],
  "rounds the tenth": ["diffuse", {
    divide: (amounts) => Math.round(amounts.reduce((a, b) => a + b, 0) / 10),
  }],
  "diffuses into dusty cells too": ["diffuse", {
    receives(cell) {
      return this.dust.at(cell) >= 0;
    },
  }],
  "takes the largest neighbour": ["diffuse", {
    divide: (amounts) => Math.floor(Math.max(0, ...amounts) / 10),
  }],
  "counts obstacles in the total": ["output", {
    output() {
      return Array.from(this.play(), ({ after }) => after.diffuse.cells.reduce((a, b) => a + b));
    },
  }],
};

/** The mistakes whose outputs a slip predicts, and the rule that each breaks. */
export const RULES_BROKEN = {
  "5% lands one ahead going right": ["the 5% share"],
  "7% is 8% going left": ["the 7% share"],
  "2% is 20% everywhere": ["the 2% share"],
  "ties go to the larger column": [SLIP_RULES.tie.rule.en],
  "cleans all four neighbours": [SLIP_RULES.covers.rule.en],
  "scores with max(dust, 20)": [SLIP_RULES.facing.rule.en],
  "removes all dust": [SLIP_RULES.power.rule.en],
  "skips cells of exactly 20 or less": [SLIP_RULES.power.rule.en],
  "accumulates on clean cells": [SLIP_RULES.grows.rule.en],
  "does not accumulate under robots": [SLIP_RULES.grows.rule.en],
  "never resets its buffer": [SLIP_RULES.afresh.rule.en],
  "rounds the tenth": [SLIP_RULES.tenth.rule.en],
};

/** A solver function with these methods swapped. */
export function solverWith(problem, ...swaps) {
  const Textbook = problem === tornado ? Sands : Rooms;
  return (input) =>
    Object.assign(new Textbook(problem.parse(input), problem.defaultRules), ...swaps).output();
}

export const UNLISTED = [[tornado, TORNADO], [cleaners, CLEANERS]];
