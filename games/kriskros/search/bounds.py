"""The most that lengthenings can add to a turn that has laid a set of the rack's tiles.

`gains` hold, by old word and then by set, one more than the points for laying the set there, so
that 0 stands for "cannot". A knapsack over them gives the bounds, bonus included.
"""

from games.kriskros.search.finds import COUNT, END, POINTS, START, TILES
from games.kriskros.search.grid import VACANT, Grid
from games.kriskros.search.lengthenings import Lengthenings
from games.kriskros.search.machine import FIRST_ROW, Ints, kernel
from games.kriskros.search.rack import Rack


def lowest_equals(rack: str) -> list[int]:
    """By any set: the one with the same tiles and, of equal tiles, the lowest bits."""
    sets = [0]
    for tile in rack:
        equal = sum(1 << n for n, other in enumerate(rack) if other == tile)
        sets += [taken | (free := equal & ~taken) & -free for taken in sets]
    return sets


@kernel
def note_hopes(loose: Grid, rack: Rack, found: Lengthenings, gains: Ints) -> None:
    """What each lengthening gains at best, also where others lay some of its tiles.

    Such a tile's crossing run is this word, so the word is counted there and not here.
    """
    rows = found.rows
    for row in range(FIRST_ROW, rows[0], TILES + rack.size):
        first = loose.next_old_word[rows[row + START]] * (rack.full + 1)
        for given in range((1 << rows[row + COUNT]) - 1):
            points = 0 if given else rows[row + POINTS]
            taken = n = from_first_word = 0
            for cell in range(rows[row + START], rows[row + END]):
                if loose.tiles[cell] != VACANT:
                    continue
                tile = rows[row + TILES + n]
                if not given >> n & 1:
                    free = rack.bits[tile] & ~taken
                    taken |= free & -free
                    points += max(0, loose.cross_points[loose.cross_row[cell] + tile])
                elif not found.lays[loose.twin[cell] * loose.kinds + tile]:
                    from_first_word += 1
                n += 1
            if from_first_word <= 1:
                gains[first + taken] = max(gains[first + taken], points + 1)


@kernel
def fill_bounds(rack: Rack, equals: Ints, gains: Ints, bounds: Ints, bonus: int) -> None:
    """By old word, then by the set laid: the most to come from the old words up to that one."""
    sets = rack.full + 1
    bounds[rack.full] = bonus
    for first in range(sets, len(gains), sets):
        before = first - sets
        for taken in range(sets):
            bounds[first + taken] = bounds[before + taken]
        for added in range(1, sets):
            gain = gains[first + equals[added]] - 1
            others = taken = rack.full - added
            while gain >= 0:
                total = gain + bounds[before + taken + added]
                bounds[first + taken] = max(bounds[first + taken], total)
                if not taken:
                    break
                taken = taken - 1 & others
