"""One ranking over all of an evening's games, whatever each of them counts."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.messages import Message, Text
from bot.series.night import views
from bot.series.night.model import Evening
from bot.services import Services
from bot.tables import cards
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from games.core import is_computer
from storage import nights
from storage.results import ResultRow

FIRST, BETWEEN, LAST = 3, 2, 1
ROWS_SHOWN = 12


class Score(NamedTuple):
    place: int
    name: str
    points: int
    wins: int
    games: int


class Scoreboard(NamedTuple):
    games: int
    scores: Sequence[Score]


async def load(services: Services, evening: Evening) -> Scoreboard:
    """It follows from the games' results, so it cannot lose or double one."""
    room, until = evening.room, evening.ended_at or time.time()
    return tally(
        await nights.results_between(
            services.database, room.chat_key, room.key, evening.starts_at, until
        )
    )


def tally(results: Sequence[ResultRow]) -> Scoreboard:
    """By points, then by wins. Where nobody is ahead of anybody, all are in between."""
    last: Counter[str] = Counter()
    earned, names = defaultdict(list), {}
    for row in results:
        last[row.table_id] = max(last[row.table_id], row.place)
    for row in results:
        if not is_computer(row.person):
            is_first, is_last = row.place == 1, row.place == last[row.table_id]
            earned[row.person].append(
                BETWEEN if is_first == is_last else FIRST if is_first else LAST
            )
            names[row.person] = row.name
    merits = {person: (sum(each), each.count(FIRST)) for person, each in earned.items()}
    scores = [
        Score(
            1 + sum(m > merit for m in merits.values()), names[person], *merit, len(earned[person])
        )
        for person, merit in merits.items()
    ]
    return Scoreboard(len(last), sorted(scores))


def ranking(voice: Localizer, board: Scoreboard) -> Text:
    shown = (
        join(
            " ",
            [
                cards.MEDALS.get(score.place, f"{score.place}."),
                voice(
                    "night-score",
                    name=score.name or voice.name(""),
                    count=score.points,
                    wins=score.wins,
                    games=score.games,
                ),
            ],
        )
        for score in board.scores[:ROWS_SHOWN]
    )
    others = len(board.scores) - ROWS_SHOWN
    return lines(*shown, voice("night-score-others", count=others) if others > 0 else None)


def message(voice: Localizer, evening: Evening, board: Scoreboard) -> Message:
    heading = voice("night-scoreboard", count=board.games)
    text = lines(heading, ranking(voice, board)) if board.games else voice("night-score-none")
    buttons = [
        views.button(voice, "here", evening.reference),
        views.button(voice, "end", evening.reference),
    ]
    rule = voice("night-score-rule", first=FIRST, between=BETWEEN, last=LAST)
    return Message(paragraphs(text, rule), () if evening.ended_at else rows(buttons))
