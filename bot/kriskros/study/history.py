"""A finished game, turn by turn."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from games.kriskros.board import Board
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Player, State, Turn, TurnKind


class Moment(NamedTuple):
    """A turn, with the board and the players' points as they stood before it.

    `round` is the number of this turn among its player's own, from 1.
    """

    turn: Turn
    round: int
    board: Board
    points: dict[str, int]
    allowed: tuple[str, ...]

    @property
    def laid(self) -> Appraisal | None:
        return self.turn.play if self.turn.kind is TurnKind.PLAYED else None

    def position(self, state: State) -> State:
        """Enough of the game at that moment to search it again."""
        player = Player(self.turn.player, self.turn.rack)
        return replace(state, board=self.board, players=(player,), seat=0, allowed=self.allowed)


def moments(state: State) -> Iterator[Moment]:
    board = Board.blank(state.board.size)
    points = {player.id: 0 for player in state.players}
    rounds = dict(points)
    for line, turn in enumerate(state.sheet):
        voted_later = {
            word for later in state.sheet[line:] if later.play for word, _ in later.play.faults
        }
        allowed = tuple(word for word in state.allowed if word not in voted_later)
        rounds[turn.player] += 1
        yield (moment := Moment(turn, rounds[turn.player], board, dict(points), allowed))
        if moment.laid:
            board = board.with_tiles(dict(moment.laid.tiles))
            points[turn.player] += turn.points
