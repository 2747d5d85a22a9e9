"""Finds the tables that a request may be about."""

from collections.abc import Sequence
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.tables.model import Table
from bot.text.localizer import Denied
from storage import tables

_ENDED_TABLES_TRIED = 20


async def live_tables(context: Context[Any], here: str | None) -> list[Table[Any]]:
    """This room's table and, in a DM, every table at which the sender sits."""
    found = [await context.services.runner.get(here)] if here else []
    return found + [table for table in await context.own_tables() if table.id != here]


async def named_table(context: Context[Any], table_id: str) -> Table[Any]:
    """A button's table. Its id can be forged, so it must belong to this room or this player."""
    table = await context.services.runner.get(table_id)
    known = any(seat.id == context.player for seat in table.seats)
    if context.room not in table.rooms and not (context.room.private and known):
        raise Denied("table-gone")
    return table


async def candidates(
    context: Context[Any], commands: Sequence[Command], here: str | None
) -> list[Table[Any]]:
    """`commands` are those of one name, which need the same."""
    needs = commands[0].needs
    if needs is Needs.NOTHING:
        return []
    if needs is Needs.ROOM:
        return [await context.services.runner.get(here)] if here else []
    live = [] if needs is Needs.ENDED else await live_tables(context, here)
    fitting = [table for table in live if for_table(commands, table)]
    if needs is Needs.GAME:
        fitting = [table for table in fitting if table.match] or fitting
    if fitting or needs not in (Needs.LATEST, Needs.ENDED):
        return fitting or live[:1]
    return await _last_ended(context, commands) or live[:1]


def for_table(commands: Sequence[Command], table: Table[Any]) -> Command | None:
    """A game's own command goes before the common one of that name."""
    return next((each for game in (table.game, "") for each in commands if each.game == game), None)


async def _last_ended(context: Context[Any], commands: Sequence[Command]) -> list[Table[Any]]:
    database, room = context.services.database, context.room
    if room.private:
        ended = await tables.of_person(database, context.player, live=False)
    else:
        ended = await tables.ended_in_room(database, room.chat_key, room.key)
    for table_id in ended[:_ENDED_TABLES_TRIED]:
        for table in await context.services.runner.get_all([table_id]):
            if not table.is_live and table.match and for_table(commands, table):
                return [table]
    return []
