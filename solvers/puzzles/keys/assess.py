"""Judging an attempt at Keys. Any legal way to every reachable document is right."""

from collections.abc import Sequence
from functools import lru_cache

from solvers.core.attempt import Attempt, Finding, Outcome
from solvers.core.grid import Board, Cell, neighbours, touches
from solvers.core.message import Message, say
from solvers.puzzles.keys.blame import Obstacles, obtainable_keys
from solvers.puzzles.keys.routes import barriers
from solvers.puzzles.keys.scenes import best_walk
from solvers.puzzles.keys.search import DOCUMENT, DOORS, FLOOR, KEYS, WALL, Grounds, reachable
from solvers.puzzles.keys.way_on import way_on

Fault = tuple[int, Message, Message]
"""The first illegal step, what it does, and the rule that it breaks."""


def assess(building: Board, attempt: Attempt, partial: bool) -> Finding:
    """Judge an attempt. If `partial`, one that only misses documents is unfinished, not wrong."""
    grounds = Grounds.of(building)
    reached = reachable(grounds, building.toggles)
    in_reach, visited = set(map(grounds.cell, reached)), set(attempt.cells)
    documents = [cell for cell in building.find(DOCUMENT) if cell in in_reach]
    missed = tuple(cell for cell in documents if cell not in visited)
    obtainable = obtainable_keys(grounds, building.toggles, reached)
    # Programs often mark a locked door as seen and set it aside ("park" it) without entering.
    parks = attempt.kind == "order" or attempt.printed
    never_extra = DOORS if parks else ""
    extra = tuple(sorted(c for c in visited - in_reach if building.tile(c) not in never_extra))

    if fault := first_fault(building, attempt, obtainable):
        step, where, rule = fault
        remedy = word_remedy(building, attempt.cells[:step], documents, obtainable)
        return Finding("wrong", where, rule, remedy, step, attempt.cells[step], None, missed, extra)
    if extra:
        cell = next((cell for cell in extra if building.tile(cell) == DOCUMENT), extra[0])
        note = Obstacles(grounds, obtainable).note(cell)
        return Finding(
            "wrong",
            say("verdict.marked-wrongly", cell=cell),
            say("keys.rule.wall" if building.tile(cell) == WALL else "keys.rule.reach"),
            say("keys.remedy.out-of-reach", cell=cell, clauses=note.clauses),
            cell=cell,
            missed=missed,
            extra=extra,
            lit=note.lit,
        )
    if missed and partial:
        return Finding("unfinished", say("verdict.so-far"))
    if missed:
        held = keys_held(building, visited)
        cell, where, document = way_on(building, attempt, held, missed)
        note = Obstacles(grounds, held, obtainable).way_to(document)
        return Finding(
            "wrong",
            where,
            say("keys.rule.missed"),
            say("keys.remedy.within-reach", cell=document, clauses=note.clauses),
            step=None if attempt.kind == "marks" else len(attempt.cells),
            cell=cell,
            missed=missed,
            lit=note.lit,
            stops_short=True,
        )
    if parks and any(building.tile(cell, FLOOR) in DOORS for cell in visited - in_reach):
        return Finding("right", say("keys.verdict.right-parked", n=len(documents)))
    if attempt.kind != "walk" or not documents:
        return Finding("right", say("keys.verdict.right", n=len(documents)))
    walk, proved = best_walk(grounds, building.toggles, reached)
    length = len(attempt.cells) - (0 if building.holds(attempt.cells[0]) else 1)
    code = "keys.verdict.right-shortest" if proved else "keys.verdict.right-walk"
    return Finding("right", say(code, n=length, best=len(walk) - 1))


def first_fault(building: Board, attempt: Attempt, obtainable: set[str]) -> Fault | None:
    if attempt.kind == "marks":
        return None
    if attempt.kind == "walk":
        return walk_fault(building, attempt)
    return search_fault(building, attempt, obtainable)


def misplaced(building: Board, attempt: Attempt, step: int) -> Fault | None:
    cell = attempt.cells[step]
    if building.depth(cell) < -1:
        where = say("keys.verdict.too-far", step=attempt.name_of(step), cell=cell)
        return step, where, say("keys.rule.ring")
    if building.tile(cell) == WALL:
        where = say("keys.verdict.wall", step=attempt.name_of(step), cell=cell)
        return step, where, say("keys.rule.wall")
    return None


