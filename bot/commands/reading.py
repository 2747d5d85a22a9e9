"""Reads the short arguments of commands: a yes, a number, a player, a team."""

import re
from collections.abc import Sequence
from typing import Any

from bot.commands.context import Context
from bot.messages import LANGUAGES
from bot.platforms.base import Suggestion
from bot.tables import cards
from bot.tables.exclusions import bare_name
from bot.tables.model import Seat
from bot.text.answers import read_yes
from bot.text.harmless import harmless
from bot.text.localizer import Denied, Localizer
from games.text import fold


def split_word(text: str) -> tuple[str, str]:
    """The first word, without case or accents, and the rest."""
    first, *rest = text.split(maxsplit=1) or [""]
    return fold(first), "".join(rest).strip()


def read_number(text: str) -> int | None:
    found = re.fullmatch(r"#?([0-9]{1,6})\.?", text.strip())
    return int(found[1]) if found else None


def read_vote(text: str) -> tuple[bool, int | None]:
    """The answer, and the number of the vote that a button belongs to."""
    word, rest = split_word(text)
    if (aye := read_yes(word)) is None:
        raise Denied("table-vote-how")
    return aye, read_number(rest)


def read_team(text: str, teams: int) -> int:
    """By number, by its sign, or by the start of its colour in any language."""
    for wanted in fold(text).split():
        for team in range(teams):
            names = [fold(cards.team_name(Localizer(each), team)).split() for each in LANGUAGES]
            if wanted in (str(team + 1), "abcd"[team], names[0][0]) or (
                len(wanted) >= 3 and any(name.startswith(wanted[:4]) for _, name in names)
            ):
                return team
    raise Denied("table-no-such-team", count=teams)


def read_player(context: Context[Any]) -> Seat | None:
    """By name, handle, mention or reply. None if nobody is named."""
    seats = context.table.seated
    quote = context.incoming.quote
    wanted = context.text or (quote.sender.id if quote else "")
    if not wanted:
        return None
    local_id = f"{context.room.platform}:{wanted.strip('<@!>')}"
    name = bare_name(wanted)
    for found in (
        [seat for seat in seats if seat.id in (wanted, local_id)],
        [seat for seat in seats if name and name in (bare_name(seat.name), bare_name(seat.handle))],
        [seat for seat in seats if name and bare_name(seat.name).startswith(name)],
    ):
        if len(found) == 1:
            return found[0]
    if not context.text:
        return None
    everybody = context.voice.name_list(seat.id for seat in seats)
    raise Denied("table-no-such-player", name=harmless(wanted, 30), names=everybody)


async def suggest_players(context: Context[Any]) -> Sequence[Suggestion]:
    return matching(context.text, [seat.name for seat in context.table.seated])


def matching(typed: str, values: Sequence[str]) -> list[Suggestion]:
    return [Suggestion(value, value) for value in values if fold(typed) in fold(value)]
