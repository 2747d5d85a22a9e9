"""A move's equity: its points and the worth of the tiles that it keeps, without looking ahead."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.kriskros.board import Move
from games.kriskros.computer.leaves import POINT, Leaves, best_set, final_leaves
from games.kriskros.search import Option, Position, Search
from games.kriskros.search.combining import NO_MOVE
from games.kriskros.search.machine import listed


class OutOfTime(Exception):
    """Ends a look ahead, whose unfinished part is then of no use."""


class Candidate(NamedTuple):
    option: Option
    equity: int  # in hundredths of a point


@dataclass(frozen=True)
class MoveValuer:
    """`most_parts` is the largest number of placements in one move."""

    leaves: Leaves
    most_parts: int
    out_of_time: Callable[[], bool]

    def search(self, position: Position, rack: str, keep: int = 1) -> Search:
        """Raises `OutOfTime` rather than return a part of the moves."""
        if not self.out_of_time() and (search := Search(position, rack, keep)).run(
            self.out_of_time
        ):
            return search
        raise OutOfTime

    def best(self, search: Search, bag_size: int) -> Candidate | None:
        worth = self._leaves(search, bag_size).by_set(search.rack)
        moves = search.combined(self.most_parts)
        if not (taken := best_set(moves.points, worth)):
            return None
        option = search.option(moves, taken)
        return Candidate(option, option.points * POINT + int(worth[taken]))

    def candidates(self, search: Search, bag_size: int) -> Iterator[Candidate]:
        """Distinct moves, best first. Out of time, only each set's best word is built on."""
        worth = listed(self._leaves(search, bag_size).by_set(search.rack))
        by_rank = [search.combined(self.most_parts)]
        while len(by_rank) < search.finds.keep and not self.out_of_time():
            by_rank.append(search.combined(self.most_parts, len(by_rank)))
        order = sorted(
            (-points * POINT - worth[taken], rank, taken)
            for rank, moves in enumerate(by_rank)
            for taken, points in enumerate(listed(moves.points))
            if points != NO_MOVE
        )
        seen = set()
        for negated_equity, rank, taken in order:
            option = search.option(by_rank[rank], taken)
            if (parts := frozenset(option.move)) not in seen:
                seen.add(parts)
                yield Candidate(option, -negated_equity)

    def best_exchange(self, search: Search) -> tuple[str, int]:
        """The tiles to give back, and the worth of the others."""
        worth = listed(self.leaves.by_set(search.rack))
        taken = max(range(1, len(worth)), key=worth.__getitem__)
        return search.kept(~taken), worth[taken]

    def _leaves(self, search: Search, bag_size: int) -> Leaves:
        return self.leaves if bag_size else final_leaves(search.position.referee.equipment)


def after(position: Position, move: Move) -> Position:
    referee = position.referee
    tiles = {
        square: tile
        for placement in move
        for square, tile in placement.tiles.items()
        if not referee.board.at(square)
    }
    return Position(replace(referee, board=referee.board.with_tiles(tiles)))
