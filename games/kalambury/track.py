"""The loop of squares."""

import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files

import msgspec

from games.kalambury.deck import Category

PINK_OR_YELLOW = (Category.ACTION, Category.OBJECT)


class Effect(StrEnum):
    NONE = "none"
    START = "start"
    PENALTY = "penalty"
    TWO_TOKENS = "two-tokens"
    DOUBLE_TIME = "double-time"
    FREE_CHOICE = "free-choice"
    PINK_OR_YELLOW = "pink-or-yellow"
    SWAP = "swap"


class Square(msgspec.Struct, frozen=True, array_like=True):
    effect: Effect = Effect.NONE
    category: Category | None = None

    @property
    def categories(self) -> tuple[Category, ...]:
        """The phrases of the card that the drawer reads here; none where nobody draws."""
        if self.effect in (Effect.START, Effect.FREE_CHOICE):
            return tuple(Category)
        if self.effect is Effect.PINK_OR_YELLOW:
            return PINK_OR_YELLOW
        return (self.category,) if self.category else ()


Track = tuple[Square, ...]


@cache
def standard_track() -> Track:
    text = files("games.kalambury").joinpath("data/track.toml").read_text(encoding="utf-8")
    return tuple(
        msgspec.convert([square.get("effect", Effect.NONE), square.get("category")], Square)
        for square in tomllib.loads(text)["squares"]
    )
