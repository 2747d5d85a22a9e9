"""Reading and writing deck files."""

from games.kalambury.decks.bundled import builtin
from games.kalambury.decks.export import export_csv
from games.kalambury.decks.guesses import read_guesses
from games.kalambury.decks.layout import ALL_COLUMNS
from games.kalambury.decks.limits import (
    MAX_ALIASES,
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_PHRASE_LENGTH,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
)
from games.kalambury.decks.reader import read_deck, read_pasted
from games.kalambury.decks.results import (
    ColumnInDoubt,
    DeckRefused,
    Problem,
    ProblemCode,
    Reading,
    RefusalCode,
)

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
