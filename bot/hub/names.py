"""Follows people's changes of name, at their tables and in their chats' records."""

from collections.abc import Sequence
from typing import Any

from cachetools import LRUCache

from bot.commands.context import Context
from bot.messages import Person
from bot.tables import records, seating
from bot.text.harmless import display_name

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
        unchanged = False
        for table in await services.runner.get_all(here):
            if not (seat := table.seat(person.id)):
                continue
            names = seat.name, seat.name.rstrip("0123456789").removesuffix(" ")
            unchanged = name in names and seat.handle == person.handle
            if not unchanged:
                async with services.runner.change(table.id) as step:
                    seating.rename(step, person)
        if not unchanged:  # or the records got this name when their seat did
            async with services.runner.records_lock(room.chat_key):
                if writes := await records.renamed(
                    services.database, room.chat_key, person.id, name
                ):
                    await services.database.commit(*writes)
        self._known[room.key, person.id] = person
