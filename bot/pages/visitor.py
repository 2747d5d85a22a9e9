"""Who has a page open, and which table it shows."""

from dataclasses import dataclass, field
from typing import Any

from bot.links import PageAccess
from bot.messages import PARTY, Person, Room
from bot.services import Services
from bot.tables.model import Table
from bot.web.socket import PageSocket
from storage import tables


@dataclass(eq=False)
class Visitor:
    """With no `person` it is a shared screen, or somebody who has yet to type a name."""

    socket: PageSocket = field(repr=False)
    access: PageAccess = field(repr=False)
    language: str = ""
    table: Table[Any] | None = None
    screen: bool = False

    @property
    def person(self) -> Person | None:
        return Person(*self.access.person) if self.access.person else None

    @property
    def player(self) -> str:
        return self.access.person[0] if self.access.person else ""

    @property
    def room(self) -> Room:
        """The one whose order and permissions their actions follow."""
        own = Room(*self.access.room) if self.access.room else PARTY
        if self.table and (self.table.seat(self.player) or own not in self.table.rooms):
            return self.table.room_of(self.player)
        return own


async def table_for(services: Services, visitor: Visitor, wanted: str = "") -> Table[Any] | None:
    """The one that the page or else its link names or, once that has ended, what came after it."""
    runner, database, player = services.runner, services.database, visitor.player
    for table in await runner.get_all([wanted] if wanted and (player or visitor.screen) else []):
        if table.seat(player) or (visitor.room == PARTY and PARTY in table.rooms):
            visitor.table = table
    if visitor.access.game and not visitor.table:
        return None
    named = visitor.table.id if visitor.table else visitor.access.table
    first = visitor.table = next(iter(await runner.get_all([named] if named else [])), None)
    if first and visitor.room == PARTY and first.id != wanted and not first.seat(player):
        first = None  # a guest's link names whichever table was on show when they came
    if (first and first.is_live) or (not first and not visitor.access.room):
        return first
    room = visitor.room
    own = await runner.get_all(await tables.of_person(database, player, live=True))
    here = await runner.get_all(await tables.all_live_in(database, room.key))
    for fitting in (
        [table for table in here if first and table.run == first.run],
        [table for table in own if room.chat_key in (each.chat_key for each in table.rooms)],
        here if room == PARTY else [],
    ):
        if fitting:
            return fitting[0]
    for table_id in await tables.ended_in_room(database, room.chat_key, room.key):
        for table in await runner.get_all([table_id]):
            if room == PARTY or (first and table.run == first.run):
                return table
    return first
