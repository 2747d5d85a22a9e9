"""The board as one long line, and what crosses each of its squares.

The line holds the rows and then the columns, with a `WALL` around each. A square therefore has
two *cells*, each the other's twin, and every word runs forwards. A *tile* is twice its letter's
code, plus 1 for a joker.
"""

from typing import NamedTuple

from games.kriskros.search.machine import Ints, kernel
from games.kriskros.search.vocabulary import ANY_LETTER, NODE_SHIFT, follow, sieve_bit
from games.kriskros.wordgraph import LAST_SIBLING, LETTER_MASK

VACANT, WALL = -1, -2
FORBIDDEN = -1


class Grid(NamedTuple):
    edges: Ints
    root: int
    playable: int  # an edge ends a word if it has one of these bits
    min_length: int
    connected: bool
    centre: int  # the cell that a connected game's first word must cover; otherwise 0
    kinds: int  # of tiles
    points: Ints  # by tile
    # By cell:
    tiles: Ints  # `survey` copies the rows' to the columns
    twin: Ints
    letter_factor: Ints
    word_factor: Ints
    # By cell, and filled in by `survey`:
    cross_length: Ints  # of the run that a tile laid here makes the other way
    cross_sieve: Ints  # of the letters which that run allows
    cross_row: Ints  # where its part of `cross_points` begins
    next_tile: Ints  # the first occupied cell from here to the wall, or 0
    next_old_word: Ints  # the index in `old_words` of the first one from here on, or 0
    # Also filled in by `survey`:
    cross_points: Ints  # for each tile in turn: what a crossing run scores, or `FORBIDDEN`
    old_words: Ints  # the cells at which words begin that a move may lengthen


@kernel
def survey(grid: Grid) -> int:
    """Returns the number of old words."""
    tiles = grid.tiles
    for cell in range(len(tiles) // 2, len(tiles)):
        tiles[cell] = tiles[grid.twin[cell]]
    _fill_row(grid, 0, 0)  # for all cells that nothing crosses
    next_tile = old_words = row = 0
    for cell in range(len(tiles) - 1, -1, -1):
        grid.cross_length[cell], grid.cross_sieve[cell], grid.cross_row[cell] = 1, ANY_LETTER, 0
        if tiles[cell] == WALL:
            next_tile = grid.cross_sieve[cell] = 0
        elif tiles[cell] != VACANT:
            next_tile = cell
            if not grid.connected and tiles[cell - 1] < 0 <= tiles[cell + 1]:
                old_words += 1
                grid.old_words[old_words] = cell
        elif tiles[grid.twin[cell] - 1] >= 0 or tiles[grid.twin[cell] + 1] >= 0:
            row += grid.kinds
            _survey_crossing(grid, cell, row)
        grid.next_tile[cell] = next_tile
        grid.next_old_word[cell] = old_words
    return old_words


@kernel
def _survey_crossing(grid: Grid, cell: int, row: int) -> None:
    gap = grid.twin[cell]
    before, after = past_tiles(grid, gap, -1), past_tiles(grid, gap, 1)
    length = after - before - 1
    must_be_word = length > 2 or grid.connected
    _fill_row(grid, row, FORBIDDEN if must_be_word else 0)
    sieve = 0 if must_be_word else ANY_LETTER
    lying = 0
    for other in range(before + 1, after):
        if other != gap:
            lying += grid.points[grid.tiles[other]]
    factor = grid.word_factor[cell] if length >= grid.min_length else 0
    edge = grid.edges[read_on(grid, grid.root, before + 1)] >> NODE_SHIFT
    while edge:
        if grid.edges[read_on(grid, edge, gap + 1)] & grid.playable:
            letter = grid.edges[edge] & LETTER_MASK
            own = grid.points[2 * letter] * grid.letter_factor[cell]
            grid.cross_points[row + 2 * letter] = (lying + own) * factor
            grid.cross_points[row + 2 * letter + 1] = lying * factor
            sieve |= sieve_bit(letter)
        edge = 0 if grid.edges[edge] & LAST_SIBLING else edge + 1
    grid.cross_length[cell], grid.cross_sieve[cell], grid.cross_row[cell] = length, sieve, row


@kernel
def _fill_row(grid: Grid, row: int, points: int) -> None:
    for tile in range(grid.kinds):
        grid.cross_points[row + tile] = points


@kernel
def past_tiles(grid: Grid, cell: int, step: int) -> int:
    """The nearest other cell in that direction that holds no tile."""
    cell += step
    while grid.tiles[cell] >= 0:
        cell += step
    return cell


@kernel
def read_on(grid: Grid, edge: int, cell: int) -> int:
    """Follows the tiles that lie from this cell on."""
    while edge and grid.tiles[cell] >= 0:
        edge = follow(grid.edges, edge, grid.tiles[cell] >> 1)
        cell += 1
    return edge


@kernel
def makes_word(grid: Grid, cell: int, tile: int) -> bool:
    """Whether the tile alone makes a word along that cell's line."""
    edge = read_on(grid, grid.root, past_tiles(grid, cell, -1) + 1)
    edge = read_on(grid, follow(grid.edges, edge, tile >> 1), cell + 1)
    return grid.edges[edge] & grid.playable != 0


@kernel
def score(grid: Grid, start: int, end: int, laid: Ints, index: int) -> int:
    """For filling the vacant cells with the tiles from `laid[index]` on; may be `FORBIDDEN`."""
    word, factor, crossing = 0, 1, 0
    for cell in range(start, end):
        tile = grid.tiles[cell]
        if tile >= 0:
            word += grid.points[tile]
            continue
        tile = laid[index]
        index += 1
        cross = grid.cross_points[grid.cross_row[cell] + tile]
        if cross == FORBIDDEN:
            return FORBIDDEN
        crossing += cross
        word += grid.points[tile] * grid.letter_factor[cell]
        factor *= grid.word_factor[cell]
    return word * factor + crossing
