"""Drives the kernels: gives them room, looks at the time between calls, and reads their finds."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.kriskros.board import Move, Placement
from games.kriskros.equipment import JOKER
from games.kriskros.search.combining import Combinations, combine, no_combinations
from games.kriskros.search.finds import END, POINTS, SET, START, TILES, Finds, add_up, no_finds
from games.kriskros.search.grid import Grid
from games.kriskros.search.machine import EFFORT, FIRST_ROW, Ints, listed, table, with_room
from games.kriskros.search.position import Position
from games.kriskros.search.rack import Rack
from games.kriskros.search.stages import advance, no_progress, room_for_finds
from games.kriskros.search.stems import no_stems
from games.kriskros.search.through import new_walk

_BATCH_ROWS = 4096


class Option(NamedTuple):
    """A move and the tiles that it leaves on the rack."""

    move: Move
    points: int
    kept: str


class PlacementLister:
    """Runs the kernels for one rack, and makes their tables larger as they fill."""

    def __init__(self, grid: Grid, rack: Rack, finds: Finds | None = None) -> None:
        self._grid, self._rack = grid, rack
        self._room = max(_BATCH_ROWS, grid.kinds) * (TILES + rack.size)
        self._stems = no_stems(grid, rack, self._room)
        self.finds = finds or no_finds(rack.full + 1, 0, 0, self._room)

    def steps(self, progress: Ints) -> Iterator[None]:
        grid, rack, room = self._grid, self._rack, self._room
        walk = new_walk(grid, rack)
        while not advance(grid, rack, self._stems, self.finds, walk, progress, EFFORT):
            yield
            rows, hooks = with_room(self._stems.rows, room), with_room(self._stems.hooks, room)
            self._stems = self._stems._replace(rows=rows, hooks=hooks)
            needed = room + room_for_finds(int(rows[0]), rack.size)
            self.finds = self.finds._replace(rows=with_room(self.finds.rows, needed))
        yield

    def take_rows(self) -> Ints:
        """The finds so far. Later ones go into a new table."""
        rows, self.finds = self.finds.rows, self.finds._replace(rows=table(self._room))
        return rows


class Search:
    """One rack's placements: the `keep` best for each choice of its tiles, or with 0 all."""

    def __init__(
        self, position: Position, rack: str, keep: int = 1, longest: int | None = None
    ) -> None:
        self.position = position
        self.rack = rack
        self._width = TILES + len(rack)
        self.finds = no_finds(
            1 << len(rack), keep, position.old_words, 2 * _BATCH_ROWS * self._width
        )
        # Each joker multiplies the work, so a search that may be cut short tries fewer first.
        jokers = rack.count(JOKER)
        self._racks = [
            position.rack(rack, count, bool(keep), longest or position.referee.board.size)
            for count in range(0 if keep else jokers, jokers + 1)
        ]

    def run(self, out_of_time: Callable[[], bool]) -> bool:
        """Returns whether it finished. It does not stop before it has found something."""
        return not any(self.finds.rows[0] > FIRST_ROW and out_of_time() for _ in self.steps())

    def steps(self) -> Iterator[None]:
        for rack in self._racks:
            listing = PlacementLister(self.position.grid, rack, self.finds)
            for _ in listing.steps(no_progress()):
                self.finds = listing.finds
                yield

    def ranked(self) -> Iterator[Option]:
        """The single placements kept, best first; equal ones in the order of finding."""
        rows = self.finds.rows
        kept = filter(None, listed(self.finds.ranked))
        for row in sorted(kept, key=lambda row: (-rows[row + POINTS], row)):
            left = self.kept(int(rows[row + SET]))
            yield Option((self.placement(row),), int(rows[row + POINTS]), left)

    def combined(self, most_parts: int, rank: int = 0) -> Combinations:
        """For each set, a move of up to so many placements, built on the words of that rank."""
        moves = no_combinations(1 << len(self.rack), most_parts)
        combine(self.position.grid, self._racks[-1], self.finds, moves, rank)
        return moves

    def option(self, moves: Combinations, taken: int) -> Option:
        first = taken * moves.most_parts
        rows = listed(moves.parts[first : first + moves.part_count[taken]])
        return Option(tuple(map(self.placement, rows)), int(moves.points[taken]), self.kept(taken))

    def placement(self, row: int) -> Placement:
        fields = listed(self.finds.rows[row : row + self._width])
        return self.position.placement(fields[START], fields[END], fields[TILES:])

    def kept(self, taken: int) -> str:
        return "".join(tile for n, tile in enumerate(self.rack) if not taken >> n & 1)


def every_placement(position: Position, rack: str) -> Iterator[tuple[Placement, int]]:
    """Each distinct way to lay tiles in one line, with its score."""
    for search in _batches(position, rack):
        rows = search.finds.rows
        for row in range(FIRST_ROW, rows[0], TILES + len(rack)):
            yield search.placement(row), int(rows[row + POINTS])


def tally(position: Position, rack: str) -> tuple[int, int, int]:
    """Lists every placement, and returns their number, the best score and the sum of scores."""
    batches = [add_up(each.finds.rows, TILES + len(rack)) for each in _batches(position, rack)]
    counts, bests, totals = zip(*batches, strict=True)
    return sum(counts), max(bests), sum(totals)


def _batches(position: Position, rack: str) -> Iterator[Search]:
    """Two jokers have millions of placements, so the finds are emptied after each step."""
    search = Search(position, rack, keep=0)
    for _ in search.steps():
        yield search
        search.finds.rows[0] = FIRST_ROW
