// The library refuses in English. This says the same on a Korean page.

import { InputError } from "../base/error.ts";
import type { Limit } from "../base/expect.ts";
import type { Lang } from "../base/language.ts";
import type { ProblemName } from "../base/problem_names.ts";
import { EXPLORER_WORDS } from "./words.ts";

/** A refusal in the page's own words and language. */
export class PageError extends InputError {}

export function refusalText(error: InputError, lang: Lang): string {
  const words = EXPLORER_WORDS[lang];
  const [, reason, other] = error.reason.match(
    /^(.*?)(?:\. This looks like input for the (\w+) problem)?$/s,
  )!;
  const isWorded = lang === "en" || error instanceof PageError;
  const refused = words.refused(isWorded ? reason : inKorean(reason), error.line);
  return other ? `${words.otherProblem[other as ProblemName]}\n${refused}` : refused;
}

/** tests/browser/refusals_test.ts gives the reader broken texts, and fails on a refusal that is missing here. */
const SENTENCES: readonly (readonly [RegExp, string])[] = [
  [
    /^expected a line with (.+?), found an empty input/,
    "입력이 비어 있습니다. 첫 줄에 $1 값을 적으세요.",
  ],
  [/^expected a line with (.+?), found/, "첫 줄에는 $1 값만 있어야 합니다."],
  [
    /^expected (\S+) cases?, as this line says, found (\d+)/,
    "입력이 $1개라고 적혀 있는데 $2개가 있습니다.",
  ],
  [/^expected values for .*, found none for ([A-Z, ]+)/, "$1 값이 없습니다."],
  [
    /^expected the case from line (\d+) to be over/,
    "$1번 줄에서 시작한 입력이 끝났는데 줄이 더 있습니다.",
  ],
  [/^expected row (\d+) of \d+ \((\S+) whole/, "격자의 $1행에는 정수 $2개가 있어야 합니다."],
  [
    /^expected the row and column of robot (\d+)/,
    "$1번 로봇의 행과 열, 정수 2개가 차례로 있어야 합니다.",
  ],
  [
    /^expected the dust at (\(.*?\)) to be a whole number from (\S+) to (\S+),/,
    "$1 칸의 먼지는 $2 이상 $3 이하여야 합니다.",
  ],
  [
    /^expected the sand at (\(.*?\)) to be a whole number from (\S+) to (\S+),/,
    "$1 칸의 모래는 $2 이상 $3 이하여야 합니다.",
  ],
  [/^expected an answer to be/, "입력 뒤에 적은 답이 너무 큽니다."],
  [
    /^expected ([NKL])\b.*? to be a whole number from (\S+) to (\S+),/,
    "$1 값은 $2 이상 $3 이하여야 합니다.",
  ],
  [/^expected N to be odd/, "가운데 칸이 있으려면 N 값이 홀수여야 합니다."],
  [
    /^expected a grid of N = (\d+), found rows of (\d+)/,
    "N 값은 $1인데 격자는 한 줄에 $2칸입니다.",
  ],
  [/^expected robot (\d+) on the grid/, "$1번 로봇이 격자 밖에 있습니다. 행과 열은 1부터 셉니다."],
  [/^expected robot (\d+) on the floor/, "$1번 로봇이 장애물 위에 있습니다."],
  [/^expected robot (\d+) on a cell of its own/, "$1번 로봇이 다른 로봇과 같은 칸에 있습니다."],
  [/binary/, "글자가 아닌 데이터가 섞여 있습니다."],
  [
    /^cannot give an exact total for turn (\d+)/,
    "$1턴에서 먼지가 너무 많아져 정확히 셀 수 없습니다.",
  ],
];

const REMARKS: readonly (readonly [RegExp, string])[] = [
  [/found the end of the input/, "그런데 입력이 여기서 끝납니다."],
  [/(?:found|with) (\d+) numbers?: (".*")/, "이 줄에는 $1개가 있습니다: $2"],
  [/found an empty cell/, "비어 있는 칸이 있습니다."],
  [/, which is how a spreadsheet/, "음수는 괄호 대신 -1처럼 적으세요."],
  [/, which has the column before/, "열이 행보다 먼저 적혀 있습니다."],
  [/found (".*"), which could be one number/, "수 하나인지 둘인지 알 수 없습니다: $1"],
  [/found (?:[a-z, ]+: )?(".*")/, "읽은 내용: $1"],
  [/found (-?\d+)(?:$|\.)/, "적힌 값은 $1입니다."],
];

const HINTS: readonly (readonly [RegExp, string])[] = [
  [/grid (?:is|must be) square/, "격자는 정사각형이어야 합니다."],
];

export const UNKNOWN_REFUSAL = "읽을 수 없는 값이 있습니다.";

function inKorean(reason: string): string {
  const [sentence = UNKNOWN_REFUSAL, ...more] = [SENTENCES, REMARKS, HINTS].map((table) => {
    const [pattern, text] = table.find(([pattern]) => pattern.test(reason)) ?? [];
    return text?.replace(/\$(\d)/g, (_, group) => reason.match(pattern!)![group]);
  });
  return [sentence, ...more].filter(Boolean).join(" ");
}

/** `limit` has the name of the control. */
export function expectWithin(
  { lang }: { lang: Lang },
  value: number,
  { name, least, most }: Limit,
): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new PageError(EXPLORER_WORDS[lang].outOfRange(name, least, most));
}
