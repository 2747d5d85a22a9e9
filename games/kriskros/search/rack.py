"""A rack as the kernels see it.

Each of its tiles has a bit, and a *set* is the sum of some of them. Of equal tiles the lowest
bit is always taken first, so the same tiles make the same set.
"""

from typing import NamedTuple

from games.kriskros.search.grid import FORBIDDEN, Grid
from games.kriskros.search.machine import Ints, kernel


class Rack(NamedTuple):
    size: int
    full: int  # the set of all its tiles
    bonus: int  # for laying them all
    longest: int  # word to look for
    jokers: int  # the set of those that every placement must lay; the others are held back
    bits: Ints  # by tile: the set of those that can be laid as it
    best_cross: Ints  # by cell: the most that any of them scores the other way, or `FORBIDDEN`


@kernel
def rate_crossings(grid: Grid, rack: Rack) -> None:
    cells = len(grid.tiles)
    for cell in range(cells):
        rack.best_cross[cell] = FORBIDDEN if grid.cross_length[cell] > 1 else 0
    for tile in range(grid.kinds):
        if rack.bits[tile]:
            for cell in range(cells):
                points = grid.cross_points[cell * grid.kinds + tile]
                if points > rack.best_cross[cell]:
                    rack.best_cross[cell] = points
