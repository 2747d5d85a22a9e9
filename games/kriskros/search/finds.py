"""The placements found: all of them, or the best few for each set of the rack's tiles."""

from typing import NamedTuple

from games.kriskros.search.grid import Grid
from games.kriskros.search.machine import FIRST_ROW, Ints, add_row, kernel, table, zeros
from games.kriskros.search.rack import Rack

START, END, POINTS, SET, COUNT, TILES = range(6)


class Finds(NamedTuple):
    rows: Ints  # `END` is the cell after the word; `COUNT` new `TILES` follow
    keep: int  # how many to rank for each set; 0 lists everything and ranks nothing
    ranked: Ints  # by set, then by rank: a row
    needed: Ints  # by set: the points that it takes to be ranked
    lengthenings: Ints  # by old word, then by set: the best row


def no_finds(sets: int, keep: int, old_words: int, room: int) -> Finds:
    return Finds(table(room), keep, zeros(sets * keep), zeros(sets), zeros(sets * (old_words + 1)))


@kernel
def offer(
    grid: Grid,
    rack: Rack,
    finds: Finds,
    start: int,
    end: int,
    points: int,
    taken: int,
    count: int,
    laid: Ints,
    index: int,
) -> None:
    """Notes a placement of `count` tiles, from `laid[index]` on, if it is among the best."""
    rows = finds.rows
    if taken == rack.full:
        points += rack.bonus
    old_word = grid.next_old_word[start]
    slot = old_word * (rack.full + 1) + taken
    best_lengthening = False
    if finds.keep and old_word and grid.old_words[old_word] < end:
        rival = finds.lengthenings[slot]
        best_lengthening = not rival or points > rows[rival + POINTS]
    if points < finds.needed[taken] and not best_lengthening:
        return
    row = add_row(rows, TILES + rack.size)
    rows[row + START] = start
    rows[row + END] = end
    rows[row + POINTS] = points
    rows[row + SET] = taken
    rows[row + COUNT] = count
    for n in range(count):
        rows[row + TILES + n] = laid[index + n]
    if best_lengthening:
        finds.lengthenings[slot] = row
    if finds.keep and points >= finds.needed[taken]:
        _rank(finds, row)


@kernel
def _rank(finds: Finds, row: int) -> None:
    """Of equal scores the one found first stays ahead."""
    rows, ranked = finds.rows, finds.ranked
    taken = rows[row + SET]
    first = taken * finds.keep
    place = last = first + finds.keep - 1
    while place > first:
        ahead = ranked[place - 1]
        if ahead and rows[ahead + POINTS] >= rows[row + POINTS]:
            break
        ranked[place] = ahead
        place -= 1
    ranked[place] = row
    if ranked[last]:
        finds.needed[taken] = rows[ranked[last] + POINTS] + 1


@kernel
def add_up(rows: Ints, width: int) -> tuple[int, int, int]:
    """The number of placements, the best score and the sum of all scores."""
    count = best = total = 0
    for row in range(FIRST_ROW, rows[0], width):
        count += 1
        best = max(best, rows[row + POINTS])
        total += rows[row + POINTS]
    return count, best, total
