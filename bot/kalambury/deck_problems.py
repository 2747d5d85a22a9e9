"""Puts what is wrong with a deck file into words."""

from collections.abc import Iterable, Sequence
from itertools import islice

from bot.messages import Text
from bot.text.harmless import harmless
from bot.text.localizer import Localizer, lines
from games.kalambury import decks

PROBLEMS_SHOWN = 12
COLUMNS_SHOWN = 11
_IN_BYTES = (decks.RefusalCode.TOO_LARGE, decks.RefusalCode.UNPACKS_TOO_LARGE)


def reason(voice: Localizer, refusal: decks.DeckRefused) -> Text:
    limit = refusal.limit // 1024 if refusal.code in _IN_BYTES else refusal.limit
    columns = refusal.columns if isinstance(refusal, decks.ColumnInDoubt) else {}
    return lines(
        voice(f"decks-refused-{refusal.code.replace('_', '-')}", count=limit),
        *(
            voice("decks-column", column=column, cells=excerpt(cells))
            for column, cells in islice(columns.items(), COLUMNS_SHOWN)
        ),
    )


def excerpt(cells: Iterable[str]) -> str:
    return " · ".join(harmless(cell, 28) for cell in cells if cell)


def advice(voice: Localizer, found: Sequence[decks.Problem]) -> Text | None:
    """What mends the whole file, said once."""
    is_garbled = any(each.code is decks.ProblemCode.GARBLED for each in found)
    return voice("decks-garbled") if is_garbled else None


def refused(voice: Localizer, refusal: decks.DeckRefused) -> Text:
    return lines(reason(voice, refusal), problems(voice, refusal.problems))


def problems(voice: Localizer, found: Sequence[decks.Problem]) -> Text:
    """Rows that were left out come first, and the rest are at least counted."""
    ordered = sorted(found, key=lambda each: not each.skipped)
    hidden = ordered[PROBLEMS_SHOWN:]
    rows_hidden = ", ".join(dict.fromkeys(str(each.row) for each in hidden))
    return lines(
        advice(voice, found),
        *(problem(voice, each) for each in ordered[:PROBLEMS_SHOWN]),
        voice("decks-more-problems", count=len(hidden), rows=harmless(rows_hidden, 200))
        if hidden
        else None,
    )


def problem(voice: Localizer, found: decks.Problem) -> Text:
    return voice(
        "decks-row-skipped" if found.skipped else "decks-row-kept",
        row=f"{found.row} ({harmless(found.sheet, 20)})" if found.sheet else str(found.row),
        problem=voice(
            f"decks-problem-{found.code.replace('_', '-')}", count=decks.MAX_PHRASE_LENGTH
        ),
        value=harmless(found.value, 40),
    )
