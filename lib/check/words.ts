import type { Lang } from "../base/language.ts";
import { commas, counted } from "../base/phrases.ts";

const en = {
  headline: {
    ok: (cases: number): string =>
      `ok: right on all ${counted(cases, "case")}. That is evidence, not proof.`,
    wrong: (cases: number): string =>
      `wrong: the program gives a wrong answer (${counted(cases, "case")} tried).`,
    crash: (cases: number): string =>
      `crash: the program failed to finish (${counted(cases, "case")} tried).`,
    timeout: (cases: number): string =>
      `timeout: the program took too long (${counted(cases, "case")} tried).`,
  },
  input: "Input",
  longInput: (lines: number): string =>
    `It has ${counted(lines, "line")}; --json, or the verdict's .input, gives it whole.`,
  outputs: (turns: boolean): string[] => [...turns ? ["Turn"] : [], "Expected", "Actual"],
  nothing: "(nothing)",
  firstTurn: (turn: number): string => `The first turn that differs is ${commas(turn)}.`,
  consistent: (id: string, title: string): string => `Consistent with ${id}: ${title}.`,
  rule: (rule: string): string => `Rule: ${rule}`,
  hint: (hint: string): string => `Hint: ${hint}`,
  sides: ["Right", "With the mistake"] as readonly [string, string],
  order: (order: string): string => `The search seems to try neighbours in the order ${order}.`,
  equals: (others: string): string => `Equally consistent with: ${others}.`,
  unnamed: "No catalogued mistake, nor pair of them, gives these outputs.",
  stopsAtZero:
    "The program stops after the first total of 0. The statement can be read either way, and both are accepted.",
  strayOutput:
    "The output has more than the answer in it. Remove debug prints, or send them to stderr.",
  flooded: "The program printed over 1 MB and was ended. Look for a print in an endless loop.",
  crashed: (cause: string): string => `It ended with ${cause}`,
  timedOut: (seconds: number): string =>
    `It was still running after ${seconds} s, the time limit for one case.`,
  unfinished: (cases: number): string =>
    `The program also crashed or hung on ${counted(cases, "case")}, which naming leaves out.`,
};

const ko: typeof en = {
  headline: {
    ok: (cases) =>
      `ok: 테스트 ${commas(cases)}개를 모두 맞혔습니다. 다만 항상 맞는다는 증명은 아닙니다.`,
    wrong: (cases) => `wrong: 틀린 답을 출력합니다(테스트 ${commas(cases)}개 실행).`,
    crash: (cases) => `crash: 실행 중에 오류가 납니다(테스트 ${commas(cases)}개 실행).`,
    timeout: (cases) => `timeout: 제한 시간을 넘깁니다(테스트 ${commas(cases)}개 실행).`,
  },
  input: "입력",
  longInput: (lines) =>
    `모두 ${commas(lines)}줄입니다. 전체는 --json 옵션이나 결과의 .input에서 볼 수 있습니다.`,
  outputs: (turns) => [...turns ? ["턴"] : [], "정답", "출력"],
  nothing: "(없음)",
  firstTurn: (turn) => `${commas(turn)}턴에서 처음으로 답이 달라집니다.`,
  consistent: (id, title) => `${id} 실수와 출력이 일치합니다: ${title}.`,
  rule: (rule) => `규칙: ${rule}`,
  hint: (hint) => `힌트: ${hint}`,
  sides: ["올바른 진행", "실수했을 때"],
  order: (order) => `이웃 칸을 ${order} 순으로 탐색하는 것으로 보입니다.`,
  equals: (others) => `다음 실수와도 출력이 일치합니다: ${others}.`,
  unnamed: "알려진 실수 하나로도, 둘의 조합으로도 설명되지 않는 출력입니다.",
  stopsAtZero:
    "총량이 처음 0이 된 뒤에 출력을 멈춥니다. 문제를 어느 쪽으로도 읽을 수 있어 둘 다 정답으로 봅니다.",
  strayOutput: "답 말고 다른 내용도 출력합니다. 디버깅용 출력을 지우거나 stderr로 보내세요.",
  flooded:
    "출력이 1MB를 넘어 프로그램을 중단했습니다. 무한 반복문 안에서 출력하지 않는지 확인하세요.",
  crashed: (cause) => `종료 원인: ${cause}`,
  timedOut: (seconds) => `테스트 하나의 제한 시간인 ${seconds}초 안에 끝나지 않았습니다.`,
  unfinished: (cases) =>
    `오류가 나거나 끝나지 않은 테스트 ${commas(cases)}개는 실수를 찾을 때 제외했습니다.`,
};

export const WORDS: Readonly<Record<Lang, typeof en>> = { en, ko };
