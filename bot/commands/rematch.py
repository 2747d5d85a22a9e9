"""Another game after one has ended."""

from typing import Any

from msgspec.structs import replace

from bot.commands import lobby
from bot.commands.base import Command, Needs
from bot.commands.chat_links import linked_room
from bot.commands.context import Context
from bot.commands.reading import split_word
from bot.messages import is_guest
from bot.tables import seating
from bot.tables.model import Table
from bot.text.localizer import HOUR, Denied

LINK_LASTS = HOUR  # after the game; from then on the other chat has to be asked again


async def rematch(context: Context[Any]) -> None:
    """A player seats the same players again, for this game or the one that they name.

    Anybody else gets an empty lobby with its settings.
    """
    async with context.services.runner.rematch_lock(context.table.run):  # two rooms may both ask
        await _open_rematch(context)


async def _open_rematch(context: Context[Any]) -> None:
    old, games = context.table, context.services.runner.games
    game = games.get(split_word(context.text)[0], context.game)
    if not old.is_seen_from(context.room):
        raise Denied("table-rematch-elsewhere")
    if context.room.private and not game.plays_alone:
        raise Denied("table-needs-group")
    if context.is_chats_guest and not old.seat(context.player):
        raise Denied("page-not-for-guests")
    if any(_stands_for(other, old, game.name, context) for other in await context.room_tables()):
        raise Denied("table-rematch-busy")
    await lobby.check_limits(context, opening=True)
    home = context.room if context.room in old.rooms else old.rooms[0]
    table = lobby.blank_table(context, game)
    table = replace(
        table,
        rooms=(home,),
        title=table.title or old.title,
        origin=old.run,
        parent=old.parent if home == old.rooms[0] else None,
        guest_code=old.guest_code,
        kicked=tuple(filter(is_guest, old.kicked)),  # or their old links would work again
    )
    exclusions = context.services.exclusions
    barred = {s.id for s in old.seats if not await exclusions.admits(s.person, *old.rooms)}
    if barred:  # as at a live table, the invitation that they know ends
        table = replace(table, guest_code="")
    if context.player not in barred and old.was_played and old.seat(context.player):
        recent = context.services.timeline.now() - old.active_at < LINK_LASTS
        kept = recent and (not old.chats_linked or await linked_room(context.services, home))
        rooms = (home, *(room for room in old.rooms if kept and room != home))
        seats = tuple(
            replace(seat, away=False, seen_at=table.active_at)
            for seat in (old.seated if game is context.game else old.humans)
            if old.room_of(seat.id) in rooms and seat.id not in barred
        )
        if game is not context.game:
            fit = len(seats) <= game.max_players
            seats = tuple(replace(seat, team=n % 2) for n, seat in enumerate(seats) if fit)
        table = replace(table, rooms=rooms, seats=seats, deputy=old.host)
        if context.is_chats_guest and table.seat(
            old.host
        ):  # or nobody of the chat could remove the guest
            table = replace(table, host=old.host, deputy=context.player)
        table = replace(table, locked=old.locked and bool(seats), chats_linked=old.chats_linked)
    table = await lobby.with_linked_room(context, table)
    if game is context.game:
        table = await lobby.with_earlier_settings(table, game, old.settings, old.set_by)
        lobby.tell_of_dropped_settings(context, table, old.settings)
    async with context.create(table) as step:
        if not table.seat(context.player):
            seating.add_seat(step, context.incoming.sender, home)
        lobby.show_new_lobby(context, step)
        await seating.remove_excluded(step)  # by a chat that has been linked since


def _stands_for(other: Table[Any], old: Table[Any], game: str, context: Context[Any]) -> bool:
    """Whether a live table is that rematch already. Other people's lobby is not."""
    if other.run == old.run:
        return True
    is_theirs = not old.seat(context.player) or any(old.seat(seat.id) for seat in other.humans)
    return other.game == game and not (other.match or other.is_fixed) and is_theirs


COMMANDS = (Command("rematch", rematch, Needs.ENDED, option="game"),)
