import { expectOptions } from "../../base/arguments.ts";
import { expectLang, type Lang } from "../../base/language.ts";
import { type Listing, listingOf } from "../../post/listing.ts";

const COMMENTS = {
  en: {
    facings: "right, down, left, up: the order for ties",
    ring: "Search a whole distance at a time, so that ties are all seen.",
    behind: "A robot covers all but the cell behind it.",
    atOnce: "Take every sum before any cell changes.",
  },
  ko: {
    facings: "오른쪽, 아래, 왼쪽, 위: 같을 때의 우선순위",
    ring: "같은 거리의 칸을 한꺼번에 탐색해야 후보를 모두 볼 수 있다.",
    behind: "로봇은 뒤쪽 칸만 빼고 청소한다.",
    atOnce: "확산량을 모두 구한 뒤에 반영한다.",
  },
};

const python = (comments: typeof COMMENTS.en): string =>
  `FACINGS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # ${comments.facings}

n, k, turns = map(int, input().split())
dust = {}
for r in range(n):
    for c, amount in enumerate(map(int, input().split())):
        if amount >= 0:
            dust[r, c] = amount
robots = [tuple(int(x) - 1 for x in input().split()) for _ in range(k)]
around = {(r, c): [(r + dr, c + dc) for dr, dc in FACINGS
                   if (r + dr, c + dc) in dust] for r, c in dust}


def target(start):
    # ${comments.ring}
    seen, ring = set(robots), {start}
    while ring:
        dusty = [cell for cell in ring if dust[cell] > 0]
        if dusty:
            return min(dusty)
        ring = {near for cell in ring for near in around[cell]} - seen
        seen |= ring
    return start


def clean(r, c):
    # ${comments.behind}
    choices = [[(r, c)] + [p for p in around[r, c] if p != (r - dr, c - dc)]
               for dr, dc in FACINGS]
    best = max(choices, key=lambda cells: sum(min(dust[p], 20) for p in cells))
    for cell in best:
        dust[cell] = max(0, dust[cell] - 20)


for _ in range(turns):
    if any(dust.values()):
        for i in range(k):
            robots[i] = target(robots[i])
    for r, c in robots:
        clean(r, c)
    for cell in dust:
        if dust[cell] > 0:
            dust[cell] += 5
    # ${comments.atOnce}
    dust.update({cell: sum(dust[near] for near in around[cell]) // 10
                 for cell in dust if dust[cell] == 0})
    print(sum(dust.values()))
`;

/** A short solution in Python, ready to submit. `lang` is the language of its comments.
 * @throws {InputError} for an unknown language. */
export function solution(options: { readonly lang?: Lang } = {}): Listing {
  options = expectOptions(options, ["lang"]);
  return listingOf(python(COMMENTS[expectLang(options.lang)]), "python");
}
