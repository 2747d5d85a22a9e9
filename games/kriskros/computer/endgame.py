"""Two players and an empty bag: both racks are known, so it searches to the end of the game.

It is an alpha-beta search over each turn's most promising moves, repeated with more of them.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from sys import maxsize

from games.kriskros.board import Board
from games.kriskros.computer.judgement import Candidate, MoveValuer, OutOfTime, after
from games.kriskros.search import Option, Position

# How many moves each pass tries now, and how many at each later turn.
_WIDTHS = ((4, 1), (16, 2), (48, 4), (96, 8))
CANDIDATES = _WIDTHS[-1][0]
_MOST_SEARCHES = 600


def solve(
    position: Position, rival_rack: str, candidates: Sequence[Candidate], judge: MoveValuer
) -> Option:
    options = [candidate.option for candidate in candidates]
    solver = _Solver(judge)
    best = options[0]
    with suppress(OutOfTime):
        for first, later in _WIDTHS:
            lead = -maxsize
            # The best so far goes first, so an unfinished pass can only improve on it.
            for option in dict.fromkeys([best, *options[:first]]):
                value = solver.lead_by(option, position, rival_rack, later, lead, maxsize)
                if value > lead:
                    best, lead = option, value
    return best


class _Solver:
    """A lead is what the player on turn gains on the other from here to the end."""

    def __init__(self, judge: MoveValuer) -> None:
        self._judge = judge
        self._known: dict[tuple[Board, str], list[Option]] = {}

    def lead_by(
        self, option: Option, position: Position, rival: str, width: int, low: int, high: int
    ) -> int:
        points = option.points
        if not option.kept:
            return points + _value(position, rival)
        position = after(position, option.move)
        return points - self._lead(position, rival, option.kept, width, points - high, points - low)

    def _lead(
        self, position: Position, rack: str, rival: str, width: int, low: int, high: int
    ) -> int:
        if self._judge.out_of_time():
            raise OutOfTime
        if not (options := self._options(position, rack)):
            if self._options(position, rival):
                return -self._lead(position, rival, rack, width, -high, -low)
            return _value(position, rival) - _value(position, rack)
        for option in options[:width]:
            low = max(low, self.lead_by(option, position, rival, width, low, high))
            if low >= high:
                break
        return low

    def _options(self, position: Position, rack: str) -> list[Option]:
        key = position.referee.board, rack
        if key not in self._known:
            if len(self._known) == _MOST_SEARCHES:
                raise OutOfTime
            candidates = self._judge.candidates(self._judge.search(position, rack), bag_size=0)
            self._known[key] = [each.option for each in islice(candidates, _WIDTHS[-1][1])]
        return self._known[key]


def _value(position: Position, rack: str) -> int:
    return sum(map(position.referee.equipment.points, rack))
