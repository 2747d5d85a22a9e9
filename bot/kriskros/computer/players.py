"""A computer player's id and name, and reading a level."""

from bot.messages import LANGUAGES, Person
from bot.text.localizer import Localizer
from games.core import COMPUTER, PlayerId
from games.kriskros.computer.sight import Level
from games.text import fold

_STEM = 3  # letters that tell the levels apart in every language and gender


def new_computer(voice: Localizer, level: Level, number: int) -> Person:
    return Person(f"{COMPUTER}{level}:{number}", f"🤖 {level_name(voice, level)}")


def level_of(player: PlayerId) -> Level:
    return Level(player.removeprefix(COMPUTER).partition(":")[0])


def level_name(voice: Localizer, level: Level) -> str:
    return voice.plain(f"computer-level-{level}")


def read_level(word: str) -> Level | None:
    """By the start of its name in any language."""
    for level in Level:
        names = (fold(level_name(Localizer(language), level)) for language in LANGUAGES)
        if any(fold(word).startswith(name[:_STEM]) for name in names):
            return level
    return None
