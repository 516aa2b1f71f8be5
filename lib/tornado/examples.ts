import { type Scenario, scenario } from "./scenario.ts";

/**
 * Small scenarios to start from. `grain` is one pile on a 3×3 grid, to follow by hand; `breeze` is
 * a 5×5 grid with a few piles; `dunes` is a 9×9 grid with two ridges.
 */
export const examples: Readonly<Record<"grain" | "breeze" | "dunes", Scenario>> = Object.freeze({
  grain: scenario([
    [0, 0, 0],
    [130, 0, 0],
    [0, 0, 0],
  ]),
  breeze: scenario([
    [0, 0, 0, 60, 0],
    [0, 0, 0, 0, 0],
    [0, 237, 0, 0, 0],
    [0, 0, 0, 150, 0],
    [45, 0, 0, 0, 0],
  ]),
  dunes: scenario([
    [0, 0, 20, 140, 380, 150, 30, 0, 0],
    [0, 30, 170, 460, 210, 40, 0, 0, 0],
    [20, 190, 540, 260, 50, 0, 0, 0, 10],
    [160, 480, 230, 60, 0, 0, 0, 40, 120],
    [350, 180, 40, 10, 0, 0, 70, 250, 410],
    [110, 30, 0, 0, 0, 90, 330, 620, 280],
    [10, 0, 0, 0, 80, 360, 750, 340, 60],
    [0, 0, 0, 50, 270, 640, 310, 70, 0],
    [0, 0, 20, 130, 420, 240, 50, 0, 0],
  ]),
});
