"""Every beginning of a word that a rack can spell, worked out once for the whole board.

Such a *stem* may be a word itself. A *hook* is a stem and a letter that may follow it, which is
how a word reaches the first tile that already lies on the board.
"""

from typing import NamedTuple

from games.kriskros.search.grid import Grid
from games.kriskros.search.machine import FIRST_ROW, Ints, add_row, has_room, kernel, table, zeros
from games.kriskros.search.rack import Rack
from games.kriskros.wordgraph import CHILD_SHIFT, LAST_SIBLING, LETTER_MASK

STEM_EDGE, STEM_SET, STEM_LENGTH, NEXT_WORD, STEM_TILES = range(5)
HOOK_STEM, HOOK_EDGE, NEXT_HOOK, HOOK_WIDTH = range(4)


class Stems(NamedTuple):
    """The `first` and `next` arrays and fields make linked lists."""

    rows: Ints
    hooks: Ints
    first_hook: Ints  # by the stem's length, then by the tile that follows
    first_set: Ints  # by length: the sets that spell a word
    word_count: Ints  # by length
    # By set:
    next_set: Ints
    first_word: Ints
    total_points: Ints
    top_points: Ints  # of one tile


def empty_stem(grid: Grid, rack: Rack, room: int) -> Stems:
    by_length = (zeros(rack.size + 1) for _ in range(2))
    by_set = (zeros(rack.full + 1) for _ in range(4))
    first_hook = zeros((rack.size + 1) * grid.kinds)
    stems = Stems(table(room), table(room), first_hook, *by_length, *by_set)
    stems.rows[0] += STEM_TILES + rack.size
    stems.rows[FIRST_ROW + STEM_EDGE] = grid.root
    return stems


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
        edge = edges[rows[stem + STEM_EDGE]] >> CHILD_SHIFT
        while edge:
            plain = 2 * (edges[edge] & LETTER_MASK)
            hook = add_row(hooks, HOOK_WIDTH)
            hooks[hook + HOOK_STEM] = stem
            hooks[hook + HOOK_EDGE] = edge
            hooks[hook + NEXT_HOOK] = stems.first_hook[hook_lists + plain]
            stems.first_hook[hook_lists + plain] = hook
            for tile in (plain, plain + 1):
                free = rack.bits[tile] & ~taken
                if free:
                    _add_stem(grid, rack, stems, stem, edge, tile, taken | free & -free)
            edge = 0 if edges[edge] & LAST_SIBLING else edge + 1
            effort -= 1
        stem += width
    return 0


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
    if grid.edges[edge] & grid.playable and taken & rack.jokers == rack.jokers:
        _list_word(grid, stems, stem)


@kernel
def _list_word(grid: Grid, stems: Stems, stem: int) -> None:
    rows = stems.rows
    taken, length = rows[stem + STEM_SET], rows[stem + STEM_LENGTH]
    if not stems.first_word[taken]:
        stems.next_set[taken] = stems.first_set[length]
        stems.first_set[length] = taken
        for field in range(STEM_TILES, STEM_TILES + length):
            points = grid.points[rows[stem + field]]
            stems.total_points[taken] += points
            stems.top_points[taken] = max(stems.top_points[taken], points)
    rows[stem + NEXT_WORD] = stems.first_word[taken]
    stems.first_word[taken] = stem
    stems.word_count[length] += 1
