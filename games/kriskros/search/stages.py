"""One rack's search as one kernel, because each call from Python is dear."""

from games.kriskros.search.finds import TILES, Finds
from games.kriskros.search.grid import Grid
from games.kriskros.search.machine import FIRST_ROW, Ints, has_room, ints, kernel
from games.kriskros.search.rack import Rack, size_up
from games.kriskros.search.standing import place_standing
from games.kriskros.search.stems import STEM_TILES, Stems, grow, plant
from games.kriskros.search.through import Walk, place_through

_NEXT_STEM, _NEXT_START = range(2)


def no_progress(*, stems: bool = True, standing: bool = True) -> Ints:
    """A stage that is switched off counts as done."""
    return ints((FIRST_ROW if stems else 0, int(standing)))


@kernel
def advance(
    grid: Grid, rack: Rack, stems: Stems, finds: Finds, walk: Walk, progress: Ints, effort: int
) -> bool:
    """Returns whether it has finished. If not, it may be for want of room in a table."""
    if stems.rows[0] == FIRST_ROW:
        size_up(grid, rack)
        plant(grid, rack, stems)
    if progress[_NEXT_STEM]:
        progress[_NEXT_STEM] = grow(grid, rack, stems, progress[_NEXT_STEM], effort)
        if progress[_NEXT_STEM]:
            return False
    room = room_for_finds(stems.rows[0], rack.size)
    if progress[_NEXT_START]:
        start = progress[_NEXT_START]
        progress[_NEXT_START] = place_standing(grid, rack, stems, finds, start, room, effort)
        if progress[_NEXT_START]:
            return False
    return has_room(finds.rows, room) and place_through(grid, rack, stems, finds, walk, effort)


@kernel
def room_for_finds(stems_end: int, rack_size: int) -> int:
    """Enough for a find from every stem."""
    return stems_end // (STEM_TILES + rack_size) * (TILES + rack_size)


def load_for_long_searches() -> None:
    """Python calls this kernel only between steps, so a short search would leave it unloaded."""
    room_for_finds(0, 0)
