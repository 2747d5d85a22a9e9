"""Who looks after a chat: its admins, and the moderators whom they name."""

from typing import Any

from bot.commands.context import Context
from bot.messages import Room
from bot.text.localizer import Denied
from storage import belongings, moderation
from storage.database import Database

ROLE = "moderators-role"
WORDS_RESERVED = "words-reserved"


async def is_moderator(context: Context[Any]) -> bool:
    """Of the sender's room. A page knows nothing of admins and roles, only of those named."""
    room, responder, services = context.room, context.incoming.responder, context.services
    if room.private:
        return False
    if await responder.is_admin():
        return True
    role = await belongings.preference(services.database, room.chat_key, ROLE)
    named = context.player in await moderation.moderators(services.database, room.chat_key)
    if not (named or (role and role.casefold() in map(str.casefold, await responder.roles()))):
        return False
    return await services.exclusions.admits(context.incoming.sender, room)


async def require_moderator(context: Context[Any]) -> None:
    require_group(context)
    if not await is_moderator(context):
        raise Denied("moderation-moderators-only")


async def require_admin(context: Context[Any]) -> None:
    require_group(context)
    if not await context.incoming.responder.is_admin():
        raise Denied("moderation-admins-only")


def require_group(context: Context[Any]) -> None:
    if context.room.private:
        raise Denied("moderation-in-the-chat")


async def are_words_reserved(database: Database, room: Room) -> bool:
    """Whether only moderators may change the chat's word lists."""
    return bool(await belongings.preference(database, room.chat_key, WORDS_RESERVED))
