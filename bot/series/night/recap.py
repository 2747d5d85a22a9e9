"""An evening's last message: its winner, its best moments and its drawings."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain, zip_longest
from typing import Any

from msgspec import Struct

from bot.delivery.painters import recipe
from bot.delivery.posts import Mode, Post
from bot.messages import File, Message
from bot.series.night import scoreboard, store, views
from bot.series.night.model import Evening
from bot.series.night.recap_picture import (
    MAX_DRAWINGS,
    MAX_ROWS,
    Highlight,
    RecapDrawing,
    RecapSheet,
    paint_recap,
)
from bot.services import Services
from bot.tables.model import Table
from bot.tables.plugin import Exhibit, PersonalBests
from bot.text.localizer import Localizer, lines, paragraphs

PAINTER = "recap"
_WINNERS_NAMED = 12


class RecapOrder(Struct, frozen=True):
    """The drawings are looked up only when it is painted, as one may be hidden until then."""

    sheet: RecapSheet
    tables: tuple[str, ...]


def slot(evening: Evening) -> str:
    return f"recap:{evening.id}"


async def posts(services: Services, evening: Evening, mode: Mode) -> list[Post]:
    board = await scoreboard.load(services, evening)
    tables = await services.runner.get_all(evening.recapped)
    view = partial(_message, evening=evening, board=board, bests=_bests(services, tables))
    return await store.posts(services, evening, view, slot(evening), mode)


async def paint(services: Services, order: RecapOrder) -> File:
    drawings = []
    for exhibit in _choose(services, await services.runner.get_all(order.tables)):
        if file := (await services.painters.finish(Message((), recipe=exhibit.picture))).file:
            drawings.append(RecapDrawing(file.data, exhibit.caption, exhibit.author))
    return File("recap.png", await asyncio.to_thread(paint_recap, order.sheet, drawings))


def _message(
    voice: Localizer,
    evening: Evening,
    board: scoreboard.Scoreboard,
    bests: Sequence[tuple[str, PersonalBests]],
) -> Message:
    if not board.scores:
        return Message(voice("night-over-no-games"))
    somebody = voice.name("")
    winners = [score.name or somebody for score in board.scores if score.place == 1]
    names = ", ".join(winners[:_WINNERS_NAMED] + ["…"] * (len(winners) > _WINNERS_NAMED))
    crown = voice.plain("night-winner" if len(winners) == 1 else "night-winners")
    highlights = _highlights(voice, bests)
    text = paragraphs(
        lines(
            voice("night-over", count=board.games), voice("night-crown", crown=crown, names=names)
        ),
        scoreboard.ranking(voice, board),
        lines(*(f"{each.title}: {each.name}, {each.feat}" for each in highlights)),
    )
    sheet = RecapSheet(
        voice.plain(
            "night-recap-heading", day=views.day(voice, evening.local_start), count=board.games
        ),
        crown,
        tuple(winners),
        tuple((each.place, each.name or somebody, each.points) for each in board.scores[:MAX_ROWS]),
        tuple(highlights),
    )
    order = RecapOrder(sheet, evening.recapped)
    return Message(text, recipe=recipe(PAINTER, order, voice.plain("night-recap-alt")))


def _bests(services: Services, tables: Sequence[Table[Any]]) -> list[tuple[str, PersonalBests]]:
    """Of each person in each finished game, with their name."""
    return [
        (seat.name, outcome.feats[seat.id])
        for table in tables
        if table.match and (outcome := services.runner.games[table.game].outcome(table.match))
        for seat in table.seats
        if seat.is_human and seat.name and seat.id in outcome.feats
    ]


def _highlights(voice: Localizer, bests: Sequence[tuple[str, PersonalBests]]) -> list[Highlight]:
    found = []
    if turns := [each for each in bests if each[1].best_turn_points]:
        name, best = max(turns, key=lambda each: each[1].best_turn_points)
        feat = voice.plain("night-best-turn-feat", word=best.best_turn, count=best.best_turn_points)
        found.append(Highlight(voice.plain("night-best-turn"), name, feat))
    if guesses := [(best.fastest_guess, name) for name, best in bests if best.fastest_guess]:
        seconds, name = min(guesses)
        feat = voice.plain("night-fastest-guess-feat", seconds=seconds)
        found.append(Highlight(voice.plain("night-fastest-guess"), name, feat))
    return found


def _choose(services: Services, tables: Sequence[Table[Any]]) -> list[Exhibit]:
    """Each game's best in turn, and nobody's second before everybody's first."""
    offered = [services.runner.games[each.game].exhibits(each) for each in tables if each.match]
    counts: Counter[str] = Counter()

    def rank_among_authors(exhibit: Exhibit) -> int:
        counts[exhibit.author] += 1
        return counts[exhibit.author]

    return sorted(filter(None, chain(*zip_longest(*offered))), key=rank_among_authors)[
        :MAX_DRAWINGS
    ]
