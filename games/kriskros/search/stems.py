"""Every beginning of a word that a rack can spell, worked out once for the whole board.

Such a *stem* may be a word itself. A *hook* is a stem and a letter that may follow it, which is
how a word reaches the first tile that already lies on the board. A hook is *lively* if it is a
word or the rack can go on from it; the others are of use only before another tile of the board.
"""

from typing import NamedTuple

from games.kriskros.search.grid import Grid
from games.kriskros.search.machine import Ints, add_row, has_room, kernel, table, zeros
from games.kriskros.search.rack import Rack
from games.kriskros.search.vocabulary import NODE_SHIFT, SIEVE_SHIFT
from games.kriskros.wordgraph import LAST_SIBLING, LETTER_MASK

STEM_EDGE, STEM_SET, STEM_LENGTH, NEXT_WORD, STEM_TILES = range(5)
HOOK_STEM, HOOK_EDGE, NEXT_HOOK, NEXT_LIVELY_HOOK, HOOK_WIDTH = range(5)
FIRST_WORD, NEXT_SET, TOTAL_POINTS, TOP_POINTS, SET_WIDTH = range(5)


class Stems(NamedTuple):
    """The `first` and `next` arrays and fields make linked lists."""

    rows: Ints
    hooks: Ints
    sets: Ints  # a row for each set of the rack's tiles
    first_hook: Ints  # by the stem's length, then by the letter: of all hooks, of lively ones
    first_set: Ints  # by length: the sets that spell a word


def no_stems(grid: Grid, rack: Rack, room: int) -> Stems:
    lengths = rack.size + 1
    sets, first_hook = zeros((rack.full + 1) * SET_WIDTH), zeros(lengths * grid.kinds)
    return Stems(table(room), table(room), sets, first_hook, zeros(lengths))


@kernel
def plant(grid: Grid, rack: Rack, stems: Stems) -> None:
    """Adds the stem of no tiles."""
    stem = add_row(stems.rows, STEM_TILES + rack.size)
    stems.rows[stem + STEM_EDGE] = grid.root
    stems.rows[stem + STEM_SET] = stems.rows[stem + STEM_LENGTH] = 0


@kernel
def grow(grid: Grid, rack: Rack, stems: Stems, stem: int, effort: int) -> int:
    """Adds a tile to each stem from this one on. Returns the stem to go on from, or 0."""
    rows, hooks, edges = stems.rows, stems.hooks, grid.edges
    width = STEM_TILES + rack.size
    room = grid.kinds * width
    while stem < rows[0]:
        if effort <= 0 or not (has_room(rows, room) and has_room(hooks, room)):
            return stem
        taken = rows[stem + STEM_SET]
        hook_lists = rows[stem + STEM_LENGTH] * grid.kinds
        useful = rack.sieves[rack.full - taken] << SIEVE_SHIFT | grid.playable
        edge = edges[rows[stem + STEM_EDGE]] >> NODE_SHIFT
        while edge:
            plain = 2 * (edges[edge] & LETTER_MASK)
            _add_hook(stems, stem, edge, hook_lists + plain, edges[edge] & useful != 0)
            if (rack.bits[plain] | rack.jokers) & ~taken:
                for tile in (plain, plain + 1):
                    free = rack.bits[tile] & ~taken
                    if free:
                        _add_stem(grid, rack, stems, stem, edge, tile, taken | free & -free)
            edge = 0 if edges[edge] & LAST_SIBLING else edge + 1
            effort -= 1
        stem += width
    return 0


@kernel
def _add_hook(stems: Stems, stem: int, edge: int, lists: int, lively: bool) -> None:
    hooks, first = stems.hooks, stems.first_hook
    hook = add_row(hooks, HOOK_WIDTH)
    hooks[hook + HOOK_STEM] = stem
    hooks[hook + HOOK_EDGE] = edge
    hooks[hook + NEXT_HOOK] = first[lists]
    hooks[hook + NEXT_LIVELY_HOOK] = first[lists + 1]
    first[lists] = hook
    first[lists + 1] += (hook - first[lists + 1]) * lively  # a branch would be mispredicted


@kernel
def _add_stem(
    grid: Grid, rack: Rack, stems: Stems, parent: int, edge: int, tile: int, taken: int
) -> None:
    rows = stems.rows
    stem = add_row(rows, STEM_TILES + rack.size)
    length = rows[parent + STEM_LENGTH]
    rows[stem + STEM_EDGE] = edge
    rows[stem + STEM_SET] = taken
    rows[stem + STEM_LENGTH] = length + 1
    for field in range(STEM_TILES, STEM_TILES + length):
        rows[stem + field] = rows[parent + field]
    rows[stem + STEM_TILES + length] = tile
    if grid.edges[edge] & grid.playable and taken & rack.required == rack.required:
        _list_word(grid, stems, stem)


@kernel
def _list_word(grid: Grid, stems: Stems, stem: int) -> None:
    rows, sets = stems.rows, stems.sets
    taken, length = rows[stem + STEM_SET], rows[stem + STEM_LENGTH]
    row = taken * SET_WIDTH
    if not sets[row + FIRST_WORD]:
        sets[row + NEXT_SET] = stems.first_set[length]
        stems.first_set[length] = taken
        for field in range(STEM_TILES, STEM_TILES + length):
            points = grid.points[rows[stem + field]]
            sets[row + TOTAL_POINTS] += points
            sets[row + TOP_POINTS] = max(sets[row + TOP_POINTS], points)
    rows[stem + NEXT_WORD] = sets[row + FIRST_WORD]
    sets[row + FIRST_WORD] = stem
