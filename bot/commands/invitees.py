"""Calling people to a new table by their @names."""

import re
from collections.abc import Sequence
from typing import Any

from bot.commands.chat_links import linked_room
from bot.commands.context import Context
from bot.messages import Message, Person, Span, Style
from bot.platforms.base import Mention
from bot.tables import cards, play
from bot.tables.exclusions import by_handle
from bot.tables.model import TableStatus
from bot.tables.step import Step
from bot.text.harmless import display_name, harmless
from bot.text.localizer import HOUR, Denied, Localizer, join, lines, rows
from games.core import Refusal
from games.text import fold

MAX_INVITED = 10
_AT_NAME = re.compile(r"(?<![^\s,])@[^\s,=]+")


def split_invitees(context: Context[Any], seats: int) -> tuple[list[Mention], str]:
    """Whom the command names, whether or not the platform knows them, and the rest of its text."""
    text = context.incoming.without_mentions(context.text)
    named = [*context.incoming.mentions, *map(Mention, _AT_NAME.findall(text))]
    own = _keys(context.incoming.sender)
    others = {
        _key(each): each
        for each in named
        if (each.person or each.text.startswith("@")) and _key(each) not in own
    }
    if others and context.room.private:
        raise Denied("table-invited-in-dm")
    if len(others) > (most := min(MAX_INVITED, seats - 1)):
        raise Denied("table-invited-too-many", count=most)
    return list(others.values()), _AT_NAME.sub("", text).strip(" ,") if named else context.text


async def check_admitted(context: Context[Any], invited: Sequence[Mention]) -> None:
    services, room = context.services, context.room
    rooms = list(filter(None, [room, await linked_room(services, room) if invited else None]))
    for each in invited:
        person = each.person or by_handle(room.platform, each.text)
        if not await services.exclusions.admits(person, *rooms):
            raise Denied("moderation-invitee-excluded", name=display_name(person))


def call(step: Step[Any], invited: Sequence[Mention]) -> None:
    """In the room, and by DM where the platform can reach them."""
    table = step.table
    step.set(invited=tuple(table.mark(_key(each)) for each in invited))
    names = join(", ", map(_name, invited))

    def card(voice: Localizer, *, in_dm: bool) -> Message:
        host, game = voice.name(table.host), cards.title(voice, table)
        text = lines(
            voice("table-invited", host=host, names=names, game=game),
            voice("table-invited-begins") if _is_slow(step) else None,
            f"📍 {table.title}" if in_dm and table.title else None,
        )
        accept = voice.button(voice.plain("table-button-join"), "join", primary=True)
        return Message(text, rows([accept]))

    step.announce(lambda voice: card(voice, in_dm=False))
    for person in filter(None, (each.person for each in invited)):
        step.confide(person.id, lambda voice: card(voice, in_dm=True))


async def welcome(step: Step[Any], person: Person) -> None:
    """A slow game's host has gone about their day, so it begins with its last invited player."""
    table = step.table
    arrived = set(map(table.mark, _keys(person))) if table.invited else set()
    if table.stage is TableStatus.LOBBY and arrived.intersection(table.invited):
        step.set(invited=tuple(mark for mark in table.invited if mark not in arrived))
        if not step.table.invited and _is_slow(step):
            lobby = step.table
            try:
                await play.begin(step)
            except (Denied, Refusal):  # the host is told what is wrong on pressing Start
                step.table = lobby


def _is_slow(step: Step[Any]) -> bool:
    return step.game.turn_seconds(step.table) >= HOUR


def _key(mention: Mention) -> str:
    return mention.person.id if mention.person else fold(mention.text)


def _keys(person: Person) -> set[str]:
    return {person.id, *(fold(f"@{name.lstrip('@')}") for name in (person.handle, person.name))}


def _name(mention: Mention) -> Span:
    if person := mention.person:
        return Span(display_name(person), Style.PING, person.id)
    return Span(harmless(mention.text.lstrip("@"), 32))
