"""A right, recursive solution."""

import sys

sys.setrecursionlimit(100_000)
height, width = map(int, input().split())
start = tuple(map(int, input().split()))
room = [input().split() for _ in range(height)]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def clean(row, column, heading):
    room[row][column] = "2"
    for _ in range(4):
        heading = (heading + 3) % 4
        down, right = STEPS[heading]
        if room[row + down][column + right] == "0":
            return 1 + clean(row + down, column + right, heading)
    if room[row - down][column - right] == "1":
        return 0
    return clean(row - down, column - right, heading)


print(1 + clean(*start))
