// What to tell a solver about each mistake. Both languages stand together, so that they stay alike.

import type { Place } from "../../check/problem.ts";

const RULES = {
  staying: {
    en: "A robot that stands on dust does not move.",
    ko: "먼지 위에 있는 로봇은 움직이지 않습니다.",
  },
  target: {
    en:
      "A robot goes to the dust nearest by path; ties go to the smaller row, then the smaller column.",
    ko:
      "로봇은 이동 거리가 가장 짧은 먼지로 가고, 거리가 같으면 행 번호, 그다음 열 번호가 작은 칸을 고릅니다.",
  },
  blocking: {
    en: "Robots block the way, exactly where they stand at that moment.",
    ko: "로봇은 그 순간 서 있는 칸에서만 다른 로봇의 길을 막습니다.",
  },
  order: {
    en: "In every turn all robots move, and then all robots clean.",
    ko: "매 턴 모든 로봇이 이동을 마친 다음에 모든 로봇이 청소합니다.",
  },
  facing: {
    en:
      "A robot faces the way that removes the most, at most 20 a cell; ties go right, down, left, up.",
    ko:
      "로봇은 칸마다 최대 20씩 셈해서 가장 많이 없앨 수 있는 방향을 보고, 같으면 오른쪽, 아래쪽, 왼쪽, 위쪽 순으로 고릅니다.",
  },
  wiping: {
    en:
      "A robot takes up to 20 dust from its own cell and the cells ahead, left and right. Obstacles stay.",
    ko:
      "로봇은 자기 칸과 앞, 왼쪽, 오른쪽 칸의 먼지를 최대 20씩 없앱니다. 장애물은 그대로 남습니다.",
  },
  diffusion: {
    en: "All at once, every clean cell gets floor(the dust in its four neighbours / 10).",
    ko: "깨끗한 칸마다 floor(상하좌우 먼지의 합 / 10)만큼의 먼지가 동시에 생깁니다.",
  },
  printing: {
    en: "The total dust is printed after every turn.",
    ko: "턴이 끝날 때마다 먼지 총량을 출력합니다.",
  },
};

