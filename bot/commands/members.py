"""Finds the member of a chat whom a command names, whether or not they are playing."""

from collections.abc import Sequence
from typing import Any

from bot.commands.context import Context
from bot.commands.reading import matching
from bot.messages import Person
from bot.platforms.base import Suggestion
from bot.tables import records
from bot.tables.exclusions import bare_name, by_handle
from bot.text.harmless import harmless
from bot.text.localizer import Denied
from storage import moderation, tables

_ENDED_TABLES_TRIED = 20


def pointed_at(context: Context[Any], text: str) -> Person | None:
    """By a mention or, with no text, by a reply."""
    incoming = context.incoming
    mentioned = {each.person.id: each.person for each in incoming.mentions if each.person}
    if len(mentioned) > 1:
        raise Denied("moderation-one-at-a-time")
    if mentioned:
        return next(iter(mentioned.values()))
    quote = incoming.quote
    return quote.sender if quote and not quote.by_bot and not text else None


async def read_member(context: Context[Any], text: str) -> Person | None:
    """None if nobody is named. A name has to be whole, and to fit one person."""
    if (person := pointed_at(context, text)) or not text:
        return person
    known, name = await known_members(context), bare_name(text)
    local_id = f"{context.room.platform}:{text.strip('<@!>')}"
    is_handle = text.startswith("@") and name.replace("_", "").replace(".", "").isalnum()
    for found in (
        [each for each in known if each.id in (text, local_id)],
        [each for each in known if is_handle and bare_name(each.handle) == name],
        [each for each in known if name and name in map(bare_name, (each.name, each.handle))],
    ):
        if len(found) > 1:
            raise Denied("moderation-name-in-doubt", name=harmless(text, 30))
        if found:
            return found[0]
    if is_handle:
        return by_handle(context.room.platform, text)
    raise Denied("moderation-no-such-member", name=harmless(text, 30))


async def known_members(context: Context[Any]) -> list[Person]:
    """Those at the chat's tables, then those of its latest games, of its records, and others."""
    services, chat = context.services, context.room.chat_key
    database = services.database
    live = await tables.in_chat(database, chat, live=True)
    ended = await tables.ended_in_room(database, chat, context.room.key)
    people = [
        seat.person
        for table in await services.runner.get_all([*live, *ended[:_ENDED_TABLES_TRIED]])
        for seat in reversed(table.seats)
        if seat.is_human
    ]
    for game in services.runner.games.values():
        ranked = await records.load(database, chat, game.name)
        people += [Person(person, record.name) for person, record in ranked.items()]
        people += await game.members(context.room)
    for member_list in services.member_lists:
        people += await member_list(context.room)
    people += [Person(*each) for each in (await moderation.moderators(database, chat)).items()]
    first: dict[str, Person] = {}
    for person in people:
        first.setdefault(person.id, person)
    return [person for person in first.values() if person.name]


async def suggest_members(context: Context[Any]) -> Sequence[Suggestion]:
    names = [person.name for person in await known_members(context)]
    return matching(context.text, list(dict.fromkeys(names)))
