"""Follows people's changes of name, at their tables and in their chats' records."""

from collections.abc import Sequence
from typing import Any

from cachetools import LRUCache

from bot.commands.context import Context
from bot.messages import Person
from bot.tables import records, seating
from bot.text.harmless import display_name
from storage import tables

_PEOPLE_KEPT = 20_000


class NameTracker:
    def __init__(self) -> None:
        self._known: LRUCache[tuple[str, str], Person] = LRUCache(_PEOPLE_KEPT)

    async def notice(self, context: Context[Any], here: Sequence[str]) -> None:
        """Not in a DM, which on Discord has no nickname, nor on a page, whose link may be old."""
        room, person, services = context.room, context.incoming.sender, context.services
        if room.private or context.on_page or self._known.get((room.key, person.id)) == person:
            return
        name = display_name(person)
        seated = await tables.of_person(services.database, person.id, live=True) if here else ()
        for table in await services.runner.get_all(set(here).intersection(seated)):
            seat = table.seat(person.id)
            names = (seat.name, seat.name.rstrip("0123456789").removesuffix(" ")) if seat else ()
            if seat and (name not in names or seat.handle != person.handle):
                async with services.runner.change(table.id) as step:
                    seating.rename(step, person)
        async with services.runner.records_lock(room.chat_key):
            if writes := await records.renamed(services.database, room.chat_key, person.id, name):
                await services.database.commit(*writes)
        self._known[room.key, person.id] = person
