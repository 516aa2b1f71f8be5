"""A cleaners solution with one mistake in it, to try `dustdevil check` on."""

from collections import deque

n, k, turns = map(int, input().split())
dust = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
robots = [tuple(int(word) - 1 for word in input().split()) for _ in range(k)]


def around(cell, ways=((-1, 0), (0, -1), (0, 1), (1, 0))):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in ways]


def amount(cell):
    return max(0, dust.get(cell, 0))


def target(start):
    queue, seen = deque([start]), set(robots)
    while queue:
        cell = queue.popleft()
        if dust[cell] > 0:
            return cell
        fresh = [near for near in around(cell) if dust.get(near, -1) >= 0 and near not in seen]
        seen.update(fresh)
        queue.extend(fresh)
    return start


for _ in range(turns):
    for i in range(k):
        robots[i] = target(robots[i])
    for robot in robots:
        backs = around(robot, ((0, -1), (-1, 0), (0, 1), (1, 0)))
        backs.remove(min(backs, key=lambda cell: min(20, amount(cell))))
        for cell in [robot, *backs]:
            if amount(cell):
                dust[cell] = max(0, dust[cell] - 20)
    dust = {cell: held + 5 if held > 0 else held for cell, held in dust.items()}
    dust = {cell: held or sum(map(amount, around(cell))) // 10 for cell, held in dust.items()}
    print(sum(map(amount, dust)))
