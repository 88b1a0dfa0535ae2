"""The first pass over a recording's events: split them by case, recognise loops that merely scan
the whole grid, and find where they begin to repeat."""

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
    """A scan of a whole rectangle in order, as when a grid is read in, reset or printed."""

    corner: int
    height: int
    width: int
    column_first: bool


def span_of_case(recording: Recording, count: int, index: int, ended: bool) -> range | None:
    """Return the range of events that belongs to case `index` of `count`, or None if unclear.

    Normally a case ends where its answer is printed. If the answers are printed together at the
    end, a case begins wherever the recording's first array access occurs again.
    """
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
    """Return the Sweep that one site's indices make, or None if they are not such a scan."""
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
    """Whether an array is a table of directions or a list of pairs, and so not a grid. `sites` has
    the indices used at each of its sites. The sign is that one of the two indices is a constant 0,
    1 or 2 at every site."""
    for axis in (0, 1):
        used = [{indices[axis] for indices in site} for site in sites]
        if all(len(values) == 1 and values <= {0, 1, 2} for values in used):
            return True
    return False


def repetition(items: Sequence[object]) -> range | None:
    """Find a cycle at the end of `items`, and return the range of its first occurrence, or None.
    The later half (at most LONGEST_TAIL items) must consist of three or more repeats."""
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
    """Return the line of a loop that keeps running through the later half of the events, or None.
    An inner loop that ends and is entered again does not count."""
    later = [recording.sites[event[0]] for event in recording.events[len(recording.events) // 2 :]]
    entered = {site.line for site in later if site.kind == "enter"}
    turns = Counter(site.line for site in later if site.kind == "turn" and site.line not in entered)
    last = {site.line for site in later[-len(later) // 10 :] if site.kind == "turn"}
    return next((line for line in last if turns[line] >= FEWEST_TURNS), None)
