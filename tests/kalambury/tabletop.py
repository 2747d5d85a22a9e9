"""Sets up a Kalambury game and plays on from it."""

import msgspec
import pytest

from games.core import Reached, Refusal, Timeout
from games.kalambury import actions, game
from games.kalambury.deck import Category, Deck, Phrase
from games.kalambury.judge import Verdict
from games.kalambury.rules import HouseRules
from games.kalambury.state import State
from games.kalambury.track import Effect, Square

PLAIN = Square(Effect.NONE, Category.OBJECT)
LONG = 1000  # squares, so that no test passes the start by chance


def deck(size=200):
    categories = list(Category)
    return Deck("pl", tuple(Phrase(f"phrase {n}", categories[n % 4]) for n in range(size)))


def lineup(*sizes):
    """The players a1, a2, … of the first team, b1, b2, … of the second."""
    return [
        [f"{team}{n + 1}" for n in range(size)] for team, size in zip("abcd", sizes, strict=False)
    ]


def restarted(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=State)


class Table:
    """A game that team a starts, on a track whose squares are all alike."""

    def __init__(self, *sizes, square=PLAIN, squares=LONG, cards=None, seen=(), **rules):
        self.deck = cards or deck()
        teams, track = lineup(*sizes or (2, 2)), (square,) * squares
        games = (
            game.start(teams, track, self.deck, HouseRules(**rules), str(seed), seen)
            for seed in range(100)
        )
        self.state, self.events = next(each for each in games if each[0].turn.team == 0)

    @property
    def drawer(self):
        return self.state.turn.drawer

    @property
    def tokens(self):
        return [team.tokens for team in self.state.teams]

    @property
    def seconds(self):
        return game.timer(self.state).seconds

    @property
    def outcome(self):
        return self.state.results[-1].outcome

    def act(self, action):
        self.state, self.events = game.apply(self.state, action, self.deck)

    def reach(self):
        self.act(Reached(self.drawer, self.state.turn.number))

    def draw(self):
        self.reach()
        self.act(actions.Ready(self.drawer))

    def guess(self, verdict=Verdict.CORRECT, text="a guess", seconds=5):
        self.act(actions.MakeGuess(self.state.guessers[0], text, verdict, seconds))

    def win(self, turns=1):
        for _ in range(turns):
            self.draw()
            self.guess()

    def time_out(self, count=1):
        for _ in range(count):
            self.act(Timeout(game.timer(self.state).key))

    def refuses(self, action):
        with pytest.raises(Refusal) as caught:
            self.act(action)
        return caught.value.reason

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
