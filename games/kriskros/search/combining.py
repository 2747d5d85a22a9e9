"""Adds lengthenings elsewhere to a word, as free placement allows.

It is a knapsack over the sets of the rack's tiles, with at most one lengthening of each old
word. Placements are joined only if no run gains tiles from both, so their scores add up.
"""

from typing import NamedTuple

from games.kriskros.search.finds import COUNT, END, POINTS, START, TILES, Finds
from games.kriskros.search.grid import VACANT, Grid, past_tiles
from games.kriskros.search.machine import Ints, kernel, zeros
from games.kriskros.search.rack import Rack

NO_MOVE = -1


class Combinations(NamedTuple):
    """By set: the best move found that lays just those tiles."""

    most_parts: int
    points: Ints  # or `NO_MOVE`
    part_count: Ints
    parts: Ints  # `most_parts` rows of the finds for each set
    # For the old word in hand:
    lengthenings: Ints
    needs: Ints  # for each, the set that a move must have left on the rack


def no_combinations(sets: int, most_parts: int) -> Combinations:
    parts = zeros(sets * most_parts)
    return Combinations(most_parts, zeros(sets), zeros(sets), parts, zeros(sets), zeros(sets))


@kernel
def combine(grid: Grid, rack: Rack, finds: Finds, moves: Combinations, rank: int) -> None:
    """Starts from each set's placement of that rank."""
    sets = rack.full + 1
    for taken in range(1, sets):
        row = moves.parts[taken * moves.most_parts] = finds.ranked[taken * finds.keep + rank]
        moves.points[taken] = finds.rows[row + POINTS] if row else NO_MOVE
        moves.part_count[taken] = 1
    for first in range(sets, len(finds.lengthenings), sets):
        count = 0
        for slot in range(first, first + sets):
            if finds.lengthenings[slot]:
                moves.lengthenings[count] = finds.lengthenings[slot]
                moves.needs[count] = _last_of_their_kinds(
                    rack, finds.rows, finds.lengthenings[slot]
                )
                count += 1
        # Downwards, so that a move which has just gained this old word is not met again.
        for taken in range(sets - 1, -1, -1):
            if moves.points[taken] != NO_MOVE and moves.part_count[taken] < moves.most_parts:
                for n in range(count):
                    if not taken & moves.needs[n]:
                        _try_adding(grid, rack, finds.rows, moves, taken, moves.lengthenings[n])
    moves.points[0] = NO_MOVE


@kernel
def _last_of_their_kinds(rack: Rack, rows: Ints, row: int) -> int:
    """The placement's tiles as a set, but with the highest of equal tiles' bits."""
    last = 0
    for field in range(TILES, TILES + rows[row + COUNT]):
        free = rack.bits[rows[row + field]] & ~last
        while free & free - 1:
            free &= free - 1
        last |= free
    return last


@kernel
def _try_adding(
    grid: Grid, rack: Rack, rows: Ints, moves: Combinations, taken: int, row: int
) -> None:
    joined = taken
    for field in range(TILES, TILES + rows[row + COUNT]):
        free = rack.bits[rows[row + field]] & ~joined
        joined |= free & -free
    points = moves.points[taken] + rows[row + POINTS]
    if taken and joined == rack.full:
        points += rack.bonus
    if points <= moves.points[joined]:
        return
    count = moves.part_count[taken]
    source, target = taken * moves.most_parts, joined * moves.most_parts
    for n in range(count):
        if _interfere(grid, rows, row, moves.parts[source + n]):
            return
    for n in range(count):
        moves.parts[target + n] = moves.parts[source + n]
    moves.parts[target + count] = row
    moves.part_count[joined] = count + 1
    moves.points[joined] = points


@kernel
def _interfere(grid: Grid, rows: Ints, one: int, other: int) -> bool:
    """Whether two of their new tiles share a square, or have only old tiles between them."""
    start, end = rows[other + START], rows[other + END]
    for cell in range(rows[one + START], rows[one + END]):
        if grid.tiles[cell] == VACANT and (
            _run_meets(grid, cell, start, end) or _run_meets(grid, grid.twin[cell], start, end)
        ):
            return True
    return False


@kernel
def _run_meets(grid: Grid, cell: int, start: int, end: int) -> bool:
    """Whether the run through the cell, with the square at each end, has a new tile of a word."""
    for near in range(past_tiles(grid, cell, -1), past_tiles(grid, cell, 1) + 1):
        if grid.tiles[near] == VACANT and (start <= near < end or start <= grid.twin[near] < end):
            return True
    return False
