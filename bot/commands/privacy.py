"""Erasing what is stored about a person or a chat."""

import secrets
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.commands.base import Command
from bot.commands.context import Context
from bot.messages import Message, private_room
from bot.services import Services
from bot.tables import seating
from bot.tables.model import Table
from bot.text.answers import is_firm_yes, read_yes
from bot.text.localizer import Denied, Localizer, rows
from storage import belongings, chat_links, moderation, outbox, results, tables


async def forget(context: Context[Any]) -> None:
    words = context.text.lower().split()
    whole_chat = words[:1] == ["chat"]
    if whole_chat and context.room.private:
        raise Denied("table-needs-group")
    said = words[1:] if words[:1] in (["chat"], ["me"]) else words
    if whole_chat and not await context.incoming.responder.is_admin():
        raise Denied("records-forget-admin-only")
    if context.incoming.anonymous and not whole_chat:
        raise Denied("table-anonymous")
    if said and not context.pressed and (said[1:] or read_yes(said[0]) is None):
        raise Denied("records-forget-no-name")
    voice = Localizer(context.language)
    if not said or not is_firm_yes(said[0]):
        # A button that erases whoever presses it must be pressed by the one who asked.
        target = "chat yes" if whole_chat else f"yes {context.player}"
        button = voice.button(voice.plain("records-button-forget"), "forget", target)
        question = "records-forget-chat-sure" if whole_chat else "records-forget-sure"
        context.reply(Message(voice(question), rows([button])))
        return
    if whole_chat:
        await _erase_chat(context, context.room.chat_key)
    elif context.pressed and context.text != f"yes {context.player}":
        raise Denied("table-not-yours")
    else:
        await _erase_person(context)
    context.services.languages.reload(context.room)
    await context.services.database.purge_journal()
    context.reply(voice("records-forgotten-chat" if whole_chat else "records-forgotten"))


async def _erase_chat(context: Context[Any], chat: str) -> None:
    database = context.services.database
    if await tables.in_chat(database, chat, live=True):
        raise Denied("records-forget-stop-first")
    ended = await tables.in_chat(database, chat, live=False)
    await context.commit(
        *tables.delete(ended),
        chat_links.dissolve(chat),
        outbox.empty_chat_slots(chat),
        *belongings.erase_owner(chat),
    )


async def _erase_person(context: Context[Any]) -> None:
    """Live games go on without them. Of finished ones, the others keep seats for a rematch."""
    services, player = context.services, context.player
    own_chat = private_room(player)
    erasures = [write for hook in services.on_forget for write in await hook(player)]
    for table_id in await tables.mentioning(services.database, msgspec.json.encode(player)):
        try:
            await _leave_nameless(services, table_id, player)
            await _erase_if_ended(services, table_id, player)
        except Denied:  # it cannot be read
            await services.database.commit(*tables.delete([table_id]))
    kept = [
        write
        for game in services.runner.games.values()
        for write in await game.forget_person(player)
    ]
    await context.commit(
        *belongings.erase_person(player),
        results.anonymise(player, f"gone:{secrets.token_hex(4)}"),
        *belongings.erase_messages(own_chat.key, msgspec.msgpack.encode(player)),
        *belongings.erase_messages(own_chat.key, msgspec.msgpack.encode(own_chat)),
        *belongings.erase_owner(player),
        *belongings.erase_owner(own_chat.chat_key),
        *erasures,
        *moderation.erase_person(player, *services.exclusions.marks(context.incoming.sender)),
        *kept,
        services.site.links.revoke(player),
    )
    services.site.on_revoked(player)
    services.languages.reload(own_chat)


async def _leave_nameless(services: Services, table_id: str, player: str) -> None:
    if not (await services.runner.get(table_id)).is_live:
        return
    async with services.runner.change(table_id) as step:
        step.set_seat(player, name="", handle="")
        if step.table.is_live:
            await step.game.forget(step, player)
        if step.table.is_live and step.table.seat(player):
            await seating.remove(
                step, [player], lambda voice: voice("table-left", name=voice.name(player))
            )
        step.table = _without(services, step.table, player)
    for room in step.table.rooms:  # erasing a table would take its last words with it
        await services.courier.drain(room, 2)


async def _erase_if_ended(services: Services, table_id: str, player: str) -> None:
    async with services.runner.change(table_id) as step:
        table = step.table
        if table.is_live:
            return
        others = tuple(seat for seat in table.seated if seat.id != player)
        if not any(seat.is_human for seat in others):
            step.writes += tables.delete([table_id])
            return
        rest = replace(table, match=None, seats=others, erased=table.was_played)
        snapshot = msgspec.json.encode(_without(services, rest, player))
        step.writes += tables.strip(table_id, snapshot)


def _without(services: Services, table: Table[Any], player: str) -> Table[Any]:
    """Changes the id wherever the game keeps it. A kick still holds."""
    kicked = tuple(table.mark(each) if each == player else each for each in table.kicked)
    snapshot = msgspec.json.encode(replace(table, kicked=kicked)).replace(
        msgspec.json.encode(player), msgspec.json.encode(f"gone:{secrets.token_hex(4)}")
    )
    return services.runner.decode(table.game, snapshot)


COMMANDS = (Command("forget", forget, option="what"),)
