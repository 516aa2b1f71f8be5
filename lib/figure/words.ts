import type { Lang } from "../base/language.ts";
import { commas, counted, grouped } from "../base/phrases.ts";
import type { Heading } from "../grid/geometry.ts";

const en = {
  row: "row",
  column: "column",
  heading: { left: "left", down: "down", right: "right", up: "up" } as Record<Heading, string>,
  cropped: (size: number): string => `Part of the ${size}×${size} grid.`,
  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  slider: "Step",
  still: "This is a still. It plays where scripts are allowed.",
  range: (from: number, to: number, length: number): string =>
    grouped`Showing ${from} to ${to} of ${length}.`,
  differs: "differs",
  wall: "wall, or no value",
  changedWall: "a wall in one run only",
  difference: ([a, b]: readonly string[]): string => `${b} minus ${a}`,
  differingCells: (count: number): string =>
    count === 0 ? "No cell differs." : `The runs differ in ${counted(count, "cell")}.`,
};

const ko: typeof en = {
  row: "행",
  column: "열",
  heading: { left: "왼쪽", down: "아래쪽", right: "오른쪽", up: "위쪽" },
  cropped: (size) => `${size}×${size} 격자의 일부입니다.`,
  play: "재생",
  pause: "일시 정지",
  back: "이전",
  forward: "다음",
  slider: "진행 위치",
  still: "정지 화면입니다. 스크립트가 허용된 곳에서는 재생할 수 있습니다.",
  range: (from, to, length) => grouped`전체 ${length} 중 ${from}~${to} 구간입니다.`,
  differs: "다른 칸",
  wall: "벽 또는 값 없음",
  changedWall: "한쪽에만 있는 벽",
  difference: ([a, b]) => `${b} − ${a}`,
  differingCells: (count) =>
    count === 0 ? "다른 칸이 없습니다." : `값이 다른 칸은 ${commas(count)}개입니다.`,
};

export const FIGURE_WORDS: Readonly<Record<Lang, typeof en>> = { en, ko };
