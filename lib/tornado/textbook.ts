import {
  FORWARD,
  type Heading,
  HEADINGS,
  isInside,
  type Position,
  rotate,
  shift,
} from "../grid/geometry.ts";
import { Board } from "../grid/grid.ts";
import type { Landing, ShareLanding, Step } from "./records.ts";
import type { Visit } from "./route.ts";
import type { Rules, Share } from "./rules.ts";
import type { Scenario } from "./scenario.ts";
import { centreOf } from "./spiral.ts";

/** The rules of one step, a method for each decision. They need a pile, but no board. */
export class Scatterer {
  constructor(readonly size: number, readonly rules: Rules) {}

  /** Divides a pile into the pattern's shares and α. */
  scatter({ step, position, heading }: Visit, pile: number): Step {
    const shares = this.rules.pattern.map((share) => {
      const { to, sand, lost } = this.land(
        this.aim(position, share, heading),
        this.shareOf(pile, share.percent),
      );
      return { percent: share.percent, to, sand, lost };
    });
    const alpha = this.land(shift(position, FORWARD[heading]), this.alphaOf(pile, shares));
    return { step, position, heading, pile, shares, alpha, lost: this.lossOf(shares, alpha) };
  }

  /** The pattern is written for heading left, and turns with the tornado. */
  aim(position: Position, share: Share, heading: Heading): Position {
    return shift(position, rotate(share, heading));
  }

  /** Each share is rounded down by itself, from the whole pile. */
  shareOf(pile: number, percent: number): number {
    return Math.floor(pile * percent / 100);
  }

  /** α is what the shares leave, so rounding destroys no sand. */
  alphaOf(pile: number, shares: readonly ShareLanding[]): number {
    return pile - sandIn(shares);
  }

  /** Sand that comes down off the grid is lost. */
  land(to: Position, sand: number): Landing {
    return { to, sand, lost: !isInside(to, this.size) };
  }

  /** α can cross the edge like any share. */
  lossOf(shares: readonly ShareLanding[], alpha: Landing): number {
    return sandIn([...shares, alpha].filter((landing) => landing.lost));
  }
}

/** The tornado written for reading. A known mistake swaps one method. */
export class Textbook extends Scatterer {
  readonly sand: Board;
  lost = 0;

  constructor({ size, sand }: Scenario, rules: Rules) {
    super(size, rules);
    this.sand = new Board(sand);
  }

  /** Lifts each cell of the spiral in turn, and scatters it. */
  *play(): Generator<Step> {
    for (const visit of this.spiral()) {
      const step = this.scatter(visit, this.sand.at(visit.position));
      this.sand.set(visit.position, 0);
      for (const landing of [...step.shares, step.alpha]) if (!landing.lost) this.settle(landing);
      this.tally(step.lost);
      yield step;
    }
  }

  /** Legs go left, down, right, up, and are 1, 1, 2, 2, 3, 3, … long. The last stops at (1, 1). */
  *spiral(): Generator<Visit> {
    let position = centreOf(this.size);
    for (let leg = 0, step = 1;; leg++) {
      const heading = HEADINGS[leg % 4];
      for (let left = Math.floor(leg / 2) + 1; left > 0; left--) {
        position = shift(position, FORWARD[heading]);
        yield { step: step++, position, heading };
        if (position.row === 1 && position.column === 1) return;
      }
    }
  }

  /** Sand that lands joins the sand that is there. */
  settle({ to, sand }: Landing): void {
    this.sand.set(to, this.sand.at(to) + sand);
  }

  /** The answer is the sum over all steps. */
  tally(lost: number): void {
    this.lost += lost;
  }

  /** Plays to the end, and gives the lines to print. */
  output(): number[] {
    for (const _ of this.play());
    return [this.lost];
  }
}

export function sandIn(landings: readonly Landing[]): number {
  return landings.reduce((sum, { sand }) => sum + sand, 0);
}
