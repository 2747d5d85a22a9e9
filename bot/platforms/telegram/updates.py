"""Hands each kind of update to the hub."""

import asyncio
import time

from telegram import (
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    Message,
    Update,
)

from bot.platforms.base import Incoming, Pressed, Responder, Typed, UpdateHandler
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.content import content_of, quote_of
from bot.platforms.telegram.identities import (
    STAND_IN_USERS,
    author_of,
    group_room,
    person_of,
    room_of,
)
from bot.platforms.telegram.responders import MemberResponder, PressResponder
from bot.platforms.telegram.sending import Sender
from bot.tasks import Tasks

# Without edited messages: an edit would replay a move.
KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)


def migration_of(update: Update) -> tuple[int, int] | None:
    """A group's old and new id. Both the old chat and the new one announce them."""
    message = update.message
    if message and message.migrate_to_chat_id:
        return message.chat_id, message.migrate_to_chat_id
    if message and message.migrate_from_chat_id:
        return message.migrate_from_chat_id, message.chat_id
    return None


class Dispatcher:
    def __init__(
        self, client: TelegramClient, sender: Sender, hub: UpdateHandler, tasks: Tasks
    ) -> None:
        self._client = client
        self._sender = sender
        self._hub = hub
        self._tasks = tasks
        self._new_ids: dict[int, int] = {}

    async def dispatch(self, update: Update) -> None:
        """Reaches the hub without yielding to other tasks, which keeps updates in order."""
        if migration := migration_of(update):
            await self._migrated(*migration)
        elif update.message:
            await self._message(update.update_id, update.message)
        elif update.callback_query:
            await self._press(update.update_id, update.callback_query)
        elif update.my_chat_member:
            await self._membership(update.update_id, update.my_chat_member)

    async def _migrated(self, old: int, new: int) -> None:
        if old not in self._new_ids:
            self._new_ids[old] = new
            await self._hub.room_moved(group_room(old), group_room(new))

    async def _message(self, update_id: int, message: Message) -> None:
        content = content_of(message, self._client.username)
        author = author_of(message)
        if content is None or author is None:
            return
        room = room_of(message)
        if message.from_user is None:
            responder = Responder()
        elif message.from_user.is_bot and message.sender_chat is None:
            return
        else:
            responder = MemberResponder(self._client, room, message.from_user.id)
        sent_at = message.date.timestamp()
        await self._hub.handle(
            Incoming(
                # An update's id alone may come round again after an idle week.
                f"{update_id}:{sent_at:.0f}",
                room,
                author,
                content,
                sent_at,
                responder,
                message=str(message.id),
                quote=quote_of(message),
                anonymous=message.sender_chat is not None,
                room_title=message.chat.title or "",
            )
        )

    async def _press(self, update_id: int, query: CallbackQuery) -> None:
        if query.message is None:  # only in inline mode, which this bot does not have
            await query.answer()
            return
        room = room_of(query.message)
        responder = PressResponder(self._client, self._sender, room, query)
        handled = asyncio.Event()
        self._tasks.start(responder.acknowledge(handled))
        await self._hub.handle(
            Incoming(
                f"{update_id}:{query.id}",
                room,
                person_of(query.from_user),
                Pressed(query.data or ""),
                time.time(),  # a press has no date
                responder,
                anonymous=query.from_user.id in STAND_IN_USERS,
                room_title=query.message.chat.title or "",
            )
        )
        handled.set()

    async def _membership(self, update_id: int, change: ChatMemberUpdated) -> None:
        if change.chat.type not in (Chat.GROUP, Chat.SUPERGROUP):
            return
        room = group_room(change.chat.id)
        if not is_present(change.new_chat_member):
            await self._hub.room_lost(room)
        elif not is_present(change.old_chat_member):
            sent_at = change.date.timestamp()
            await self._hub.handle(
                Incoming(
                    f"{update_id}:{sent_at:.0f}",
                    room,
                    person_of(change.from_user),
                    Typed("start"),
                    sent_at,
                    MemberResponder(self._client, room, change.from_user.id),
                    anonymous=change.from_user.id in STAND_IN_USERS,
                    room_title=change.chat.title or "",
                )
            )


def is_present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
