"""Another game after one has ended."""

from typing import Any

from msgspec.structs import replace

from bot.commands import lobby
from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.messages import Room
from bot.tables import seating
from bot.tables.model import Table
from bot.text.localizer import HOUR, Denied
from storage import tables

LINK_LASTS = HOUR  # after the game; from then on the other chat has to be asked again


async def rematch(context: Context[Any]) -> None:
    """A player seats the same players again. Anybody else gets an empty lobby with its settings."""
    old = context.table
    if context.room not in old.rooms:
        raise Denied("table-rematch-elsewhere")
    if await tables.live_in(context.services.database, context.room.key):
        raise Denied("table-rematch-busy")
    table = lobby.blank_table(context, context.game)
    if old.match and old.seat(context.player):
        rooms = (context.room, *await _linked_rooms(context, old))
        seats = tuple(
            replace(seat, away=False, seen_at=table.active_at)
            for seat in old.seated
            if old.room_of(seat.id) in rooms
        )
        table = replace(table, rooms=rooms, seats=seats, deputy=old.host)
    table = await lobby.with_earlier_settings(table, context.game, old.settings, old.set_by)
    async with context.create(table) as step:
        if not table.seat(context.player):
            seating.add_seat(step, context.incoming.sender, context.room)
        lobby.show_new_lobby(context, step)


async def _linked_rooms(context: Context[Any], old: Table[Any]) -> list[Room]:
    services = context.services
    recent = services.timeline.now() - old.active_at < LINK_LASTS
    return [
        room
        for room in old.rooms
        if recent and room != context.room and not await tables.live_in(services.database, room.key)
    ]


COMMANDS = (Command("rematch", rematch, Needs.ENDED),)
