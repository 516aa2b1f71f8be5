import type { Lang } from "../../base/language.ts";

const en = {
  index: "Index",
  notebooks: "Notebooks",
  about:
    "Two grid simulations from Korean coding tests: a tornado that scatters sand, and robots that fight dust. These notebooks run them, chart them and explain them.",
  tryIt: "Or try one right here, with your own input and rules:",
};

const ko: typeof en = {
  index: "목차",
  notebooks: "노트북",
  about:
    "코딩 테스트에 나온 격자 시뮬레이션 두 가지, 모래를 흩날리는 토네이도와 먼지를 치우는 로봇을 다룹니다. 아래 노트북에서 실행하고, 그래프로 그리고, 풀이를 설명합니다.",
  tryIt: "입력과 규칙을 바꿔 가며 여기서 바로 해 볼 수도 있습니다:",
};

export const PAGE_WORDS: Readonly<Record<Lang, typeof en>> = { en, ko };
