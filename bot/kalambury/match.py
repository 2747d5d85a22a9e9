"""A game of Kalambury as a table stores it, and its settings."""

import dataclasses
import re
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from bot.tables import settings
from bot.tables.settings import OFF, Setting
from bot.text.answers import read_yes
from bot.text.localizer import MINUTE, Denied
from games.kalambury.deck import LANGUAGES, Difficulty
from games.kalambury.rules import BOX_TOKENS, Hint, HouseRules, Lap
from games.kalambury.state import State
from games.text import fold

NAME = "kalambury"
ALL = "all"
MAX_DECKS_MIXED = 2
DECK_NAME = re.compile("[a-z0-9_-]{1,20}")


class Drawing(Struct, frozen=True, omit_defaults=True):
    """What was drawn in one turn: strokes on the canvas, pictures sent, or both."""

    turn: int
    sketched: bool = False
    photos: int = 0


class Match(Struct, frozen=True):
    """`deck` is the digest of the deck as it was when the game began."""

    state: State
    deck: str
    language: str
    drawings: tuple[Drawing, ...] = ()

    def drawing(self, turn: int) -> Drawing:
        return next((each for each in self.drawings if each.turn == turn), Drawing(turn))

    def with_drawing(self, drawing: Drawing) -> "Match":
        others = (each for each in self.drawings if each.turn != drawing.turn)
        return replace(self, drawings=(*others, drawing))


def _read_hints(text: str) -> str:
    named = set(re.split(r"[\s,+]+", fold(text)))
    if read_yes(text) is False:
        return OFF
    if read_yes(text) or named in ({ALL}, set(Hint)):
        return ALL
    if not named <= set(Hint):
        raise Denied("settings-not-a-choice", name="hints", choices=", ".join([OFF, ALL, *Hint]))
    return ",".join(hint for hint in Hint if hint in named)


def _read_deck(text: str) -> str:
    names = list(dict.fromkeys(re.split(r"\s*[+,]\s*", fold(text))))
    if len(names) > MAX_DECKS_MIXED or not all(map(DECK_NAME.fullmatch, names)):
        raise Denied("decks-setting-how")
    return "+".join(names)


SETTINGS = (
    dataclasses.replace(
        settings.number("tokens", 20, 1, BOX_TOKENS, [10, 20, 40, BOX_TOKENS]),
        other_names=["zetony"],
    ),
    settings.duration("turn_time", "90", 5, 10 * MINUTE, ["60", "90", "120", "180"]),
    Setting("deck", LANGUAGES[0], LANGUAGES, _read_deck, ["balicek", "talia"]),
    settings.choice("difficulty", [ALL, *Difficulty]),
    Setting("hints", OFF, [OFF, Hint.WORDS.value, "words,category", ALL], _read_hints),
    settings.choice("lap", list(Lap)),
    settings.number("turns", 10, 1, 100, [6, 10, 20]),
)


def house_rules(values: Mapping[str, str]) -> HouseRules:
    return HouseRules(
        tokens=int(values["tokens"]),
        turn_time=settings.seconds(values["turn_time"]),
        lap=Lap(values["lap"]),
        hints=tuple(hint for hint in Hint if values["hints"] == ALL or hint in values["hints"]),
        turns=int(values["turns"]),
    )
