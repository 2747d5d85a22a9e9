"""Places the words that include tiles of the board: crossing words and lengthenings.

From each hook it walks the word graph depth first. The walk keeps its own stack, so that it
can stop at any step and go on later.
"""

from typing import NamedTuple

from games.kriskros.search.finds import TILES, Finds, offer
from games.kriskros.search.grid import FORBIDDEN, Grid, makes_word, score
from games.kriskros.search.machine import Ints, has_room, kernel, scratch, zeros
from games.kriskros.search.rack import Rack
from games.kriskros.search.stems import (
    HOOK_EDGE,
    HOOK_STEM,
    NEXT_HOOK,
    NEXT_LIVELY_HOOK,
    STEM_SET,
    STEM_TILES,
    Stems,
)
from games.kriskros.search.vocabulary import NODE_SHIFT, SIEVE_SHIFT, follow
from games.kriskros.wordgraph import LAST_SIBLING, LETTER_MASK

_CELL, _EDGE, _SET, _COUNT, _TILE, _FRAME = range(6)


class Walk(NamedTuple):
    paused: Ints  # the word's first cell, the next hook and the stack's height
    stack: Ints  # tiles still to try
    laid: Ints  # the new tiles of the word in hand


def new_walk(grid: Grid, rack: Rack) -> Walk:
    return Walk(zeros(3), scratch(rack.size * grid.kinds * _FRAME), scratch(rack.size))


@kernel
def place_through(
    grid: Grid, rack: Rack, stems: Stems, finds: Finds, walk: Walk, effort: int
) -> bool:
    """Returns whether it has finished."""
    tiles, edges, stack, laid = grid.tiles, grid.edges, walk.stack, walk.laid
    start, hook, height = walk.paused[0], walk.paused[1], walk.paused[2]
    for _ in range(effort):
        if height:
            height -= _FRAME
            stem = 0
            cell, edge = stack[height + _CELL], stack[height + _EDGE]
            taken, count = stack[height + _SET], stack[height + _COUNT]
            laid[count - 1] = stack[height + _TILE]
        elif hook:
            stem, edge = stems.hooks[hook + HOOK_STEM], stems.hooks[hook + HOOK_EDGE]
            cell = grid.next_tile[start]
            hook = stems.hooks[hook + (NEXT_LIVELY_HOOK if tiles[cell + 1] < 0 else NEXT_HOOK)]
            taken, count = stems.rows[stem + STEM_SET], cell - start
        elif start + 1 < len(tiles):
            start += 1
            hook = _first_hook(grid, rack, stems, start)
            continue
        else:
            return True
        cell += 1
        while edge and tiles[cell] >= 0:
            edge = follow(edges, edge, tiles[cell] >> 1)
            cell += 1
        ends_word = edges[edge] & grid.playable
        onward = (
            edges[edge] >> SIEVE_SHIFT & grid.cross_sieve[cell] & rack.sieves[rack.full - taken]
        )
        if not ends_word | onward or (stem and not _lay_stem(grid, stems, stem, start, laid)):
            continue
        if onward:
            height = _push_tiles(grid, rack, stack, height, cell, edge, taken, count + 1)
        if (
            ends_word
            and taken & rack.required == rack.required
            and grid.min_length <= cell - start <= rack.longest
            and (count > 1 or (count == 1 and not _belongs_to_twin(grid, start, cell, laid[0])))
        ):
            points = score(grid, start, cell, laid, 0)
            offer(grid, rack, finds, start, cell, points, taken, count, laid, 0)
            if not has_room(finds.rows, TILES + rack.size):
                break
    walk.paused[0], walk.paused[1], walk.paused[2] = start, hook, height
    return False


@kernel
def _first_hook(grid: Grid, rack: Rack, stems: Stems, start: int) -> int:
    reached = grid.next_tile[start]
    if not reached or reached - start > rack.size or grid.tiles[start - 1] >= 0:
        return 0
    for cell in range(start, reached):
        if rack.best_cross[cell] == FORBIDDEN:
            return 0
    lists = (reached - start) * grid.kinds + (grid.tiles[reached] & ~1)
    return stems.first_hook[lists + 1 if grid.tiles[reached + 1] < 0 else lists]


@kernel
def _lay_stem(grid: Grid, stems: Stems, stem: int, start: int, laid: Ints) -> bool:
    """Returns whether the crossing runs allow it."""
    for n in range(grid.next_tile[start] - start):
        tile = laid[n] = stems.rows[stem + STEM_TILES + n]
        if grid.cross_points[grid.cross_row[start + n] + tile] == FORBIDDEN:
            return False
    return True


@kernel
def _push_tiles(
    grid: Grid, rack: Rack, stack: Ints, height: int, cell: int, edge: int, taken: int, count: int
) -> int:
    """Stacks the rack's tiles that may go on the cell, and returns the new height."""
    edges, bits, row = grid.edges, rack.bits, grid.cross_row[cell]
    edge = edges[edge] >> NODE_SHIFT
    while edge:
        plain = 2 * (edges[edge] & LETTER_MASK)
        if (bits[plain] | rack.jokers) & ~taken and grid.cross_points[row + plain] != FORBIDDEN:
            for tile in (plain, plain + 1):
                free = bits[tile] & ~taken
                if free:
                    stack[height + _CELL] = cell
                    stack[height + _EDGE] = edge
                    stack[height + _SET] = taken | free & -free
                    stack[height + _COUNT] = count
                    stack[height + _TILE] = tile
                    height += _FRAME
        edge = 0 if edges[edge] & LAST_SIBLING else edge + 1
    return height


@kernel
def _belongs_to_twin(grid: Grid, start: int, end: int, tile: int) -> bool:
    """One tile that makes two words is listed once: as the longer word, or else across."""
    cell = start
    while grid.tiles[cell] >= 0:
        cell += 1
    twin, longer_by = grid.twin[cell], grid.cross_length[cell] - (end - start)
    return (longer_by > 0 or (longer_by == 0 and twin < cell)) and makes_word(grid, twin, tile)
