"""A chat's past games, and how two people have fared against each other."""

import math
import re
from datetime import datetime
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.standings import find_person, league_title, quoted_person
from bot.messages import Text
from bot.tables import zones
from bot.text.localizer import Denied, Localizer, lines, paragraphs, rows
from storage import results
from storage.results import ResultRow

GAMES_A_MESSAGE = 10
SIDES_SHOWN = 4
NAMES_A_SIDE = 4

_VERSUS = re.compile(r"\s*,\s*|\s+(?:vs?\.?|proti|kontra|-)\s+", re.IGNORECASE)
_OLDER = re.compile(r"<([0-9]{1,12}\.[0-9]{1,9})")


async def history(context: Context[Any]) -> None:
    """With one name, that person against the sender; with two, against each other."""
    database, chat, voice = context.services.database, context.room.chat_key, context.voice
    older = _OLDER.fullmatch(context.text)
    people, duel = ([], None) if older else await _named(context)
    before = float(older[1]) if older else math.inf
    found = await results.latest_games(database, chat, people, before, GAMES_A_MESSAGE + 1)
    games = [list(game) for _, game in groupby(found, lambda row: row.table_id)]
    if not games and not duel:
        raise Denied("series-history-empty")
    zone = await zones.zone_of(database, chat, context.language)
    shown, more = games[:GAMES_A_MESSAGE], games[GAMES_A_MESSAGE:] and not people
    button = more and voice.button(voice.plain("series-older"), "history", f"<{shown[-1][0].at!r}")
    text = paragraphs(duel, lines(*(_game(voice, game, zone) for game in shown)))
    context.show_list(text, rows([button or None]))


async def _named(context: Context[Any]) -> tuple[list[str], Text | None]:
    database, chat, quote = context.services.database, context.room.chat_key, quoted_person(context)
    if not (context.text or quote):
        return [], None
    names = {
        each.person: each.name for each in await results.tallies(database, chat, 0) if each.name
    }
    people = [find_person(context, context.text, names) if context.text or not quote else quote.id]
    for parts in (_VERSUS.split(context.text), context.text.split()):
        if not all(people) and len(parts) == 2:
            people = [find_person(context, each, names) for each in parts]
    if not all(person in names for person in people):
        raise Denied("records-none-named")
    people = list(dict.fromkeys([context.player, *people][-2:]))
    if len(people) < 2 or people[0] not in names:
        return people[-1:], None
    one, other = people
    ahead, level, behind = await results.head_to_head(database, chat, one, other)
    duel = context.voice(
        "series-duel", one=names[one], other=names[other], ahead=ahead, behind=behind, level=level
    )
    return people, duel


def _game(voice: Localizer, game: list[ResultRow], zone: ZoneInfo) -> Text:
    sides = [list(side) for _, side in groupby(game, lambda row: row.side)]
    listed = []
    for side in sides:
        names = _at_most([row.name or voice.name("") for row in side], NAMES_A_SIDE, ", ")
        listed.append(f"{'🥇 ' * (side[0].place == 1 < len(sides))}{names} {side[0].points}")
    day = datetime.fromtimestamp(game[0].at, zone).date().isoformat()
    league = league_title(voice, game[0].league)
    return voice("series-game", date=day, league=league, sides=_at_most(listed, SIDES_SHOWN, " · "))


def _at_most(parts: list[str], count: int, separator: str) -> str:
    return separator.join(parts[:count] + ["…"] * (len(parts) > count))


COMMANDS = (Command("history", history, option="players"),)
