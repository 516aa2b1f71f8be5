// The entries of a report card, by phase. Within a phase, the later are the narrower.
export const ASPECT_WORDS = {
  move: {
    walks: { en: "going to dust", ko: "먼지로 이동" },
    far: { en: "dust several steps away", ko: "떨어진 먼지 찾기" },
    bends: { en: "paths that bend", ko: "꺾이는 경로" },
    chooses: { en: "the nearest of several", ko: "가장 가까운 먼지 고르기" },
    detour: { en: "going around obstacles", ko: "장애물 돌아가기" },
    long: { en: "long paths", ko: "긴 경로" },
    robots: { en: "other robots in the way", ko: "길을 막는 다른 로봇" },
    movesAgain: { en: "moving in a later turn", ko: "다음 턴의 이동" },
    stays: { en: "staying on dust", ko: "먼지 위에 머물기" },
    stranded: { en: "nothing in reach", ko: "갈 수 있는 먼지가 없을 때" },
    heavyTarget: { en: "going to 100 dust or more", ko: "100 이상인 먼지로 이동" },
    tie: { en: "ties in distance", ko: "거리가 같을 때" },
  },
  clean: {
    wipes: { en: "its own cell", ko: "자기 칸 청소" },
    sides: { en: "the cells around it", ko: "주변 칸 청소" },
    power: { en: "20 a cell at most", ko: "칸마다 최대 20" },
    besideObstacle: { en: "obstacles in range", ko: "범위 안의 장애물" },
    overlap: { en: "two robots on one area", ko: "겹치는 청소 범위" },
    facing: { en: "dust on all four sides", ko: "네 방향에 먼지가 있을 때" },
  },
  accumulate: {
    grows: { en: "5 for each dusty cell", ko: "먼지 칸마다 5" },
    growsCleaned: { en: "cells just cleaned in part", ko: "덜 청소된 칸" },
    growsLarge: { en: "amounts over 100", ko: "100을 넘는 먼지" },
  },
  diffuse: {
    spreads: { en: "a tenth of the neighbours", ko: "이웃 합의 10분의 1" },
    sums: { en: "several dusty neighbours", ko: "먼지 이웃이 여럿일 때" },
    nearObstacle: { en: "obstacles as neighbours", ko: "이웃한 장애물" },
    underRobot: { en: "cells under robots", ko: "로봇이 있는 칸" },
    spreadsAgain: { en: "later turns", ko: "다음 턴의 확산" },
  },
  output: { total: { en: "a total without the obstacles", ko: "장애물을 뺀 총량" } },
};

export type AspectId = {
  [P in keyof typeof ASPECT_WORDS]: keyof typeof ASPECT_WORDS[P];
}[keyof typeof ASPECT_WORDS];
