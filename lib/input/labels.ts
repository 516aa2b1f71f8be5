// The words that people put in front of inputs and answers.

const ANSWER_WORDS = "output|answer|ans|expected|result|출력|답|결과|기댓값";
const SAMPLE_WORDS = "sample|example|test|case|tc|problem|예제|예시|테스트|케이스|샘플|문제|반례";

function label(keywords: string, more = ""): RegExp {
  const name = `(?:[\\p{L}]{1,12} ?){0,2}?(?:${keywords})`;
  return new RegExp(
    `^(?:\\[${name}(?: ?\\d+)?\\] ?:?|${name}(?:(?: ?#?\\d+)? ?(?::|=>?|->|→)${more}))\\s*`,
    "iu",
  );
}

export const INPUT_LABEL: RegExp = label("input|입력");
/** "Output:", "the answer is", "정답은", or a bare "Output" before a list, a long number or several. */
export const ANSWER_LABEL: RegExp = label(
  ANSWER_WORDS,
  "|(?:[은는이]| is| was| should be):? ?(?=[-\\d[(])| (?=\\d{3,}$|\\d+[ ,]+\\d[\\d ,]*$|\\[[-\\d])",
);
/** Names that hold the answer in code. In prose, as in "total: 3 cases", they can mean anything. */
export const ANSWER_VARIABLE =
  /^(?:(?:int|long|let|const|var|val) )*(?:lost|totals?|res) ?= ?(?=[-\d[(])/i;

export const ARROW = /^(?:={1,3}>?|-{1,2}>|[→⇒➡])\s*/;
export const SENTENCE_END = /(?<=[\d\]]) ?(?:입니다|이다|이에요|예요|임)?\.?$/;
/** "#1 7059" or "Case 1: 7059", as judges print an answer. */
export const CASE_LABEL =
  /^(?:(?:(?:test ?)?case|test|tc|테스트|케이스) ?#?(\d+) ?[:.)]?|# ?(\d+) ?:?) +(?=[-\d[(])/i;
/** "Output 5", which is a heading if an answer follows it. */
export const SHORT_ANSWER: RegExp = new RegExp(
  `^(?!.*(?:${SAMPLE_WORDS}))(?:\\p{L}{1,12} ?){0,2}?(?:${ANSWER_WORDS}) (\\d\\d?)$`,
  "iu",
);

const ANSWER_HEADING = new RegExp(ANSWER_WORDS, "iu");
const HEADING = new RegExp(`${SAMPLE_WORDS}|${ANSWER_WORDS}|input|입력|번`, "iu");
/** A number in a heading: a small ordinal that is not told as a value, the grid's size, or the problem's. */
const HEADING_NUMBER = /20057|\d+ ?[x×] ?\d+|\b[nkl] ?= ?\d+/gi;

export function announcesAnswer(prose: string): boolean {
  return ANSWER_HEADING.test(prose);
}

/** Whether a line of prose has no number, or only a heading's. `ordinal` allows a long one. */
export function isHeading(prose: string, ordinal: number): boolean {
  const rest = prose.replace(HEADING_NUMBER, "");
  const numbers = rest.match(/\d+/g) ?? [];
  if (numbers.length !== 1) return numbers.length === 0;
  const number = Number(numbers[0]);
  const isNear = number === ordinal || number === ordinal + 1;
  if (!/\p{L}/u.test(rest)) return isNear;
  // In a heading, the number stands next to its keyword: "예제 입력 2", "2번 예제", "Case #2 (large)".
  const [before, after] = rest.split(/\d+/).map((part) => part.match(/\p{L}+/gu) ?? []);
  const endsInKeyword = new RegExp(`(?:${HEADING.source})$`, "iu").test(before.at(-1) ?? "");
  return (isNear || number < 100) && (endsInKeyword || /^번/.test(after[0] ?? ""));
}
