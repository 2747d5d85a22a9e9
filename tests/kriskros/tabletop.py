"""Sets up a Kris Kros position and plays on from it."""

import msgspec
import pytest
from msgspec.structs import replace

from games.core import Chance, Refusal, Timeout
from games.kriskros import actions, game
from games.kriskros.board import Board, Direction, Placement
from games.kriskros.box import standard_equipment
from games.kriskros.equipment import Layout
from games.kriskros.lexicon import builtin
from games.kriskros.rules import Disputes, HouseRules
from games.kriskros.state import Player, State

NAMES = ("ann", "bob", "cyd", "dan")
CHALLENGE = Disputes.CHALLENGE
SPARE_RACK = "EEIIKKMM"
BAG = "AEIOUDKLMP" * 3


def square(name):
    return int(name[1:]) - 1, ord(name[0]) - ord("A")


def move(text):
    """From "H8 across NOHA, A1 down SLoN", in which a lower-case letter is a joker."""
    parts = (part.split() for part in text.split(",") if part)
    return tuple(Placement(square(at), Direction(way), word) for at, way, word in parts)


def board(text=""):
    tiles = {at: tile for placement in move(text) for at, tile in placement.tiles.items()}
    return Board.blank(15).with_tiles(tiles)


def layout(premiums):
    marks = {square(name): premium for name, premium in premiums.items()}
    return Layout(Board.blank(15).with_tiles(marks).rows)


class Table:
    """A game in which it is ann's turn, on a board with no premiums but those given."""

    def __init__(self, *racks, lying="", bag=BAG, premiums=None, **rules):
        racks += (SPARE_RACK,) * (2 - len(racks))
        self.events = []
        self.state = State(
            replace(standard_equipment(), layout=layout(premiums or {})),
            HouseRules(**rules),
            Chance("seed"),
            tuple(map(Player, NAMES, racks)),
            board(lying),
            bag,
        )

    @property
    def current(self):
        return self.state.current.id

    def act(self, action):
        self.state, self.events = game.apply(self.state, action, builtin())

    def play(self, text):
        self.act(actions.Play(self.current, move(text)))
        return self.state.last_play

    def type(self, text):
        self.act(actions.TypeMove(self.current, text))

    def passes(self, count=1):
        for _ in range(count):
            self.act(actions.Pass(self.current))

    def time_out(self, count=1):
        for _ in range(count):
            self.act(Timeout(game.timer(self.state).key))

    def restart(self):
        self.state = restarted(self.state)

    def refusal(self, action):
        with pytest.raises(Refusal) as caught:
            self.act(action)
        return caught.value

    def refuses(self, text):
        return self.refusal(actions.Play(self.current, move(text))).reason

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def rack(self, player):
        return self.state.player(player).rack

    def total(self, player):
        return self.state.total(self.state.player(player))


def restarted(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=State)