def locked(building: Board, attempt: Attempt, step: int) -> Fault:
    door = attempt.cells[step]
    letter = building.tile(door)
    where = say("keys.verdict.locked", step=attempt.name_of(step), cell=door, door=letter)
    return step, where, say("keys.rule.door", door=letter, key=letter.lower())


def jump(attempt: Attempt, step: int) -> Fault:
    where = say("keys.verdict.jump", step=attempt.name_of(step), cell=attempt.cells[step])
    return step, where, say("keys.rule.jump")


def walk_fault(building: Board, attempt: Attempt) -> Fault | None:
    cells, held, made = attempt.cells, set(building.toggles), set[tuple[Cell, ...]]()
    for step, cell in enumerate(cells):
        if (move := cells[max(step - 1, 0) : step + 1]) in made:
            continue  # Keys are never lost, so a move that was legal stays so.
        made.add(move)
        tile = building.tile(cell, FLOOR)
        if fault := misplaced(building, attempt, step):
            return fault
        if not (touches(move[0], cell) if step else building.depth(cell) <= 0):
            return jump(attempt, step)
        if tile in DOORS and tile.lower() not in held:
            return locked(building, attempt, step)
        held.add(tile)
    return None


def search_fault(building: Board, attempt: Attempt, obtainable: set[str]) -> Fault | None:
    """The first illegal cell in the order that a search visited them.

    Right programs log doors differently: some log a locked door and then set it aside, and some
    log only their last search, with every key in hand. So a door counts as locked only if its key
    can never be had, and even then the fault is not logging it but going on past it."""
    locked_tiles = barriers(obtainable)
    seen: set[Cell] = set()
    within_a_move: set[Cell] = set()
    parked: dict[Cell, int] = {}
    for step, cell in enumerate(attempt.cells):
        if cell in seen:
            continue
        seen.add(cell)
        if fault := misplaced(building, attempt, step):
            return fault
        if cell not in within_a_move and building.depth(cell) > 0:
            doors = [parked[near] for near in neighbours(cell) if near in parked]
            return locked(building, attempt, min(doors)) if doors else jump(attempt, step)
        if building.tile(cell) in locked_tiles:
            parked[cell] = step
        else:
            within_a_move.update(neighbours(cell))
    return None


def keys_held(building: Board, visited: set[Cell]) -> set[str]:
    return set(map(building.tile, visited)).intersection(KEYS).union(building.toggles)


def word_remedy(
    building: Board, so_far: Sequence[Cell], documents: list[Cell], obtainable: set[str]
) -> Message:
    """Say what is still to be done after the last legal step."""
    visited = set(so_far)
    left = [cell for cell in documents if cell not in visited]
    if not left:
        return say("keys.remedy.done")
    obstacles = Obstacles(Grounds.of(building), keys_held(building, visited), obtainable)
    return say("keys.remedy.within-reach", cell=left[0], clauses=obstacles.way_to(left[0]).clauses)


@lru_cache(maxsize=1)
def footprint(building: Board, attempt: Attempt) -> tuple[set[Cell], set[Cell], bool]:
    """Return the attempt's cells inside the building, those of them that are out of reach, and
    whether it has an illegal step. A program's doors are left out: it may mark one and not
    enter."""
    grounds = Grounds.of(building)
    skipped = DOORS if attempt.kind == "order" or attempt.printed else ""
    mine = {c for c in set(attempt.cells) if building.holds(c) and building.tile(c) not in skipped}
    reached = reachable(grounds, building.toggles)
    obtainable = obtainable_keys(grounds, building.toggles, reached)
    is_illegal = first_fault(building, attempt, obtainable) is not None
    return mine, mine.difference(map(grounds.cell, reached)), is_illegal


def fits(building: Board, attempt: Attempt, outcome: Outcome, partial: bool) -> bool:
    """Whether a wrong rule's outcome explains an attempt: it covers all the attempt's cells and,
    unless `partial`, the attempt takes all its documents. An attempt that includes floor and is not
    a walk must then cover all the outcome's floor too."""
    mine, beyond, is_illegal = footprint(building, attempt)
    if (is_illegal and not beyond) or not mine.issubset(outcome.cells):
        return False
    is_exhaustive = attempt.kind != "walk" and any(building.tile(c) == FLOOR for c in mine)
    needed = DOCUMENT + FLOOR * is_exhaustive
    return partial or all(cell in mine for cell in outcome.cells if building.tile(cell) in needed)
