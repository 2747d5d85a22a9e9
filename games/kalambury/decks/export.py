"""Writing a deck for a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from typing import Literal

from games.kalambury.deck import Phrase
from games.text import guard_formulas

_HEADER = ("category", "phrase", "aliases", "difficulty", "title", "kinds")


def export_csv(phrases: Iterable[Phrase], separator: Literal[";", ","] = ";") -> bytes:
    """Polish and Slovak Excel expects semicolons, English Excel commas.

    There is no `sep=` line, because Excel then ignores the byte-order mark and garbles accents.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(_HEADER)
    writer.writerows(map(_cells, phrases))
    return text.getvalue().encode("utf-8-sig")


def _cells(phrase: Phrase) -> tuple[str, ...]:
    aliases = "|".join(map(guard_formulas, phrase.aliases))
    if len(phrase.aliases) == 1 and ("," in aliases or ";" in aliases):
        aliases += "|"  # or it would read back as several
    return (
        phrase.category or "",
        guard_formulas(phrase.text),
        aliases,
        phrase.difficulty or "",
        "yes" if phrase.title else "",
        " ".join(phrase.kinds),
    )
