"""/moderators: whom a chat's admins trust, and with what."""

import re
from collections.abc import Sequence
from typing import Any

from bot.commands import rights
from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.members import read_member
from bot.commands.modlog import log_writes
from bot.commands.reading import matching, split_word
from bot.messages import is_guest
from bot.platforms.base import Suggestion, Where
from bot.text.answers import read_yes
from bot.text.harmless import display_name, harmless
from bot.text.localizer import Denied, lines, paragraphs
from storage import belongings, moderation
from storage.database import Write

MAX_MODERATORS = 30
MAX_ROLE_LENGTH = 100
_ROLE_MENTION = re.compile(r"<@&(\d+)>")


async def moderators(context: Context[Any]) -> None:
    rights.require_group(context)
    verb, rest = split_word(context.text)
    if _ROLE_MENTION.fullmatch(verb):
        verb, rest = "role", verb
    if verb:
        await rights.require_admin(context)
        if verb not in _CHANGES:
            raise Denied("moderation-how")
        await context.commit(*await _CHANGES[verb](context, rest))
    database, chat, voice = context.services.database, context.room.chat_key, context.voice
    role = await belongings.preference(database, chat, rights.ROLE)
    named = ", ".join((await moderation.moderators(database, chat)).values())
    reserved = await rights.are_words_reserved(database, context.room)
    state = lines(
        voice("moderation-who"),
        voice("moderation-role", role=harmless(role, MAX_ROLE_LENGTH)) if role else None,
        voice("moderation-named", names=named) if named else None,
        voice("moderation-words-reserved" if reserved else "moderation-words-open"),
    )
    context.reply(paragraphs(state, None if verb else voice("moderation-how")))


async def _set_role(context: Context[Any], text: str) -> list[Write]:
    role = _ROLE_MENTION.sub(r"\1", text).removeprefix("@")
    if not 0 < len(role) <= MAX_ROLE_LENGTH:
        raise Denied("moderation-how")
    role = "" if read_yes(role) is False else role
    return [
        belongings.set_preference(context.room.chat_key, rights.ROLE, role),
        *log_writes(context, "role", detail=role or "–"),
    ]


async def _reserve_words(context: Context[Any], text: str) -> list[Write]:
    if (reserved := read_yes(text)) is None:
        raise Denied("moderation-how")
    return [
        belongings.set_preference(context.room.chat_key, rights.WORDS_RESERVED, "on" * reserved),
        *log_writes(context, "words-reserved" if reserved else "words-open"),
    ]


async def _appoint(context: Context[Any], text: str) -> list[Write]:
    chat = context.room.chat_key
    if not (person := await read_member(context, text)):
        raise Denied("moderation-how")
    if is_guest(person.id) or ":@" in person.id:
        raise Denied("moderation-no-such-member", name=display_name(person))
    if (
        len({*await moderation.moderators(context.services.database, chat), person.id})
        > MAX_MODERATORS
    ):
        raise Denied("moderation-too-many-moderators", count=MAX_MODERATORS)
    return [
        moderation.appoint(chat, person.id, display_name(person)),
        *log_writes(context, "appoint", person),
    ]


async def _dismiss(context: Context[Any], text: str) -> list[Write]:
    chat = context.room.chat_key
    if not (person := await read_member(context, text)):
        raise Denied("moderation-how")
    if person.id not in await moderation.moderators(context.services.database, chat):
        raise Denied("moderation-not-named", name=display_name(person))
    return [moderation.dismiss(chat, person.id), *log_writes(context, "dismiss", person)]


async def _suggest(context: Context[Any]) -> Sequence[Suggestion]:
    return matching(context.text, ["words on", "words off", "role off"])


_CHANGES = {"role": _set_role, "words": _reserve_words, "add": _appoint, "remove": _dismiss}

COMMANDS = (Command("moderators", moderators, option="what", suggest=_suggest, where=Where.GROUPS),)
