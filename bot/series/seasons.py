"""A chat's seasons. Their champions follow from the results, so `/forget` reaches them too."""

import re
import time
from typing import Any

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.reading import read_number, split_word
from bot.commands.standings import league_title, tally_lists
from bot.messages import Message, Text
from bot.platforms.base import Where
from bot.tables import periods
from bot.text.localizer import Denied, lines, paragraphs, rows
from storage import results

SEASONS_LISTED = 8

_CLOSING = re.compile(r"close|new|end|start|no[vw][auy]|(uzav|ukon|zamk|zakon)\w*")


async def season(context: Context[Any]) -> None:
    """Shows the present season or one by its number; `close` ends the present one."""
    word, rest = split_word(context.text)
    ends = await results.season_ends(context.services.database, context.room.chat_key)
    present = len(ends) + 1
    if _CLOSING.fullmatch(word):
        await _close(context, ends, read_number(rest) if context.pressed else None)
        return
    number = read_number(word) if word else present
    if not number or number > present:
        raise Denied("series-season-how", count=present)
    voice = context.voice
    past = [await _champions(context, ends, n) for n in range(present - 1, 0, -1)[:SEASONS_LISTED]]
    text = paragraphs(
        voice("series-season", number=number),
        tally_lists(voice, await _standings(context, ends, number)) or voice("records-none-yet"),
        lines(*past) if number == present else None,
    )
    close = voice.button(voice.plain("series-season-close"), "season", "close")
    context.show_list(text, rows([close if number == present else None]))


async def _close(context: Context[Any], ends: list[float], agreed: int | None) -> None:
    """The button carries the season's number, so a second press does not close the next."""
    voice, present = context.voice, len(ends) + 1
    if not await context.incoming.responder.is_admin():
        raise Denied("series-admin-only")
    if agreed not in (None, present):
        raise Denied("series-season-closed-already")
    if not await _standings(context, ends, present):
        raise Denied("series-season-empty")
    if agreed is None and context.pressed:
        agree = voice.button(voice.plain("series-season-close"), "season", f"close {present}")
        context.reply(Message(voice("series-season-sure", number=present), rows([agree])))
        return
    now = time.time()
    await context.commit(results.close_season(context.room.chat_key, present, now))
    champions = await _champions(context, [*ends, now], present)
    context.show_list(paragraphs(champions, voice("series-season-begins", number=present + 1)))


async def _standings(context: Context[Any], ends: list[float], number: int) -> dict[str, Any]:
    bounds = [0, *ends][number - 1 : number + 1]
    return await periods.standings(context.services.database, context.room.chat_key, *bounds)


async def _champions(context: Context[Any], ends: list[float], number: int) -> Text:
    voice = context.voice
    return lines(
        *(
            voice(
                "series-champions",
                number=number,
                league=league_title(voice, league),
                names=", ".join(best),
            )
            for league, ranked in (await _standings(context, ends, number)).items()
            if (
                best := [t.name or voice.name("") for place, t in ranked if place == 1 and t.wins][
                    :12
                ]
            )
        )
    )


COMMANDS = (Command("season", season, option="what", where=Where.GROUPS),)
