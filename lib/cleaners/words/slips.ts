// The rules that a slip can break, by phase.
export const SLIP_RULES = {
  walks: { place: "move", rule: { en: "going to dust", ko: "먼지로 이동하기" } },
  tie: { place: "move", rule: { en: "ties in distance", ko: "거리가 같을 때의 선택" } },
  covers: { place: "clean", rule: { en: "the cells covered", ko: "청소하는 칸" } },
  power: { place: "clean", rule: { en: "up to 20 from a cell", ko: "칸마다 최대 20 청소" } },
  facing: { place: "clean", rule: { en: "the choice of facing", ko: "방향 선택" } },
  amount: { place: "accumulate", rule: { en: "a gain of 5", ko: "5씩 쌓이기" } },
  grows: { place: "accumulate", rule: { en: "which cells gain", ko: "먼지가 쌓이는 칸" } },
  tenth: { place: "diffuse", rule: { en: "a tenth, rounded down", ko: "10으로 나누고 내림" } },
  sums: { place: "diffuse", rule: { en: "the four neighbours", ko: "상하좌우의 합" } },
  receives: { place: "diffuse", rule: { en: "which cells receive", ko: "먼지가 번지는 칸" } },
  afresh: { place: "diffuse", rule: { en: "new gains in each turn", ko: "턴마다 새로 계산하기" } },
  order: { place: "diffuse", rule: { en: "the order of phases", ko: "단계의 순서" } },
} as const;
