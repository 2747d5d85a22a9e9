"""The best whole turn: a word and any lengthenings, however they touch one another."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.kriskros.board import Move
from games.kriskros.equipment import JOKER
from games.kriskros.search.bounds import fill_bounds, lowest_equals, note_hopes
from games.kriskros.search.branching import (
    BEST_COUNT,
    BEST_POINTS,
    BEST_TILES,
    Bounds,
    branch,
    new_draft,
)
from games.kriskros.search.combining import NO_MOVE
from games.kriskros.search.lengthenings import (
    Lengthenings,
    index_lengthenings,
    no_lengthenings,
    raise_crossings,
    without_crossings,
)
from games.kriskros.search.machine import EFFORT, FIRST_ROW, ints, listed, zeros
from games.kriskros.search.position import Position
from games.kriskros.search.search import PlacementLister, Search
from games.kriskros.search.stages import no_progress


class FoundTurn(NamedTuple):
    """`move` is empty if there is none. Unless the search is `complete`, a better may exist."""

    move: Move
    points: int
    complete: bool


def find_good_turn(position: Position, rack: str, out_of_time: Callable[[], bool]) -> FoundTurn:
    """Quickly, and of placements that lie apart. `complete` says only that it had time enough."""
    search = Search(position, rack)
    complete = search.run(out_of_time)
    moves = search.combined(max(1, len(rack)))
    scores = listed(moves.points)
    if (points := max(scores)) == NO_MOVE:
        return FoundTurn((), 0, complete)
    return FoundTurn(search.option(moves, scores.index(points)).move, points, complete)


def find_best_turn(position: Position, rack: str, out_of_time: Callable[[], bool]) -> FoundTurn:
    """Out of time, it is the best so far, and at least as good as `find_good_turn`'s."""
    good = find_good_turn(position, rack, out_of_time)
    if not (good.complete and position.old_words and rack):
        return good
    exact = _ExactSearch(position, rack, good.points if good.move else NO_MOVE)
    complete = not any(out_of_time() for _ in exact.steps())
    if better := exact.move():
        return FoundTurn(better, int(exact.draft.best[BEST_POINTS]), complete)
    return good._replace(complete=complete)


class _ExactSearch:
    def __init__(self, position: Position, tiles: str, points_to_beat: int) -> None:
        self._position = position
        self._equals = ints(lowest_equals(tiles))
        rack = position.rack(tiles, tiles.count(JOKER), False, position.referee.board.size)
        self._bonus = rack.bonus  # it is part of the bounds, and not of a placement's points
        self._rack = rack._replace(bonus=0)
        self._loose = without_crossings(position.grid)
        self._listing = PlacementLister(self._loose, self._rack)
        self.draft = new_draft(position.grid, rack, points_to_beat)

    def steps(self) -> Iterator[None]:
        grid, loose, rack, listing = self._position.grid, self._loose, self._rack, self._listing
        yield from listing.steps(no_progress(standing=False))
        found = no_lengthenings(grid, rack, listing.take_rows())
        index_lengthenings(grid, rack, found)
        start = 1
        while start := raise_crossings(grid, loose, rack, found, start, EFFORT):
            yield
        bounds = self._first_bounds(found)
        while not branch(loose, rack, found, bounds, self.draft, found.rows, True, EFFORT):
            yield
        fill_bounds(rack, self._equals, bounds.gains, bounds.clusters, self._bonus)
        hopes = listed(bounds.hopes)

        def raise_the_bar() -> None:
            best = int(self.draft.best[BEST_POINTS])
            listing.finds.needed[:] = ints(best + 1 - hope for hope in hopes)

        raise_the_bar()
        for _ in listing.steps(no_progress(stems=False)):
            yield
            words = listing.finds.rows
            while not branch(loose, rack, found, bounds, self.draft, words, False, EFFORT):
                yield
            words[0] = FIRST_ROW
            raise_the_bar()

    def move(self) -> Move:
        """Empty unless it has beaten the points that it was given."""
        best = listed(self.draft.best)
        fields = best[BEST_TILES : BEST_TILES + 2 * best[BEST_COUNT]]
        lines = [int(self._position.grid.twin[cell]) for cell in fields[::2]]
        return self._position.move(dict(zip(lines, fields[1::2], strict=True)))

    def _first_bounds(self, found: Lengthenings) -> Bounds:
        sets = self._rack.full + 1
        size = sets * (self._position.old_words + 1)
        gains, hopes = zeros(size), zeros(size)
        note_hopes(self._loose, self._rack, found, gains)
        fill_bounds(self._rack, self._equals, gains, hopes, self._bonus)
        return Bounds(hopes[-sets:], zeros(size), zeros(size))
