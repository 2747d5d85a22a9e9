"""Places the words that consist of the rack's tiles alone: free-standing or alongside others."""

from typing import NamedTuple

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


class _Span(NamedTuple):
    """Vacant cells in a line, and what bounds the score of a word on them."""

    start: int
    end: int
    tightest: int  # the cell likeliest to rule a word out
    factor: int
    extra_letters: int  # how many more times letter premiums count a tile
    crossing: int  # the most that the crossing runs can score


@kernel
def place_standing(
    grid: Grid, rack: Rack, stems: Stems, finds: Finds, start: int, room: int, effort: int
) -> int:
    """Works from this cell on, and returns the cell to go on from, or 0.

    One cell may take every word of the rack, for which the finds need that much `room`.
    """
    while start < len(grid.tiles):
        if effort <= 0 or not has_room(finds.rows, room):
            return start
        if grid.tiles[start - 1] < 0:
            effort -= _place_from(grid, rack, stems, finds, start)
        start += 1
    return 0


@kernel
def _place_from(grid: Grid, rack: Rack, stems: Stems, finds: Finds, start: int) -> int:
    """Tries each length, and returns the number of steps that it took."""
    steps = extra_letters = crossing = 0
    factor = 1
    touches = not grid.connected
    tightest = start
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
        end = cell + 1
        if touches and end - start >= grid.min_length and grid.tiles[end] < 0:
            span = _Span(start, end, tightest, factor, extra_letters, crossing)
            steps += _fill(grid, rack, stems, finds, span)
    return steps


@kernel
def _fill(grid: Grid, rack: Rack, stems: Stems, finds: Finds, span: _Span) -> int:
    """Passes over each set that cannot fit here, or score enough to be ranked."""
    rows, sets = stems.rows, stems.sets
    start, end, length = span.start, span.end, span.end - span.start
    bonus = rack.bonus if length == rack.size else 0
    sieve, fits = grid.cross_sieve[span.tightest], grid.cross_row[span.tightest]
    steps = 0
    taken = stems.first_set[length]
    while taken:
        row = taken * SET_WIDTH
        letters = sets[row + TOTAL_POINTS] + sets[row + TOP_POINTS] * span.extra_letters
        at_most = letters * span.factor + span.crossing + bonus
        word = sets[row + FIRST_WORD] if rack.sieves[taken] & sieve else 0
        while word and at_most >= finds.needed[taken]:
            index = word + STEM_TILES
            if grid.cross_points[fits + rows[index + span.tightest - start]] != FORBIDDEN:
                points = score(grid, start, end, rows, index)
                if points != FORBIDDEN and points + bonus >= finds.needed[taken]:
                    offer(grid, rack, finds, start, end, points, taken, length, rows, index)
            word = rows[word + NEXT_WORD]
            steps += 1
        taken = sets[row + NEXT_SET]
        steps += 1
    return steps
