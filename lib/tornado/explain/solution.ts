import { expectOptions } from "../../base/arguments.ts";
import { expectLang, type Lang } from "../../base/language.ts";
import { type Listing, listingOf } from "../../post/listing.ts";

const COMMENTS = {
  en: {
    headings: "left, down, right, up",
    shares: "(cells ahead, cells to the side, percent)",
    alpha: "alpha: what the shares leave",
    legs: "The legs are 1, 1, 2, 2, 3, 3, ... cells long.",
  },
  ko: {
    headings: "왼쪽, 아래, 오른쪽, 위",
    shares: "(앞으로 몇 칸, 옆으로 몇 칸, 비율)",
    alpha: "알파: 흩날리고 남은 모래",
    legs: "1, 1, 2, 2, 3, 3, ... 칸씩 가고 방향을 바꾼다.",
  },
};

const python = (comments: typeof COMMENTS.en): string =>
  `HEADINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # ${comments.headings}
# ${comments.shares}
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7),
          (0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]

n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]


def drop(r, c, amount):
    if 0 <= r < n and 0 <= c < n:
        sand[r][c] += amount
        return 0
    return amount


def scatter(r, c, dr, dc):
    pile = rest = sand[r][c]
    sand[r][c] = lost = 0
    for ahead, side, percent in SHARES:
        share = pile * percent // 100
        rest -= share
        lost += drop(r + ahead * dr + side * dc,
                     c + ahead * dc - side * dr, share)
    return lost + drop(r + dr, c + dc, rest)  # ${comments.alpha}


r = c = n // 2
answer = leg = 0
while (r, c) != (0, 0):
    dr, dc = HEADINGS[leg % 4]
    # ${comments.legs}
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        answer += scatter(r, c, dr, dc)
    leg += 1
print(answer)
`;

/** A short solution in Python, ready to submit. `lang` is the language of its comments.
 * @throws {InputError} for an unknown language. */
export function solution(options: { readonly lang?: Lang } = {}): Listing {
  options = expectOptions(options, ["lang"]);
  return listingOf(python(COMMENTS[expectLang(options.lang)]), "python");
}
