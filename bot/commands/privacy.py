"""Erasing what is stored about a person or a chat."""

import secrets
from typing import Any

import msgspec

from bot.commands.base import Command
from bot.commands.context import Context
from bot.messages import Message, private_room
from bot.services import Services
from bot.tables import seating
from bot.tables.model import Table
from bot.text.answers import is_firm_yes
from bot.text.localizer import Denied, Localizer, rows
from storage import belongings, tables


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
    voice = Localizer(context.language)
    if not said or not is_firm_yes(said[0]) or (said[1:] and not context.pressed):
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
    await context.commit(*tables.delete(ended), *belongings.erase_owner(chat))


async def _erase_person(context: Context[Any]) -> None:
    """Live games go on without them and their name; finished ones are erased whole."""
    services, player = context.services, context.player
    own_chat = private_room(player)
    ended = []
    for table_id in [
        *await tables.of_person(services.database, player, live=True),
        *await tables.of_person(services.database, player, live=False),
    ]:
        if not await _leave_nameless(services, table_id, player):
            ended.append(table_id)
    await context.commit(
        *tables.delete(ended),
        *belongings.erase_person(player),
        *belongings.erase_owner(player),
        *belongings.erase_owner(own_chat.chat_key),
    )
    services.languages.reload(own_chat)


async def _leave_nameless(services: Services, table_id: str, player: str) -> bool:
    """Returns whether the table goes on."""
    try:
        async with services.runner.change(table_id) as step:
            if not step.table.is_live:
                return False
            step.set_seat(player, name="", handle="")
            if step.table.seat(player):
                await seating.remove(
                    step, [player], lambda voice: voice("table-left", name=voice.name(player))
                )
            step.table = _renamed(services, step.table, player, f"gone:{secrets.token_hex(4)}")
    except Denied:
        return False
    for room in step.table.rooms:  # erasing a table would take its last words with it
        await services.courier.drain(room, 2)
    return step.table.is_live


def _renamed(services: Services, table: Table[Any], old: str, new: str) -> Table[Any]:
    """Changes the id wherever the game keeps it."""
    snapshot = msgspec.json.encode(table).replace(
        msgspec.json.encode(old), msgspec.json.encode(new)
    )
    return services.runner.decode(table.game, snapshot)


COMMANDS = (Command("forget", forget, option="what"),)
