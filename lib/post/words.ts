import type { Lang } from "../base/language.ts";

const en = {
  problem: "The problem:",
  ideasHeading: "The key ideas",
  oneWayHeading: "One way to solve it",
  oneWay: "These ideas are one way. The code at the end may take another.",
  ofOneWay: "This is for the way under “One way to solve it”.",
  ownIdeaHeading: "My idea",
  ownIdea: "(Write your own idea here. If you add nothing, this section is not published.)",
  trapsHeading: "Common mistakes",
  trapsIntro: "Each comes with a small input to try your own code on.",
  codeHeading: "The code",
  complexityHeading: "Complexity",
  /** Part of a template in the draft's code. */
  stepLeftOut: "${step} is left out of the steps, since this input has only ${run.length}",
  draftHint: "Change the input here. The figures and the passages with numbers follow it.",
};

const ko: typeof en = {
  problem: "문제:",
  ideasHeading: "핵심 아이디어",
  oneWayHeading: "풀이 방법 한 가지",
  oneWay: "여러 풀이 가운데 하나입니다. 글 끝의 코드는 다른 방법을 썼을 수도 있습니다.",
  ofOneWay: "‘풀이 방법 한 가지’에서 소개한 방법의 복잡도입니다.",
  ownIdeaHeading: "내 아이디어",
  ownIdea: "(여기에 내 아이디어를 적으세요. 아무것도 적지 않으면 이 부분은 글에 실리지 않습니다.)",
  trapsHeading: "자주 하는 실수",
  trapsIntro: "실수마다 작은 반례를 붙였습니다. 내 코드에도 넣어 보세요.",
  codeHeading: "전체 코드",
  complexityHeading: "복잡도",
  stepLeftOut: "이 입력은 ${run.length}번째에서 끝나므로 ${step}번째는 글에서 뺐습니다",
  draftHint: "입력을 바꾸면 그림과 숫자가 들어간 문단도 함께 바뀝니다.",
};

export const POST_WORDS: Readonly<Record<Lang, typeof en>> = { en, ko };