export const MISTAKE_WORDS = {
  "leaves-dusty-cell": {
    title: {
      en: "A robot leaves a cell that still has dust",
      ko: "먼지가 남은 칸에서 로봇이 떠납니다",
    },
    rule: RULES.staying,
    hint: {
      en: "Test the robot's own cell before you search: its distance is 0.",
      ko: "탐색을 시작하기 전에 로봇이 서 있는 칸부터 확인하세요. 그 칸의 거리는 0입니다.",
    },
  },
  "first-found-target": {
    title: {
      en: "The search takes the first dust that it meets",
      ko: "탐색에서 처음 만난 먼지로 갑니다",
    },
    rule: RULES.target,
    hint: {
      en:
        "No order of neighbours gives the right tie-break. Collect all dust at that distance, then take the smallest (row, column).",
      ko:
        "탐색 순서만으로는 우선순위를 맞출 수 없습니다. 같은 거리의 먼지를 모두 모은 뒤 (행, 열)이 가장 작은 칸을 고르세요.",
    },
  },
  "column-first-tie": {
    title: { en: "Ties go by column before row", ko: "거리가 같을 때 열을 행보다 먼저 비교합니다" },
    rule: RULES.target,
    hint: {
      en: "Check the sort key, and whether x and y have changed places.",
      ko: "정렬 기준과, x와 y가 뒤바뀌지 않았는지 확인하세요.",
    },
  },
  "manhattan-distance": {
    title: {
      en: "Dust is ranked by Manhattan distance",
      ko: "맨해튼 거리로 가까운 먼지를 고릅니다",
    },
    rule: RULES.target,
    hint: {
      en: "Use the search's own distances: the way round an obstacle or a robot is longer.",
      ko: "BFS로 구한 거리를 쓰세요. 장애물이나 로봇을 돌아가면 더 멀어집니다.",
    },
  },
  "passes-through-robots": {
    title: { en: "The search passes through other robots", ko: "다른 로봇을 통과해서 탐색합니다" },
    rule: RULES.blocking,
    hint: {
      en: "Treat a cell with a robot as a wall in the search, not only as a bad target.",
      ko: "로봇이 있는 칸은 목적지에서만 뺄 것이 아니라 탐색에서도 벽으로 취급하세요.",
    },
  },
  "starts-not-marked": {
    title: {
      en: "Robots do not block until they have searched",
      ko: "처음 위치의 로봇이 길을 막지 않습니다",
    },
    rule: RULES.blocking,
    hint: {
      en: "Mark every robot's cell as you read the input.",
      ko: "입력을 읽을 때 로봇의 위치를 모두 표시해 두세요.",
    },
  },
  "vacated-cell-blocked": {
    title: {
      en: "A cell stays blocked after its robot leaves",
      ko: "로봇이 떠난 칸이 계속 막혀 있습니다",
    },
    rule: RULES.blocking,
    hint: {
      en: "Clear the old mark when you set the new one.",
      ko: "새 위치를 표시할 때 이전 위치의 표시를 지우세요.",
    },
  },
  "move-and-clean-interleaved": {
    title: {
      en: "Each robot cleans before the next one moves",
      ko: "다음 로봇이 이동하기 전에 청소합니다",
    },
    rule: RULES.order,
    hint: {
      en: "Use two loops over the robots: one to move, one to clean.",
      ko: "이동하는 반복문과 청소하는 반복문을 따로 두세요.",
    },
  },
  "uncapped-score": {
    title: {
      en: "The facing is chosen by dust, not by dust removed",
      ko: "없앨 수 있는 양이 아니라 먼지의 양으로 방향을 고릅니다",
    },
    rule: RULES.facing,
    hint: { en: "Score each cell as min(dust, 20).", ko: "칸마다 min(먼지, 20)으로 계산하세요." },
  },
  "facing-tie-reversed": {
    title: { en: "Facing ties go the other way round", ko: "방향의 우선순위가 거꾸로입니다" },
    rule: RULES.facing,
    hint: {
      en: "Try right, down, left, up, and compare with >, not >=.",
      ko: "오른쪽, 아래쪽, 왼쪽, 위쪽 순으로 보면서 >= 대신 >로 비교하세요.",
    },
  },
  "always-faces-right": {
    title: { en: "Robots always face right", ko: "로봇이 항상 오른쪽만 봅니다" },
    rule: RULES.facing,
    hint: {
      en: "Update the best score whenever you update the best facing.",
      ko: "방향을 갱신할 때 최댓값도 함께 갱신하세요.",
    },
  },
  "obstacle-cleaned": {
    title: { en: "Cleaning turns an obstacle into floor", ko: "청소하면서 장애물을 지웁니다" },
    rule: RULES.wiping,
    hint: {
      en: "max(0, cell - 20) turns -1 into 0. Clean only cells above 0.",
      ko: "max(0, 값 - 20)은 -1을 0으로 바꿉니다. 0보다 큰 칸만 청소하세요.",
    },
  },
  "own-cell-not-cleaned": {
    title: { en: "A robot does not clean its own cell", ko: "로봇이 자기 칸을 청소하지 않습니다" },
    rule: RULES.wiping,
    hint: {
      en: "The pattern has four cells; add the offset (0, 0).",
      ko: "청소 범위는 네 칸입니다. (0, 0)을 넣으세요.",
    },
  },
  "negative-dust": {
    title: { en: "Cleaning takes dust below 0", ko: "청소한 뒤 먼지가 음수가 됩니다" },
    rule: RULES.wiping,
    hint: {
      en: "Stop at 0: a negative cell is then mistaken for an obstacle.",
      ko: "0에서 멈추세요. 음수가 된 칸은 장애물로 취급됩니다.",
    },
  },
  "cleaning-skipped-when-idle": {
    title: {
      en: "Cleaning is skipped when no robot moved",
      ko: "움직인 로봇이 없으면 청소를 건너뜁니다",
    },
    rule: RULES.order,
    hint: {
      en: "Robots that stay on dust still clean. Remove the early exit.",
      ko: "제자리에 있는 로봇도 청소합니다. 중간에 빠져나가는 코드를 지우세요.",
    },
  },
  "diffusion-in-place": {
    title: {
      en: "Diffusion reads cells that it has just changed",
      ko: "방금 바꾼 칸을 읽으면서 확산합니다",
    },
    rule: RULES.diffusion,
    hint: {
      en: "Work out every cell's gain first, or write to a copy of the grid.",
      ko: "확산량을 모두 구한 뒤에 반영하거나, 격자를 복사해서 쓰세요.",
    },
  },
  "diffusion-floored-per-neighbour": {
    title: {
      en: "Each neighbour is divided by 10 before the sum",
      ko: "이웃마다 10으로 나눈 뒤에 더합니다",
    },
    rule: RULES.diffusion,
    hint: {
      en: "Add the four neighbours first, and divide once.",
      ko: "네 이웃을 먼저 더하고 한 번만 나누세요.",
    },
  },
  "obstacle-in-diffusion": {
    title: { en: "An obstacle's -1 is added in diffusion", ko: "확산할 때 장애물의 -1을 더합니다" },
    rule: RULES.diffusion,
    hint: { en: "Add only neighbours above 0.", ko: "0보다 큰 이웃만 더하세요." },
  },
  "no-diffusion-under-robots": {
    title: {
      en: "No dust diffuses under a robot",
      ko: "로봇이 있는 칸에는 먼지가 번지지 않습니다",
    },
    rule: RULES.diffusion,
    hint: {
      en: "Keep the robots out of the dust grid, and do not skip their cells.",
      ko: "로봇 위치는 먼지 격자와 따로 관리하고, 확산할 때 그 칸을 건너뛰지 마세요.",
    },
  },
  "last-total-only": {
    title: { en: "Only the last total is printed", ko: "마지막 턴의 총량만 출력합니다" },
    rule: RULES.printing,
    hint: {
      en: "Move the print inside the loop over turns.",
      ko: "출력을 턴 반복문 안으로 옮기세요.",
    },
  },
};

export type MistakeId = keyof typeof MISTAKE_WORDS;

/** The phase that a mistake is in, by the rule that it breaks. */
export function placeOf(id: MistakeId): Place {
  const { rule } = MISTAKE_WORDS[id];
  if ([RULES.staying, RULES.target, RULES.blocking].includes(rule)) return "move";
  return rule === RULES.diffusion ? "diffuse" : rule === RULES.printing ? "output" : "clean";
}
