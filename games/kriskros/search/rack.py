"""A rack as the kernels see it.

Each of its tiles has a bit, and a *set* is the sum of some of them. Of equal tiles the lowest
bit is always taken first, so the same tiles make the same set.
"""

from typing import NamedTuple

from games.kriskros.search.grid import FORBIDDEN, Grid
from games.kriskros.search.machine import Ints, kernel
from games.kriskros.search.vocabulary import sieve_bit


class Rack(NamedTuple):
    size: int
    full: int  # the set of all its tiles
    bonus: int  # for laying them all
    longest: int  # word to look for
    jokers: int  # the set of those that may be laid; the others are held back
    required: int  # the set that every placement must lay
    bits: Ints  # by tile: the set of those that can be laid as it
    # Filled in by `size_up`:
    sieves: Ints  # by set: of the letters that its tiles can be
    best_cross: Ints  # by cell: the most that a tile scores the other way, or `FORBIDDEN`


@kernel
def size_up(grid: Grid, rack: Rack) -> None:
    for tile in range(grid.kinds):
        if rack.bits[tile]:
            for n in range(rack.size):
                if rack.bits[tile] >> n & 1:
                    rack.sieves[1 << n] |= sieve_bit(tile >> 1)
    for tiles in range(rack.full + 1):
        rack.sieves[tiles] = rack.sieves[tiles & -tiles] | rack.sieves[tiles & tiles - 1]
    for cell in range(len(grid.tiles)):
        row = grid.cross_row[cell]
        rack.best_cross[cell] = _best_in_row(grid, rack, row) if row else 0


@kernel
def _best_in_row(grid: Grid, rack: Rack, row: int) -> int:
    best = FORBIDDEN
    for tile in range(grid.kinds):
        points = grid.cross_points[row + tile]
        best = max(best, points if rack.bits[tile] else FORBIDDEN)
    return best
