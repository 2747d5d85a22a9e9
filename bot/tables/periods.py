"""Standings over a week, a month or a season."""

import csv
import io
import math
import time
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from games.core import is_computer
from games.text import guard_formulas
from storage import results
from storage.database import Database
from storage.results import Tally

WEEK, MONTH, SEASON, ALL = PERIODS = "week", "month", "season", "all"

_STEMS = {
    WEEK: ("week", "tyzd", "tydz", "tygod"),
    MONTH: ("month", "mesia", "miesi"),
    SEASON: ("season", "sezon"),
    ALL: ("all", "ever", "vset", "celk", "wszy", "ogol"),
}


def read_period(word: str) -> str | None:
    return next((period for period, stems in _STEMS.items() if word.startswith(stems)), None)


async def period_start(database: Database, chat: str, period: str, zone: ZoneInfo) -> float:
    """A week begins on Monday."""
    if period == SEASON:
        return max(await results.season_ends(database, chat), default=0)
    today = datetime.fromtimestamp(time.time(), zone).replace(
        hour=0, minute=0, second=0, microsecond=0
    )
    first = today - timedelta(today.weekday()) if period == WEEK else today.replace(day=1)
    return first.timestamp()


async def standings(
    database: Database, chat: str, since: float, until: float = math.inf
) -> dict[str, list[tuple[int, Tally]]]:
    """By league, each with their place: most wins first, then in the fewest games, then points."""
    leagues: dict[str, list[tuple[int, Tally]]] = {}
    for tally in sorted(await results.tallies(database, chat, since, until), key=_merit):
        if not is_computer(tally.person):
            ranked = leagues.setdefault(tally.league, [])
            tied = ranked and _merit(ranked[-1][1]) == _merit(tally)
            ranked.append((ranked[-1][0] if tied else len(ranked) + 1, tally))
    return leagues


def as_csv(rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    writer = csv.writer(text := io.StringIO(), delimiter=separator)
    for row in rows:
        writer.writerow(guard_formulas(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def _merit(tally: Tally) -> tuple[int, int, int]:
    return -tally.wins, tally.games if tally.wins else 0, -tally.points
