"""The log of who did what, for a chat's moderators."""

import math
import time
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.reading import read_number
from bot.commands.rights import require_moderator
from bot.messages import Message, Person, Room, Text
from bot.platforms.base import Where
from bot.tables import cards
from bot.tables.plugin import SecretMessage
from bot.tables.zones import zone_of
from bot.text.harmless import display_name, harmless
from bot.text.localizer import Denied, Localizer, join, lines, rows
from storage import moderation
from storage.database import Write
from storage.moderation import LogEntry

ENTRIES_A_PAGE = 10
_DETAIL_LENGTH = 80


def log_writes(
    context: Context[Any],
    action: str,
    subject: Person | None = None,
    detail: str = "",
    rooms: Iterable[Room] = (),
    *,
    subject_mark: str = "",
) -> list[Write]:
    """The catalogue words it under `moderation-log-ACTION`. By default, for the sender's chat."""
    mark = context.services.site.links.mark
    entry = LogEntry(
        time.time(),
        action,
        mark(context.player),
        display_name(context.incoming.sender),
        subject_mark or (mark(subject.id) if subject else ""),
        display_name(subject) if subject and subject.name else "",
        harmless(detail, _DETAIL_LENGTH),
    )
    chats = {room.chat_key for room in rooms or [context.room] if not room.private}
    return [write for chat in chats for write in moderation.log(chat, entry)]


async def modlog(context: Context[Any]) -> None:
    await require_moderator(context)
    database, chat, voice = context.services.database, context.room.chat_key, context.voice
    if not (entries := await moderation.read_log(database, chat)):
        raise Denied("moderation-log-empty")
    pages = math.ceil(len(entries) / ENTRIES_A_PAGE)
    page = min(read_number(context.text) or 1, pages)
    zone = await zone_of(database, chat, context.language)
    text = lines(
        voice("moderation-log", page=page, pages=pages, zone=zone.key),
        *(
            join(
                " ", [f"{datetime.fromtimestamp(each.at, zone):%Y-%m-%d %H:%M}", _line(voice, each)]
            )
            for each in entries[(page - 1) * ENTRIES_A_PAGE : page * ENTRIES_A_PAGE]
        ),
        voice("moderation-log-older", page=page + 1) if page < pages else None,
    )
    tell_privately(context, text)


def tell_privately(context: Context[Any], text: Text) -> None:
    voice = context.voice
    cover = Message(voice("moderation-dm-closed"), rows([cards.open_dm_button(voice)]))
    context.whisper(SecretMessage(Message(text), (), cover))


def _line(voice: Localizer, entry: LogEntry) -> Text:
    somebody = voice.plain("table-somebody")
    return voice(
        f"moderation-log-{entry.action}",
        actor=entry.actor_name or somebody,
        name=entry.subject_name or somebody,
        detail=entry.detail,
    )


COMMANDS = (Command("modlog", modlog, option="page", where=Where.GROUPS),)
