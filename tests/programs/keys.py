"""A right solution that searches again for each new key. The benchmarks use it as a baseline."""

import sys
from collections import deque


def search(grid, height, width, keys):
    """How many documents were taken before a new key turned up, and whether one did."""
    seen = [[False] * (width + 2) for _ in range(height + 2)]
    queue = deque([(0, 0)])
    taken = 0
    while queue:
        row, column = queue.popleft()
        for r, c in ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)):
            if not (0 <= r < height + 2 and 0 <= c < width + 2) or seen[r][c]:
                continue
            tile = grid[r][c]
            if tile == "*" or (tile.isupper() and tile.lower() not in keys):
                continue
            seen[r][c] = True
            grid[r][c] = "."
            if tile == "$":
                taken += 1
            if tile.islower() and tile not in keys:
                keys.add(tile)
                return taken, True
            queue.append((r, c))
    return taken, False


def main():
    words = iter(sys.stdin.read().split())
    keys = set()
    for _ in range(int(next(words))):
        height, width = int(next(words)), int(next(words))
        ring = ["." * width]
        grid = [list(f".{row}.") for row in ring + [next(words) for _ in range(height)] + ring]
        keys.clear()
        keys.update(next(words))
        total, again = 0, True
        while again:
            taken, again = search(grid, height, width, keys)
            total += taken
        print(total)


main()
