"""Places the words that consist of the rack's tiles alone: free-standing or alongside others."""

from games.kriskros.search.finds import Finds, offer
from games.kriskros.search.grid import FORBIDDEN, VACANT, Grid, score
from games.kriskros.search.machine import has_room, kernel
from games.kriskros.search.rack import Rack
from games.kriskros.search.stems import (
    FIRST_WORD,
    NEXT_SET,
    NEXT_WORD,
    SET_WIDTH,
    STEM_TILES,
    TOP_POINTS,
    TOTAL_POINTS,
    Stems,
)


@kernel
def place_standing(
    grid: Grid, rack: Rack, stems: Stems, finds: Finds, start: int, effort: int
) -> int:
    """Works from this cell on, and returns the cell to go on from, or 0.

    A cell may take every stem, so the finds need as much room as the stems have filled.
    """
    while start < len(grid.tiles):
        if effort <= 0 or not has_room(finds.rows, stems.rows[0]):
            return start
        if grid.tiles[start - 1] < 0:
            effort -= _place_at(grid, rack, stems, finds, start)
        start += 1
    return 0


@kernel
def _place_at(grid: Grid, rack: Rack, stems: Stems, finds: Finds, start: int) -> int:
    """Returns the number of steps that it took."""
    rows, sets = stems.rows, stems.sets
    steps = extra_letters = crossing = 0
    factor = 1
    touches = not grid.connected
    tightest = start  # the cell likeliest to rule a word out
    for cell in range(start, start + min(rack.size, rack.longest)):
        if grid.tiles[cell] != VACANT or rack.best_cross[cell] == FORBIDDEN:
            break
        factor *= grid.word_factor[cell]
        extra_letters += grid.letter_factor[cell] - 1
        crossing += rack.best_cross[cell]
        if grid.cross_length[cell] > grid.cross_length[tightest]:
            tightest = cell
        if grid.cross_length[cell] > 1 or min(cell, grid.twin[cell]) == grid.centre:
            touches = True
        length = cell + 1 - start
        if not touches or length < grid.min_length or grid.tiles[cell + 1] >= 0:
            continue
        bonus = rack.bonus if length == rack.size else 0
        fits, field = grid.cross_row[tightest], STEM_TILES + tightest - start
        sieve = grid.cross_sieve[tightest]
        taken = stems.first_set[length]
        while taken:
            row = taken * SET_WIDTH
            letters = sets[row + TOTAL_POINTS] + sets[row + TOP_POINTS] * extra_letters
            at_most = letters * factor + crossing + bonus
            word = sets[row + FIRST_WORD] if rack.sieves[taken] & sieve else 0
            while word and at_most >= finds.needed[taken]:
                if grid.cross_points[fits + rows[word + field]] != FORBIDDEN:
                    index = word + STEM_TILES
                    points = score(grid, start, cell + 1, rows, index)
                    if points != FORBIDDEN and points + bonus >= finds.needed[taken]:
                        offer(
                            grid, rack, finds, start, cell + 1, points, taken, length, rows, index
                        )
                word = rows[word + NEXT_WORD]
                steps += 1
            taken = sets[row + NEXT_SET]
            steps += 1
    return steps
