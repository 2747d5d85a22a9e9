"""Two chats that share all their tables, as their admins have agreed."""

import secrets
import time
from typing import Any

from bot.commands.context import Context
from bot.commands.modlog import log_writes
from bot.commands.rights import require_admin
from bot.delivery.posts import Post
from bot.messages import Message, Room
from bot.services import Services
from bot.tables.step import View, as_message
from bot.text.harmless import display_name, harmless
from bot.text.localizer import MINUTE, Denied, Localizer, rows
from storage import chat_links
from storage.chat_links import LinkEnd, LinkStage
from storage.database import Write

CODE_LIFE = 10 * MINUTE
CODE_LENGTH = 8
_CODE_LETTERS = "ACDEFHJKLMNPRTUVWXY3479"  # none is easily taken for another


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


async def linked_room(services: Services, room: Room) -> Room | None:
    """Where the tables of this room's chat are seen too."""
    other = await _partner(services, room, LinkStage.LINKED)
    return _room(other) if other and _room(other).platform in services.platforms else None


async def offer(context: Context[Any]) -> None:
    await _require_unlinked(context)
    room, code = context.room, new_code(CODE_LENGTH)
    end = LinkEnd(room.chat_key, room.thread, code, LinkStage.OFFERED, time.time())
    await context.commit(chat_links.dissolve(room.chat_key), chat_links.save(end))
    context.show(context.voice("link-always-code", code=code, count=CODE_LIFE // MINUTE))


async def ask(context: Context[Any], code: str) -> None:
    """Anybody who read the code could enter it, so the first chat has the last word."""
    await _require_unlinked(context)
    room, incoming = context.room, context.incoming
    ends = await chat_links.with_code(context.services.database, code)
    if len(ends) != 1 or ends[0].stage != LinkStage.OFFERED or _has_lapsed(ends[0]):
        raise Denied("link-bad-code")
    if ends[0].chat == room.chat_key:
        raise Denied("link-room-busy")

    def question(voice: Localizer) -> Message:
        text = voice(
            "link-always-request",
            name=display_name(incoming.sender),
            room=harmless(incoming.room_title, 40) or "?",
            platform=room.platform.capitalize(),
        )
        allow = voice.button(voice.plain("link-button-allow"), "link", f"always yes {code}")
        deny = voice.button(voice.plain("link-button-deny"), "link", f"always no {code}")
        return Message(text, rows([allow, deny]))

    end = LinkEnd(room.chat_key, room.thread, code, LinkStage.ASKED, time.time())
    writes = [chat_links.dissolve(room.chat_key), chat_links.save(end)]
    await _commit(context, writes, question, _room(ends[0]))
    context.show(context.voice("link-always-waiting"))


async def answer(context: Context[Any], consent: bool, code: str) -> None:
    await require_admin(context)
    other = await _partner(context.services, context.room, LinkStage.ASKED)
    if not other or code not in ("", other.code):
        raise Denied("link-no-request")
    if _has_lapsed(other):
        raise Denied("link-bad-code")
    both = context.room, _room(other)
    if consent:
        writes = [chat_links.complete(other.code), *log_writes(context, "link", rooms=both)]
        await _commit(context, writes, lambda voice: voice("link-always-done"), *both)
    else:
        writes = [chat_links.dissolve(other.chat)]
        await _commit(context, writes, lambda voice: voice("link-always-denied"), *both)


async def undo(context: Context[Any]) -> None:
    await require_admin(context)
    if not (other := await _partner(context.services, context.room, LinkStage.LINKED)):
        raise Denied("link-always-none")
    both = context.room, _room(other)
    writes = [chat_links.dissolve(other.chat), *log_writes(context, "unlink", rooms=both)]
    await _commit(context, writes, lambda voice: voice("link-always-off"), *both)


async def is_asked(context: Context[Any]) -> bool:
    """Whether another chat waits for this one's answer."""
    return bool(await _partner(context.services, context.room, LinkStage.ASKED))


async def _require_unlinked(context: Context[Any]) -> None:
    await require_admin(context)
    if await _partner(context.services, context.room, LinkStage.LINKED):
        raise Denied("link-always-already")


async def _partner(services: Services, room: Room, stage: LinkStage) -> LinkEnd | None:
    others = (await chat_links.of_chat(services.database, room.chat_key))[1:]
    return others[0] if len(others) == 1 and others[0].stage == stage else None


async def _commit(context: Context[Any], writes: list[Write], view: View, *rooms: Room) -> None:
    voices = {room: Localizer(await context.services.languages.of(room)) for room in rooms}
    posts = [Post(room, as_message(told)) for room in rooms if (told := view(voices[room]))]
    await context.commit(*writes, posts=posts)


def _room(end: LinkEnd) -> Room:
    return Room.from_key(f"{end.chat}/{end.thread}")


def _has_lapsed(end: LinkEnd) -> bool:
    return time.time() > end.at + CODE_LIFE
