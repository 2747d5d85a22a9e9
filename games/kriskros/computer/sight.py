"""What a player may know of a game, which is all that the computer is told."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from games.core import PlayerId
from games.kriskros.board import Board, Move
from games.kriskros.equipment import Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.placement import as_rack_tiles
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules
from games.kriskros.state import State
from games.kriskros.view import view

Decision = Move | str | None  # a move, the tiles to exchange, or a pass


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class PlayerView(Struct, frozen=True):
    """`scores` are the player's and then the others' in order of play, as are `other_racks`."""

    board: Board
    rack: str
    rules: HouseRules
    equipment: Equipment
    scores: tuple[int, ...]
    bag_size: int
    other_racks: tuple[int, ...]
    idle_turns: int = 0
    allowed: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()

    @property
    def unseen(self) -> str:
        """The tiles in the bag and on the other racks, in the alphabet's order."""
        seen = Counter(as_rack_tiles(self.board.tiles) + self.rack)
        return "".join((Counter(self.equipment.all_tiles) - seen).elements())

    def referee(self, lexicon: Lexicon) -> Referee:
        return Referee(self.board, self.equipment, self.rules, lexicon, self.allowed, self.banned)

    def __repr__(self) -> str:
        return "PlayerView(...)"  # the rack must not reach a log


def sight_of(state: State, player: PlayerId) -> PlayerView:
    state = view(state, player)
    own = state.player(player)
    seat = state.seated.index(own)
    others = state.seated[seat + 1 :] + state.seated[:seat]
    return PlayerView(
        board=state.board,
        rack=own.rack,
        rules=state.rules,
        equipment=state.equipment,
        scores=tuple(map(state.total, (own, *others))),
        bag_size=len(state.bag),
        other_racks=tuple(len(other.rack) for other in others),
        idle_turns=state.idle_turns,
        allowed=state.allowed,
        banned=state.banned,
    )
