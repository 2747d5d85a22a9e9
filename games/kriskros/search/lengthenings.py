"""The lengthenings that a rack can spell, and the most that they let a crossing run score.

They are listed whatever crosses them, as another placement of the turn may mend a crossing run.
"""

from typing import NamedTuple

from games.kriskros.search.finds import END, START, TILES
from games.kriskros.search.grid import VACANT, WALL, Grid
from games.kriskros.search.machine import FIRST_ROW, Ints, add_row, kernel, scratch, table, zeros
from games.kriskros.search.rack import Rack, size_up
from games.kriskros.search.vocabulary import ANY_LETTER, NODE_SHIFT, follow, sieve_bit
from games.kriskros.wordgraph import LAST_SIBLING, LETTER_MASK

LINK_ROW, NEXT_LINK, _LINK_WIDTH = range(3)
_CELL, _EDGE, _SET, _ANY_TILE, _SUM, _FACTOR, _FRAME = range(7)


class Lengthenings(NamedTuple):
    rows: Ints  # as the finds have them, in the order of their cells
    links: Ints
    first_link: Ints  # by cell: a list of those that lay a tile on its square, the last row first
    lays: Ints  # by cell, then by tile: whether one along the cell's line lays that there
    stack: Ints


def no_lengthenings(grid: Grid, rack: Rack, rows: Ints) -> Lengthenings:
    cells = len(grid.tiles)
    stack = scratch(2 * (rack.size + 1) * grid.kinds * _FRAME)
    links = table(int(rows[0]) * _LINK_WIDTH)
    return Lengthenings(rows, links, zeros(cells), zeros(cells * grid.kinds), stack)


def without_crossings(grid: Grid) -> Grid:
    """A grid on which nothing crosses a cell, and words begin only before an old word."""
    cells = len(grid.tiles)
    loose = grid._replace(
        cross_length=zeros(cells),
        cross_sieve=zeros(cells),
        cross_row=zeros(cells),
        next_tile=zeros(cells),
        cross_points=zeros(cells * grid.kinds),
    )
    open_up(grid, loose)
    return loose


@kernel
def open_up(grid: Grid, loose: Grid) -> None:
    wall = 0
    for cell in range(len(grid.tiles) - 1, -1, -1):
        if grid.tiles[cell] == WALL:
            wall = cell
        else:
            loose.cross_sieve[cell] = ANY_LETTER
            if _holds_old_word(grid, cell, wall):
                loose.next_tile[cell] = grid.next_tile[cell]


@kernel
def _holds_old_word(grid: Grid, start: int, end: int) -> bool:
    return grid.next_old_word[start] != 0 and grid.old_words[grid.next_old_word[start]] < end


@kernel
def index_lengthenings(grid: Grid, rack: Rack, found: Lengthenings) -> None:
    """Drops the rows that only cross single tiles, and lists the others by their squares."""
    rows, width = found.rows, TILES + rack.size
    end, rows[0] = rows[0], FIRST_ROW
    for source in range(FIRST_ROW, end, width):
        if not _holds_old_word(grid, rows[source + START], rows[source + END]):
            continue
        row = add_row(rows, width)
        for field in range(width):
            rows[row + field] = rows[source + field]
        field = row + TILES
        for cell in range(rows[row + START], rows[row + END]):
            if grid.tiles[cell] == VACANT:
                found.lays[cell * grid.kinds + rows[field]] = 1
                field += 1
                link = add_row(found.links, _LINK_WIDTH)
                found.links[link + LINK_ROW] = row
                found.links[link + NEXT_LINK] = found.first_link[cell]
                found.first_link[cell] = found.first_link[grid.twin[cell]] = link


@kernel
def raise_crossings(
    grid: Grid, loose: Grid, rack: Rack, found: Lengthenings, start: int, effort: int
) -> int:
    """Gives `loose` the most that each crossing run can score, whatever lengthenings join it.

    It works from this cell on, and returns the cell to go on from, or 0.
    """
    cells = len(grid.tiles)
    if start == 1:
        for cell in range(cells):
            loose.next_tile[cell] = grid.next_tile[cell]
            loose.cross_row[cell] = row = cell * grid.kinds
            for tile in range(grid.kinds):
                loose.cross_points[row + tile] = grid.cross_points[grid.cross_row[cell] + tile]
            loose.cross_sieve[cell] = grid.cross_sieve[cell]
    while start < cells:
        if effort <= 0:
            return start
        if grid.tiles[start - 1] < 0:
            effort -= _raise_from(grid, loose, rack, found, start)
        start += 1
    size_up(loose, rack)
    return 0


@kernel
def _raise_from(grid: Grid, loose: Grid, rack: Rack, found: Lengthenings, start: int) -> int:
    """Spells the words in which one new tile is any, and lengthenings lay the others."""
    edges, stack, kinds = grid.edges, found.stack, grid.kinds
    height = _push(stack, 0, start, grid.root, 0, 0, 0, 1)
    steps = 0
    while height:
        height -= _FRAME
        cell, edge, taken = stack[height + _CELL], stack[height + _EDGE], stack[height + _SET]
        entry = stack[height + _ANY_TILE]  # that tile's item of `cross_points`, once it is laid
        total, factor = stack[height + _SUM], stack[height + _FACTOR]
        while edge and grid.tiles[cell] >= 0:
            edge = follow(edges, edge, grid.tiles[cell] >> 1)
            total += grid.points[grid.tiles[cell]]
            cell += 1
        if entry and edges[edge] & grid.playable:
            points = total * factor if cell - start >= grid.min_length else 0
            loose.cross_points[entry] = max(loose.cross_points[entry], points)
            loose.cross_sieve[entry // kinds] |= sieve_bit(entry % kinds >> 1)
        if grid.tiles[cell] != VACANT or (entry and not found.first_link[cell]):
            continue
        factor *= grid.word_factor[cell]
        edge = edges[edge] >> NODE_SHIFT
        while edge:
            plain = 2 * (edges[edge] & LETTER_MASK)
            for tile in (plain, plain + 1):
                free = rack.bits[tile] & ~taken
                if free:
                    now, crossing = taken | free & -free, grid.twin[cell] * kinds + tile
                    more = total + grid.points[tile] * grid.letter_factor[cell]
                    if found.lays[crossing] or found.lays[cell * kinds + tile]:
                        height = _push(stack, height, cell + 1, edge, now, entry, more, factor)
                    if not entry:
                        height = _push(stack, height, cell + 1, edge, now, crossing, more, factor)
            edge = 0 if edges[edge] & LAST_SIBLING else edge + 1
            steps += 1
    return steps


@kernel
def _push(
    stack: Ints, height: int, cell: int, edge: int, taken: int, entry: int, total: int, factor: int
) -> int:
    stack[height + _CELL] = cell
    stack[height + _EDGE] = edge
    stack[height + _SET] = taken
    stack[height + _ANY_TILE] = entry
    stack[height + _SUM] = total
    stack[height + _FACTOR] = factor
    return height + _FRAME
