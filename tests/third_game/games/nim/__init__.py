"""The rules of Nim: take one to three sticks, and win with the last one."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from games.core import Common, Leave, Refusal, Skip


class State(Struct, frozen=True):
    players: tuple[str, ...]
    sticks: int = 7
    turn: int = 0

    @property
    def current(self):
        return self.players[self.turn % len(self.players)]


@dataclass(frozen=True)
class Take:
    player: str
    count: int


def apply(state, action):
    match action:
        case Take(player, count) if player == state.current and 1 <= count <= min(3, state.sticks):
            return replace(
                state, sticks=state.sticks - count, turn=state.turn + (count < state.sticks)
            )
        case Take():
            raise Refusal(Common.NOT_NOW)
        case Skip():
            return replace(state, turn=state.turn + 1)
        case Leave(player):
            return State(tuple(each for each in state.players if each != player), sticks=0)
    return state
