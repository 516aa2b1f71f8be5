import type { Lang } from "../base/language.ts";

const en = {
  problem: "The problem:",
  ideasHeading: "The key ideas",
  trapsHeading: "Common mistakes",
  trapsIntro: "Each comes with a small input to try your own code on.",
  codeHeading: "The code",
  complexityHeading: "Complexity",
  draftHint: "Change the input here. The figures and the passages with numbers follow it.",
};

const ko: typeof en = {
  problem: "문제:",
  ideasHeading: "핵심 아이디어",
  trapsHeading: "자주 하는 실수",
  trapsIntro: "실수마다 작은 반례를 붙였습니다. 내 코드에도 넣어 보세요.",
  codeHeading: "전체 코드",
  complexityHeading: "복잡도",
  draftHint: "입력을 바꾸면 그림과 숫자가 들어간 문단도 함께 바뀝니다.",
};

export const POST_WORDS: Readonly<Record<Lang, typeof en>> = { en, ko };
