"""The answer alone, as fast as Python can give it. `search.py` is the plain version."""

from solvers.grid import Board
from solvers.keys.search import DOCUMENT, DOORS, FLOOR, KEYS, Site, count_documents

ROUNDS_PER_REVIEW = 16
LEAST_GAIN_PER_ROUND = 12
"""A round costs about as much as searching this many cells one by one."""

AS_BITS = {
    tiles: bytes(ord("1" if chr(byte) in tiles else "0") for byte in range(256))
    for tiles in (FLOOR + DOCUMENT + KEYS, DOCUMENT, *KEYS, *DOORS)
}


def count_documents_fast(building: Board) -> int:
    """Flood the site as one big integer with a bit for each place, so that four shifts move the
    whole front at once. In narrow corridors the front is a cell or two, and the plain search takes
    over."""
    site = Site.of(building)
    text, span = site.tiles.encode(), site.span

    def bits(tiles: str) -> int:
        return int(text.translate(AS_BITS[tiles]), 2)

    passable = bits(FLOOR + DOCUMENT + KEYS)
    lettered = [key for key in KEYS if key.upper() in site.tiles]
    for key in set(lettered).intersection(building.toggles):
        passable |= bits(key.upper())
    sought = {key: bits(key) for key in lettered if key not in building.toggles}
    reached = passable & -passable
    while True:
        before = reached
        for _ in range(ROUNDS_PER_REVIEW):
            reached |= (reached >> 1 | reached << span | reached >> span) & passable
            reached |= ((reached + passable) ^ passable) & passable
        found = [key for key, places in sought.items() if places & reached]
        for key in found:
            del sought[key]
            passable |= bits(key.upper())
        if not found and reached == before:
            return (reached & bits(DOCUMENT)).bit_count()
        if not found and (reached ^ before).bit_count() < ROUNDS_PER_REVIEW * LEAST_GAIN_PER_ROUND:
            return count_documents(site, building.toggles)
