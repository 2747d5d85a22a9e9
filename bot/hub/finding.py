"""Finds the tables that a request may be about."""

from collections.abc import Sequence
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.tables.model import Table
from bot.text.localizer import HOUR, Denied
from storage import tables

_ENDED_TABLES_TRIED = 20
_SAME_EVENING = 3 * HOUR


async def live_tables(context: Context[Any], here: Sequence[str]) -> list[Table[Any]]:
    """This room's tables and, in a DM, every table at which the sender sits."""
    runner = context.services.runner
    # The only table's fault is worth telling; one among several must not hold up the others.
    found = [await runner.get(here[0])] if len(here) == 1 else await runner.get_all(here)
    return found + [table for table in await context.own_tables() if table.id not in here]


async def named_table(context: Context[Any], table_id: str) -> Table[Any]:
    """A button's table. Its id can be forged, so it must belong to this room or this player."""
    table = await context.services.runner.get(table_id)
    known = any(seat.id == context.player for seat in table.seats)
    invited = table.invited and table.mark(context.player) in table.invited
    if not (known or invited or table.is_seen_from(context.room)):
        raise Denied("table-gone")
    return table


async def candidates(
    context: Context[Any], commands: Sequence[Command], here: Sequence[str]
) -> list[Table[Any]]:
    """`commands` are those of one name, which need the same."""
    needs = commands[0].needs
    if needs is Needs.NOTHING:
        return []
    live = [] if needs is Needs.ENDED else await live_tables(context, here)
    if needs is Needs.ROOM:
        live = [table for table in live if table.id in here]
    fitting = [table for table in live if for_table(commands, table)]
    if needs is Needs.GAME:
        fitting = [table for table in fitting if table.match] or fitting
    fitting = _likeliest(context, commands[0], fitting)
    if needs is Needs.ROOM:
        return fitting[:1]
    if needs is Needs.ANY and fitting[1:] and not fitting[0].seat(context.player):
        return []  # a newcomer could not say which of other people's tables they mean
    if fitting or needs not in (Needs.LATEST, Needs.ENDED):
        return fitting or live[:1]
    return await _last_ended(context, commands) or live[:1]


def for_table(commands: Sequence[Command], table: Table[Any]) -> Command | None:
    """A game's own command goes before the common one of that name."""
    return next((each for game in (table.game, "") for each in commands if each.game == game), None)


def _likeliest(
    context: Context[Any], command: Command, found: list[Table[Any]]
) -> list[Table[Any]]:
    player = context.player
    preferred = [table for table in found if command.prefers and command.prefers(table, player)]
    found = preferred or [table for table in found if table.seat(player)] or found
    return [table for table in found if table.parent != context.room or preferred] or found


async def _last_ended(context: Context[Any], commands: Sequence[Command]) -> list[Table[Any]]:
    """The sender's own, if they played in one of the last few."""
    database, room = context.services.database, context.room
    if room.private:
        ended = await tables.of_person(database, context.player, live=False)
    else:
        ended = await tables.ended_in_room(database, room.chat_key, room.key)
    latest: list[Table[Any]] = []
    for table_id in ended[:_ENDED_TABLES_TRIED]:
        for table in await context.services.runner.get_all([table_id]):
            if table.is_live or not table.was_played or not for_table(commands, table):
                continue
            if latest and latest[0].active_at - table.active_at > _SAME_EVENING:
                return latest
            if table.seat(context.player):
                return [table]
            latest = latest or [table]
    return latest
