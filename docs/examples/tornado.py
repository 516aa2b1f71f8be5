# A right solution, which finds the spiral with a table of visited cells.
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
SHARES = [(2, 0, 5)] + [(a, s * b, p) for a, b, p in [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)] for s in (1, -1)]

r = c = n // 2
dr, dc, lost, visited = -1, 0, 0, {(r, c)}
while (r, c) != (0, 0):
    if (r - dc, c + dr) not in visited:
        dr, dc = -dc, dr
    r, c = r + dr, c + dc
    visited.add((r, c))
    pile, sand[r][c] = sand[r][c], 0
    parts = [(r + a * dr + b * dc, c + a * dc + b * dr, pile * p // 100) for a, b, p in SHARES]
    for y, x, amount in parts + [(r + dr, c + dc, pile - sum(part[2] for part in parts))]:
        if 0 <= y < n and 0 <= x < n:
            sand[y][x] += amount
        else:
            lost += amount
print(lost)
