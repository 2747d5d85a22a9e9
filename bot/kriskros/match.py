"""A game of Kris Kros as a table stores it, and its settings."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from bot.tables import settings
from bot.tables.settings import OFF, Setting
from bot.text.voice import DAY
from games.kriskros.lexicon import Forms
from games.kriskros.rules import Disputes, HouseRules, Placing
from games.kriskros.state import State

NAME = "kriskros"


class Hint(Struct, frozen=True):
    """How far a player has asked in one turn, from 1."""

    player: str
    turn: int
    depth: int


class Match(Struct, frozen=True):
    state: State
    hints: tuple[Hint, ...] = ()


def house_settings(dictionaries: Sequence[str]) -> Sequence[Setting]:
    return (
        settings.choice("words", list(Disputes)),
        settings.choice("forms", list(Forms)),
        settings.number("min_length", 2, 2, 8, [2, 3, 4]),
        settings.duration("turn_time", "300", 5, 7 * DAY, ["120", "300", "600", "1d", OFF]),
        settings.choice("placement", list(Placing)),
        settings.choice("hints", [OFF, "on"]),
        settings.choice("dictionary", dictionaries),
    )


def house_rules(values: Mapping[str, str]) -> HouseRules:
    return HouseRules(
        words=Disputes(values["words"]),
        forms=Forms(values["forms"]),
        min_length=int(values["min_length"]),
        turn_time=settings.seconds(values["turn_time"]),
        placement=Placing(values["placement"]),
    )
