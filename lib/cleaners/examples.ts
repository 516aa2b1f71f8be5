import { type Scenario, scenario } from "./scenario.ts";

/**
 * Small scenarios to start from. `closet` is one robot on a 3×3 grid, to follow by hand; `studio`
 * is a 6×6 room with a tie and a robot that stays; `office` is a 10×10 floor with inner walls.
 */
export const examples: Readonly<Record<"closet" | "studio" | "office", Scenario>> = Object.freeze({
  closet: scenario([
    [0, 0, 45],
    [0, -1, 12],
    [30, 0, 0],
  ], { robots: [[1, 1]], turns: 4 }),
  studio: scenario([
    [0, 0, 0, -1, 64, 18],
    [0, -1, 0, -1, 9, 0],
    [0, 0, 0, 0, 0, 0],
    [0, -1, -1, 0, 0, 0],
    [16, 52, 0, 0, -1, 35],
    [28, 0, 0, 0, 0, 12],
  ], { robots: [[1, 3], [4, 4]], turns: 10 }),
  office: scenario([
    [24, 40, 0, 0, -1, 0, 0, 0, 55, 80],
    [36, 15, 0, 0, -1, 0, 0, 0, 20, 45],
    [0, 0, 0, 0, 0, 0, -1, -1, 0, 0],
    [0, 0, 0, 0, -1, 0, -1, -1, 0, 0],
    [-1, -1, 0, -1, -1, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, -1, -1, 0, -1, -1],
    [0, 30, 65, 0, 0, -1, 0, 0, 0, 0],
    [12, 50, 90, 25, 0, -1, 0, 18, 42, 0],
    [0, 20, 35, 0, 0, -1, 0, 0, 70, 28],
  ], { robots: [[6, 4], [6, 5], [6, 6], [5, 6], [6, 7], [5, 7]], turns: 20 }),
});
