DIRTY, WALL, CLEAN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # North, east, south, west.

height, width = map(int, input().split())
row, column, heading = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(height)]

cleaned = 0
while True:
    if room[row][column] == DIRTY:
        room[row][column] = CLEAN
        cleaned += 1
    for _ in range(4):
        heading = (heading + 3) % 4  # Turn left.
        down, right = STEPS[heading]
        if room[row + down][column + right] == DIRTY:
            row, column = row + down, column + right
            break
    else:  # Nothing is dirty, and four turns have brought the heading back.
        down, right = STEPS[heading]
        if room[row - down][column - right] == WALL:
            break
        row, column = row - down, column - right
print(cleaned)
