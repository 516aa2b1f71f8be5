// What to tell a solver about each mistake. Both languages stand together, so that they stay alike.

import type { Lang } from "../../base/language.ts";

const RULES = {
  alpha: {
    en: "α gets the pile minus the shares, each of which was rounded down by itself.",
    ko: "α 칸에는 원래 모래에서, 각각 소수점 아래를 버린 뒤의 양을 모두 뺀 나머지가 갑니다.",
  },
  share: {
    en: "A share is floor(pile × percent / 100).",
    ko: "각 칸으로 가는 양은 floor(모래 × 비율 / 100)입니다.",
  },
  loss: {
    en: "The answer is all the sand that lands outside the grid, in all steps, α included.",
    ko: "답은 α를 포함해, 모든 이동에서 격자 밖으로 나간 모래의 합입니다.",
  },
  landing: {
    en: "Sand that lands on a cell joins the sand that is there.",
    ko: "날아온 모래는 그 칸에 있던 모래에 더해집니다.",
  },
  turning: {
    en: "The pattern turns with the tornado's heading.",
    ko: "비율은 토네이도의 이동 방향을 따라 회전합니다.",
  },
  ending: {
    en: "The tornado ends only once it has scattered (1, 1).",
    ko: "토네이도는 (1, 1) 칸의 모래까지 흩날린 뒤에 멈춥니다.",
  },
};

/** The title of `last-cell-skipped`. A post may number the cells from 0. */
export function stopsBefore(cell: string): Record<Lang, string> {
  return {
    en: `The tornado stops before scattering ${cell}`,
    ko: `${cell} 칸의 모래를 흩날리기 전에 멈춥니다`,
  };
}

export const MISTAKE_WORDS = {
  "alpha-55-percent": {
    title: { en: "α is taken as 55% of the pile", ko: "α를 모래의 55%로 계산합니다" },
    rule: RULES.alpha,
    hint: {
      en:
        "Add up the shares as you hand them out, and subtract that sum. Rounding can make α more than 55%.",
      ko: "흩날린 양을 더해 두었다가 원래 모래에서 빼세요. 버림 때문에 α는 55%보다 클 수 있습니다.",
    },
  },
  "alpha-from-45-percent": {
    title: { en: "α is the pile less 45% of it", ko: "α를 모래에서 45%를 뺀 값으로 계산합니다" },
    rule: RULES.alpha,
    hint: {
      en:
        "Nine shares rounded one by one can come to less than 45% rounded once. Subtract the shares themselves.",
      ko:
        "아홉 칸을 따로 버림한 합은 45%를 한 번에 버림한 값보다 작을 수 있습니다. 실제로 흩날린 양을 빼세요.",
    },
  },
  "rounded-shares": {
    title: { en: "Shares are rounded to the nearest whole", ko: "흩날리는 양을 반올림합니다" },
    rule: RULES.share,
    hint: {
      en: "Look for round() or + 0.5, and use integer division.",
      ko: "round()나 + 0.5가 있는지 찾아보고, 정수 나눗셈으로 바꾸세요.",
    },
  },
  "divide-before-multiply": {
    title: {
      en: "The pile is divided before it is multiplied",
      ko: "곱하기 전에 먼저 100으로 나눕니다",
    },
    rule: RULES.share,
    hint: {
      en: "pile / 100 * percent drops the last two digits. Write pile * percent / 100.",
      ko:
        "모래 / 100 * 비율로 쓰면 끝의 두 자리가 사라집니다. 모래 * 비율 / 100 순서로 계산하세요.",
    },
  },
  "float32-ratios": {
    title: { en: "Ratios are held as 32-bit floats", ko: "비율을 32비트 float로 저장합니다" },
    rule: RULES.share,
    hint: {
      en:
        "0.01f is a little under 1%, so an exact share comes out one short. Keep whole percentages.",
      ko: "0.01f는 1%보다 조금 작아서, 딱 나누어떨어질 때 1이 모자랍니다. 비율을 정수로 두세요.",
    },
  },
  "alpha-loss-uncounted": {
    title: {
      en: "α is not counted when it leaves the grid",
      ko: "격자 밖으로 나간 α를 세지 않습니다",
    },
    rule: RULES.loss,
    hint: {
      en: "Give α the same test for the edge as the shares, with the same else branch.",
      ko: "α도 다른 칸과 똑같이 범위를 검사하고, 밖이면 답에 더하세요.",
    },
  },
  "lost-shares-kept-in-alpha": {
    title: { en: "Lost shares are not taken off α", ko: "밖으로 나간 모래를 α에서 빼지 않습니다" },
    rule: RULES.alpha,
    hint: {
      en: "Subtract each share before you test whether it is on the grid.",
      ko: "격자 안인지 검사하기 전에 흩날린 양부터 빼세요.",
    },
  },
  "last-step-only": {
    title: { en: "Only the last step's loss is kept", ko: "마지막 이동에서 나간 모래만 남깁니다" },
    rule: RULES.loss,
    hint: {
      en: "Look for = in place of +=, or a total that is reset inside the loop.",
      ko: "+= 자리에 =를 썼거나 반복문 안에서 합계를 초기화하지 않았는지 확인하세요.",
    },
  },
  "overwrite-instead-of-add": {
    title: {
      en: "Arriving sand replaces the sand in a cell",
      ko: "날아온 모래가 원래 모래를 덮어씁니다",
    },
    rule: RULES.landing,
    hint: {
      en: "Look for = in place of += where sand lands.",
      ko: "모래를 옮기는 곳에서 += 대신 =를 쓰지 않았는지 확인하세요.",
    },
  },
  "pattern-not-rotated": {
    title: { en: "The pattern never turns", ko: "비율을 회전하지 않습니다" },
    rule: RULES.turning,
    hint: {
      en: "Turn the offsets at each corner: (row, column) becomes (-column, row).",
      ko: "방향을 바꿀 때마다 (행, 열)을 (-열, 행)으로 돌리세요.",
    },
  },
  "pattern-rotated-clockwise": {
    title: { en: "The pattern turns the wrong way", ko: "비율을 반대 방향으로 회전합니다" },
    rule: RULES.turning,
    hint: {
      en: "The tornado turns counter-clockwise. Heading down, the 5% must land two cells below.",
      ko:
        "토네이도는 반시계 방향으로 돕니다. 아래로 이동할 때 5%가 두 칸 아래에 떨어지는지 확인하세요.",
    },
  },
  "last-cell-skipped": {
    title: stopsBefore("(1, 1)"),
    rule: RULES.ending,
    hint: {
      en: "Move the test for the end below the scattering.",
      ko: "종료 조건을 모래를 흩날린 다음으로 옮기세요.",
    },
  },
};

export type MistakeId = keyof typeof MISTAKE_WORDS;
