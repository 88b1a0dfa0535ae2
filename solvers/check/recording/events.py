"""Sorting a recording's events before anything is known of its arrays: whose case they are, which
of them only sweep the grid, and where they begin to repeat."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from solvers.check.recording.data import Recording
from solvers.core.grid import Board

Indices = tuple[int, int | None]
LONGEST_TAIL = 60_000
FEWEST_TURNS = 100
INDEXING = ("read", "write")


class Sweep(NamedTuple):
    """A site that goes through a whole rectangle in order: reading, resetting or printing."""

    corner: int
    height: int
    width: int
    column_first: bool


def span_of_case(recording: Recording, count: int, index: int, ended: bool) -> range | None:
    """Each case ends with its print. If the answers are saved up, each begins as the first did."""
    sites, events = recording.sites, recording.events
    if count == 1:
        return range(len(events))
    prints = [at + 1 for at, event in enumerate(events) if sites[event[0]].kind == "print"]
    between = events[prints[0] : prints[-1]] if prints else ()
    are_spread = len(prints) < 2 or any(sites[event[0]].kind in INDEXING for event in between)
    if are_spread and len(prints) == (count if ended else index):
        cuts = [0, *prints, len(events)]
        return range(cuts[index], cuts[index + 1])
    first = next((event for event in events if sites[event[0]].kind in INDEXING), None)
    starts = [at for at, event in enumerate(events) if event == first]
    if len(starts) == (count if ended else index + 1):
        return range(starts[index], [*starts, len(events)][index + 1])
    return None


def by_site(recording: Recording, span: range) -> dict[int, list[Indices]]:
    found = defaultdict(list)
    for site, first, second in recording.events[span.start : span.stop]:
        found[site].append((first, second))
    return {site: one for site, one in found.items() if recording.sites[site].kind in INDEXING}


def sweep_of(indices: Sequence[Indices], board: Board) -> Sweep | None:
    distinct = list(dict.fromkeys(indices))
    if len(distinct) < board.area:
        return None
    corner = distinct[0][0]
    pairs = [(first, second) for first, second in distinct if second is not None]
    if not pairs:
        is_in_order = distinct == sorted(distinct, key=lambda flat: flat[0])
        return Sweep(corner, 1, len(distinct), False) if is_in_order else None
    height, width = (len(set(axis)) for axis in zip(*pairs, strict=True))
    if height * width != len(pairs):
        return None
    if pairs == sorted(pairs):
        return Sweep(corner, height, width, False)
    if pairs == sorted(pairs, key=lambda pair: pair[::-1]):
        return Sweep(corner, width, height, True)
    return None


def is_table(sites: Sequence[Sequence[Indices]]) -> bool:
    """Whether an array, given as the indices at each of its sites, holds directions or a list of
    pairs: one of its indices is always a written-out 0, 1 or 2."""
    for axis in (0, 1):
        used = [{indices[axis] for indices in site} for site in sites]
        if all(len(values) == 1 and values <= {0, 1, 2} for values in used):
            return True
    return False


def repetition(items: Sequence[object]) -> range | None:
    """The first round of what the later half of the items repeats, three times or more."""
    tail = items[: -min(len(items) // 2, LONGEST_TAIL) - 1 : -1]
    if not tail:
        return None
    borders = [0] * len(tail)  # The prefix function of Knuth, Morris and Pratt.
    for at in range(1, len(tail)):
        length = borders[at - 1]
        while length and tail[at] != tail[length]:
            length = borders[length - 1]
        borders[at] = length + (tail[at] == tail[length])
    period = len(tail) - borders[-1]
    if 3 * period > len(tail):
        return None
    start = len(items) - len(tail)
    while start and items[start - 1] == items[start - 1 + period]:
        start -= 1
    return range(start, start + period)


def endless_loop(recording: Recording) -> int | None:
    """The line of a loop that goes round all through the later half of the events. One that ends,
    and is only entered again and again, is not it."""
    later = [recording.sites[event[0]] for event in recording.events[len(recording.events) // 2 :]]
    entered = {site.line for site in later if site.kind == "enter"}
    turns = Counter(site.line for site in later if site.kind == "turn" and site.line not in entered)
    last = {site.line for site in later[-len(later) // 10 :] if site.kind == "turn"}
    return next((line for line in last if turns[line] >= FEWEST_TURNS), None)
