"""Right programs, put together at random from the habits that learners have."""

VACUUM = """\
h, w = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(h)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
{table}
count = 0
{before}
while True:
    {on_arrival}
    {scan}
    for _ in range(4):
        d = (d + 3) % 4
        y, x = r + dr[d], c + dc[d]
        if room[y][x] != 1 and not {seen}:
            r, c = y, x
            {on_moving}
            break
    else:
        {reverse}
print(count)
"""
KEYS = """\
from collections import deque
for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = [list("." * (w + 2))] + [list("." + input() + ".") for _ in range(h)]
    grid.append(list("." * (w + 2)))
    keys, count, h, w = set(input()), 0, h + 2, w + 2
    while True:
        {table}
        queue, held = deque([(0, 0)]), len(keys)
        while queue:
            r, c = queue.{pop}()
            for y, x in {around}:
                if not (0 <= y < h and 0 <= x < w) or {seen}:
                    continue
                tile = grid[y][x]
                {on_looking}
                if tile == "*" or (tile.isupper() and tile.lower() not in keys):
                    continue
                {on_entering}
                keys.update(tile * tile.islower())
                count += tile == "$"
                if {erases}:
                    grid[y][x] = "."
                queue.append((y, x))
        if len(keys) == held:
            break
    print(count)
"""
# How to make a table of marks, test a cell in it, and mark one.
TABLES = [
    ("done = [[0] * w for _ in range(h)]", "done[{0}][{1}]", "done[{0}][{1}] = 1"),
    ("done = [[0] * h for _ in range(w)]", "done[{1}][{0}]", "done[{1}][{0}] = 1"),
    (
        "done = [[0] * 60 for _ in range(60)]",
        "done[{0} + 1][{1} + 1]",
        "done[{0} + 1][{1} + 1] = 1",
    ),
    ("done = [0] * (h * w)", "done[{0} * w + {1}]", "done[{0} * w + {1}] = 1"),
    ("done = set()", "({0}, {1}) in done", "done.add(({0}, {1}))"),
    ("done = {}", "done.get(({0}, {1}))", "done[{0}, {1}] = True"),
]
IN_THE_ROOM = ("", "room[{0}][{1}] == 2", "room[{0}][{1}] = 2")
REVERSES = [
    "if room[r - dr[d]][c - dc[d]] == 1: break\n        r, c = r - dr[d], c - dc[d]",
    "r, c = r - dr[d], c - dc[d]\n        if room[r][c] == 1: break",
]
AROUND = ["(r - 1, c)", "(r + 1, c)", "(r, c - 1)", "(r, c + 1)"]


def right_vacuum(random):
    table, seen, mark = random.choice([*TABLES, IN_THE_ROOM, IN_THE_ROOM])
    here, mark = seen.format("r", "c"), mark.format("r", "c")
    before, on_arrival, on_moving = random.choice(
        [
            ("", f"if not {here}: {mark}; count += 1", ""),
            ("", f"count += not {here}; {mark}", ""),
            (f"{mark}; count = 1", "", f"{mark}; count += 1"),
            ("count = 1", mark, "count += 1"),
        ]
    )
    if "set()" in table and "count = 1" in before and random.random() < 0.5:
        table, before = "done = {(r, c)}", "count = 1"
    return VACUUM.format(
        table=table,
        before=before,
        on_arrival=on_arrival,
        scan=random.choice(["", "walls = [room[r + dr[k]][c + dc[k]] for k in range(4)]"]),
        seen=seen.format("y", "x"),
        on_moving=on_moving,
        reverse=random.choice(REVERSES),
    )


def right_keys(random):
    table, seen, mark = random.choice(TABLES)
    marks = [mark.format("y", "x"), ""]
    random.shuffle(marks)
    return KEYS.format(
        table=table,
        pop=random.choice(["pop", "popleft"]),
        around=", ".join(random.sample(AROUND, 4)),
        seen=seen.format("y", "x"),
        on_looking=marks[0],
        on_entering=marks[1],
        erases=random.choice(["tile == '$'", "tile != '.'", "True"]),
    )
