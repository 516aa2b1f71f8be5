import type { Lang } from "../base/language.ts";
import { commas, counted, grouped } from "../base/phrases.ts";
import type { Heading } from "../grid/geometry.ts";

/** What a band is, and how many rows or runs each of its points summarizes. */
interface Band {
  readonly band: "quartiles" | "range" | "interval";
  readonly percent: number;
  readonly unit: "row" | "run";
  readonly fewest: number;
  readonly most: number;
}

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
  band({ band, percent, unit, fewest, most }: Band): string {
    const count = `${fewest < most ? `${commas(fewest)} to ` : ""}${counted(most, unit)}`;
    const [line, around] = {
      quartiles: ["median", "holds their middle half"],
      range: ["median", "goes from the lowest to the highest"],
      interval: ["mean", `is its ${percent}% confidence interval`],
    }[band];
    return most === 1 && fewest === 1
      ? `Each point is one ${unit}, so there is no band.`
      : `Each point of a line is the ${line} of ${count}, and the band ${around}.`;
  },
  missingRows: (count: number): string => `Left out: ${counted(count, "row")} with no value.`,
  obstacle: "obstacle",
  robot: (name: string, facing: string | undefined): string =>
    `robot ${name}${facing ? `, facing ${facing}` : ""}`,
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
  band({ band, percent, unit, fewest, most }) {
    const number = `${fewest < most ? `${commas(fewest)}~` : ""}${commas(most)}`;
    const count = unit === "row" ? `${number}개 행` : `${number}회 실행`;
    const [line, around] = {
      quartiles: ["중앙값", "가운데 절반의 범위"],
      range: ["중앙값", "최솟값부터 최댓값까지"],
      interval: ["평균", `평균의 ${percent}% 신뢰구간`],
    }[band];
    return most === 1 && fewest === 1
      ? "지점마다 값이 하나뿐이어서 띠는 없습니다."
      : `선은 지점마다 구한 ${count}의 ${line}이고, 띠는 ${around}입니다.`;
  },
  missingRows: (count) => `값이 없는 ${commas(count)}개 행은 제외했습니다.`,
  obstacle: "장애물",
  robot: (name, facing) => `${name}번 로봇${facing ? `, ${facing} 방향` : ""}`,
};

export const FIGURE_WORDS: Readonly<Record<Lang, typeof en>> = { en, ko };
