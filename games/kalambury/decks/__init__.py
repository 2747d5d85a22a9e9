"""Reading and writing deck files."""

from importlib import import_module
from typing import TYPE_CHECKING

from games.kalambury.decks.bundled import builtin
from games.kalambury.decks.export import export_csv
from games.kalambury.decks.limits import (
    MAX_ALIASES,
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_PHRASE_LENGTH,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
)
from games.kalambury.decks.results import (
    ColumnInDoubt,
    DeckRefused,
    Problem,
    ProblemCode,
    Reading,
    RefusalCode,
)

# The readers take a twentieth of the bot's start to load, and most runs read no file.
_LOADED_ON_USE = {
    "ALL_COLUMNS": "layout",
    "read_deck": "reader",
    "read_guesses": "guesses",
    "read_pasted": "reader",
}

if TYPE_CHECKING:
    from games.kalambury.decks.guesses import read_guesses
    from games.kalambury.decks.layout import ALL_COLUMNS
    from games.kalambury.decks.reader import read_deck, read_pasted
else:

    def __getattr__(name: str) -> object:
        if name not in _LOADED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)


__all__ = [
    "ALL_COLUMNS",
    "MAX_ALIASES",
    "MAX_BYTES",
    "MAX_COLUMNS",
    "MAX_PHRASE_LENGTH",
    "MAX_ROWS",
    "MAX_SHEETS",
    "MAX_UNPACKED_BYTES",
    "ColumnInDoubt",
    "DeckRefused",
    "Problem",
    "ProblemCode",
    "Reading",
    "RefusalCode",
    "builtin",
    "export_csv",
    "read_deck",
    "read_guesses",
    "read_pasted",
]
