"""A game of Kalambury as a table stores it, and its settings."""

import dataclasses
import re
from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from bot.tables import settings
from bot.tables.settings import OFF, Setting
from bot.text.answers import read_yes
from bot.text.localizer import MINUTE, Denied
from games.kalambury.deck import LANGUAGES, Difficulty
from games.kalambury.rules import BOX_TOKENS, Hint, HouseRules, Lap, PlayMode
from games.kalambury.state import State
from games.text import fold

NAME = "kalambury"
ALL = "all"
MAX_DECKS_MIXED = 2
PRINTED_HINTS = (Hint.WORDS, Hint.CATEGORY, Hint.KINDS)  # those that `all` stands for
DECK_NAME = re.compile("[a-z0-9_-]{1,20}")


class Drawing(Struct, frozen=True, omit_defaults=True):
    """What was drawn in one turn: strokes on the canvas, pictures sent, or both.

    `messages` counts those that the turn has added to the chat, and `moves` how often its card was
    posted anew. It is `timed` once its clock has started. A `hidden` one is shown nowhere.
    """

    turn: int
    sketched: bool = False
    photos: int = 0
    messages: int = 1
    moves: int = 0
    timed: bool = False
    hidden: bool = False
    reporters: tuple[str, ...] = ()

    @property
    def slots(self) -> list[str]:
        """Of every message that has shown this drawing, apart from the gallery."""
        first = f"clock:{self.turn}"
        return [first, *(f"{first}:{move + 1}" for move in range(self.moves))]

    @property
    def slot(self) -> str:
        return self.slots[-1]

    @property
    def has_picture(self) -> bool:
        return self.sketched or self.photos > 0

    @property
    def replay_prefix(self) -> str:
        """Of the slots of its replays."""
        return f"replay:{self.turn}:"

    @property
    def upload_prefix(self) -> str:
        """Of the slots that name the drawer's own messages in a room."""
        return f"upload:{self.turn}:"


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

    def without_drawing(self, turn: int) -> "Match":
        return self.with_drawing(replace(self.drawing(turn), sketched=False, photos=0, hidden=True))


def drawing_key(table_id: str, turn: int) -> str:
    """Names a drawing in a button."""
    return f"{table_id}.{turn}"


def _hints_named(names: Collection[str]) -> tuple[Hint, ...]:
    return tuple(hint for hint in Hint if hint in names or (ALL in names and hint in PRINTED_HINTS))


def _read_hints(text: str) -> str:
    if read_yes(text) is False:
        return OFF
    named = {ALL} if read_yes(text) else set(re.split(r"[\s,+]+", fold(text)))
    if not named <= {ALL, *Hint}:
        raise Denied("settings-not-a-choice", name="hints", choices=", ".join([OFF, ALL, *Hint]))
    return ",".join(_hints_named(named)).replace(",".join(PRINTED_HINTS), ALL)


def _read_deck(text: str) -> str:
    names = list(dict.fromkeys(re.split(r"\s*[+,]\s*", fold(text))))
    if len(names) > MAX_DECKS_MIXED or not all(map(DECK_NAME.fullmatch, names)):
        raise Denied("decks-setting-how")
    return "+".join(names)


DECK_SETTING = Setting("deck", LANGUAGES[0], LANGUAGES, _read_deck, ["balicek", "talia"])
SETTINGS = (
    dataclasses.replace(
        settings.number("tokens", 20, 1, BOX_TOKENS, [10, 20, 40, BOX_TOKENS]),
        other_names=["zetony"],
    ),
    settings.duration("turn_time", "90", 5, 10 * MINUTE, ["60", "90", "120", "180"]),
    DECK_SETTING,
    settings.choice("difficulty", [ALL, *Difficulty]),
    Setting("hints", OFF, [OFF, "words", "words,category", "letters", ALL], _read_hints),
    settings.choice("lap", list(Lap)),
    settings.number("turns", 10, 1, 100, [6, 10, 20]),
    dataclasses.replace(settings.choice("mode", list(PlayMode)), other_names=["rezim", "tryb"]),
    settings.choice("steal", [OFF, "on"]),
    settings.number("passes", 0, 0, 10, [0, 1, 3]),
)


def house_rules(values: Mapping[str, str]) -> HouseRules:
    return HouseRules(
        tokens=int(values["tokens"]),
        turn_time=settings.seconds(values["turn_time"]),
        lap=Lap(values["lap"]),
        hints=_hints_named(values["hints"].split(",")),
        turns=int(values["turns"]),
        mode=PlayMode(values["mode"]),
        steal=values["steal"] != OFF,
        passes=int(values["passes"]),
    )
