"""The decks that ship with the game."""

from functools import cache
from importlib.resources import files

from games.kalambury.deck import LANGUAGES, Category, Deck, Difficulty, Phrase, WordKind


@cache
def builtin(language: str) -> Deck:
    """The built-in deck in one of `LANGUAGES`."""
    if language not in LANGUAGES:
        raise ValueError(f"no built-in deck for {language!r}")
    table = files("games.kalambury") / "data" / "decks" / f"{language}.tsv"
    _header, *lines = table.read_text(encoding="utf-8").splitlines()
    return Deck(language, tuple(map(_phrase, lines)))


def _phrase(line: str) -> Phrase:
    # The tests keep these files regular, so they skip the slower, tolerant reader.
    category, text, aliases, difficulty, title, kinds = line.split("\t")
    return Phrase(
        text=text,
        category=Category(category),
        aliases=tuple(aliases.split("|")) if aliases else (),
        title=title == "yes",
        difficulty=Difficulty(difficulty),
        kinds=tuple(map(WordKind, kinds.split())),
    )
