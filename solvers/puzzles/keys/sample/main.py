import sys
from collections import defaultdict, deque


def count_documents(rows: list[str], keys: set[str]) -> int:
    # A ring of floor makes the outside one more corridor.
    ring = "." * (len(rows[0]) + 2)
    grid = [ring, *("." + row + "." for row in rows), ring]
    seen = [[False] * len(ring) for _ in grid]
    parked: dict[str, list[tuple[int, int]]] = defaultdict(list)
    documents = 0

    queue = deque([(0, 0)])
    seen[0][0] = True
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            if not (0 <= r < len(grid) and 0 <= c < len(ring)):
                continue
            tile = grid[r][c]
            if tile == "*" or seen[r][c]:
                continue
            seen[r][c] = True
            if tile.isupper() and tile.lower() not in keys:
                parked[tile].append((r, c))
                continue
            queue.append((r, c))
            if tile == "$":
                documents += 1
            if tile.islower():
                keys.add(tile)
                queue += parked.pop(tile.upper(), [])
    return documents


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    height, width = int(next(words)), int(next(words))
    rows = [next(words) for _ in range(height)]
    print(count_documents(rows, set(next(words))))
