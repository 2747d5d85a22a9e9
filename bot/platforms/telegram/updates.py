"""Hands each kind of update to the hub, with the quick ways to react to it."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

from cachetools import LRUCache
from telegram import ChatMember, ChatMemberAdministrator, ChatMemberOwner
from telegram.constants import CallbackQueryLimit, ChatID, ChatType, UpdateType
from telegram.error import TelegramError

from bot.locks import Locks
from bot.messages import Outgoing, Person, Room, plain
from bot.platforms.base import (
    DeliveryError,
    Incoming,
    Pressed,
    Responder,
    Said,
    Typed,
    UpdateHandler,
)
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.content import (
    STAND_IN_USERS,
    author_of,
    content_of,
    group_room,
    mentions_of,
    person_of,
    quote_of,
    room_of,
)
from bot.platforms.telegram.formatting import utf16_length
from bot.platforms.telegram.sending import Posted, Sender
from bot.platforms.telegram.wire import (
    MemberChange,
    MemberStatus,
    Press,
    TelegramMessage,
    TelegramUpdate,
)
from bot.tasks import Tasks

KINDS = (
    UpdateType.MESSAGE,
    UpdateType.EDITED_MESSAGE,
    UpdateType.CALLBACK_QUERY,
    UpdateType.MY_CHAT_MEMBER,
)
ANSWER_SECONDS = 2.0
MIGRATION_WAIT_SECONDS = 5.0
EDITABLE_SECONDS = 15 * 60
REMEMBERED = 10_000


class Dispatcher:
    def __init__(
        self, client: TelegramClient, sender: Sender, hub: UpdateHandler, tasks: Tasks
    ) -> None:
        self._client = client
        self._sender = sender
        self._hub = hub
        self._tasks = tasks
        self._gate = Locks()
        self._new_ids = LRUCache[int, int](REMEMBERED)
        self._text_hashes = LRUCache[tuple[int, int], int](REMEMBERED)
        self._by_handle = LRUCache[tuple[int, str], Person](REMEMBERED)
        self.running: dict[asyncio.Task[None], int] = {}  # each with its chat

    def start(self, update: TelegramUpdate) -> asyncio.Task[None]:
        """Tasks reach the hub in the order in which they were started."""
        chat = update.chat_id
        if migration := _migration_of(update):
            earlier = [task for task, there in self.running.items() if there == migration[0]]
            task = self._tasks.start(self._migrated(*migration, earlier))
        else:
            task = self._tasks.start(self._dispatch(update, chat))
        self.running[task] = chat
        task.add_done_callback(self.running.pop)
        return task

    async def _migrated(self, old: int, new: int, earlier: list[asyncio.Task[None]]) -> None:
        """The hub keeps order within a room only, and a migration joins two."""
        async with self._gate(str(new)):
            if old not in self._new_ids:
                self._new_ids[old] = new
                if earlier:
                    await asyncio.wait(earlier, timeout=MIGRATION_WAIT_SECONDS)
                await self._hub.room_moved(group_room(old), group_room(new))

    async def _dispatch(self, update: TelegramUpdate, chat: int) -> None:
        async with self._gate(str(chat)):  # shut only during a migration
            pass
        if message := update.message or update.edited_message:
            await self._message(update.update_id, message, edited=not update.message)
        elif update.callback_query:
            await self._press(update.update_id, update.callback_query)
        elif update.my_chat_member:
            await self._membership(update.update_id, update.my_chat_member)

    async def _message(self, update_id: int, message: TelegramMessage, *, edited: bool) -> None:
        content = content_of(message, self._client, edited=edited)
        author = author_of(message)
        if content is None or author is None:
            return
        is_news = isinstance(content, Said) and self._note_text(message)
        if edited and not is_news:
            return
        room = room_of(message)
        if message.sender is None:
            responder = Responder()
        elif message.sender.is_bot and message.sender_chat is None:
            return
        else:
            responder = MemberResponder(self._client, room, message.sender.id)
        self._note_handle(message.chat.id, author)
        stamp = (edited and message.edit_date) or message.date
        await self._hub.handle(
            Incoming(
                # An update's id alone may come round again after an idle week.
                f"{update_id}:{stamp}",
                room,
                author,
                content,
                self._client.clock.to_host_time(stamp),
                responder,
                message=str(message.message_id),
                quote=quote_of(message),
                anonymous=message.sender_chat is not None,
                room_title=message.chat.title,
                mentions=mentions_of(
                    message, lambda name: self._by_handle.get((message.chat.id, name))
                ),
                edited=edited,
                forwarded=message.forward_origin is not None,
            )
        )

    def _note_text(self, message: TelegramMessage) -> bool:
        """Whether it is recent and new: Telegram also reports edits that nobody made."""
        key, text = (message.chat.id, message.message_id), hash(message.text)
        changed = self._text_hashes.get(key) != text
        self._text_hashes[key] = text
        return changed and (message.edit_date or message.date) - message.date <= EDITABLE_SECONDS

    def _note_handle(self, chat: int, person: Person) -> None:
        """Telegram does not say whose an @name is."""
        if person.handle:
            self._by_handle[chat, person.handle.lower()] = person

    async def _press(self, update_id: int, query: Press) -> None:
        if query.message is None:  # only in inline mode, which this bot does not have
            await self._client.answer_callback_query(query.id)
            return
        room = room_of(query.message)
        responder = PressResponder(self._client, self._sender, room, query)
        self._note_handle(query.message.chat.id, person_of(query.sender))
        handled = asyncio.Event()
        self._tasks.start(responder.acknowledge(handled))
        await self._hub.handle(
            Incoming(
                f"{update_id}:{query.id}",
                room,
                person_of(query.sender),
                Pressed(query.data),
                time.time(),  # a press has no date
                responder,
                anonymous=query.sender.id in STAND_IN_USERS,
                room_title=query.message.chat.title,
            )
        )
        handled.set()

    async def _membership(self, update_id: int, change: MemberChange) -> None:
        if change.chat.type not in (ChatType.GROUP, ChatType.SUPERGROUP):
            return
        room = group_room(change.chat.id)
        if not is_present(change.new_chat_member):
            await self._hub.room_lost(room)
        elif not is_present(change.old_chat_member):
            stamp = change.date
            await self._hub.handle(
                Incoming(
                    f"{update_id}:{stamp}",
                    room,
                    person_of(change.sender),
                    Typed("start"),
                    self._client.clock.to_host_time(stamp),
                    MemberResponder(self._client, room, change.sender.id),
                    anonymous=change.sender.id in STAND_IN_USERS,
                    room_title=change.chat.title,
                    bot_added=True,
                )
            )


class MemberResponder(Responder):
    def __init__(self, client: TelegramClient, room: Room, user_id: int) -> None:
        self._client = client
        self._room = room
        self._user_id = user_id

    async def is_admin(self) -> bool:
        if self._room.private or self._user_id == ChatID.ANONYMOUS_ADMIN:
            return True
        return await self._as_admin() is not None

    async def roles(self) -> Collection[str]:
        # Not a member's tag, which a group may let its members choose.
        admin = None if self._room.private else await self._as_admin()
        return [admin.custom_title] if admin and admin.custom_title else []

    async def _as_admin(self) -> ChatMemberOwner | ChatMemberAdministrator | None:
        try:
            member = await self._client.get_chat_member(self._room.chat, self._user_id)
        except TelegramError:
            return None
        return member if isinstance(member, ChatMemberOwner | ChatMemberAdministrator) else None


class PressResponder(MemberResponder):
    def __init__(self, client: TelegramClient, sender: Sender, room: Room, query: Press) -> None:
        super().__init__(client, room, query.sender.id)
        self._sender = sender
        self._query = query
        self._answered = False

    async def answer(self, message: Outgoing) -> bool:
        text = plain(message.text)
        fits = utf16_length(text) <= CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        if message.file or message.buttons or not fits or not text.strip():
            return False
        return await self._answer_once(text)

    async def replace(self, message: Outgoing) -> bool:
        pressed = self._query.message
        if not (self._room.private and pressed and pressed.date):
            return False
        try:
            await self._sender.edit(self._room, Posted.of(pressed), message)
        except DeliveryError:
            return False
        return True

    async def acknowledge(self, handled: asyncio.Event) -> None:
        """Stops the button's spinner, once the hub has had its chance to show an alert."""
        with suppress(TimeoutError):
            await asyncio.wait_for(handled.wait(), ANSWER_SECONDS)
        await self._answer_once(None)

    async def _answer_once(self, alert: str | None) -> bool:
        if self._answered:
            return False
        self._answered = True
        try:
            await self._client.answer_callback_query(self._query.id, alert, alert is not None)
        except TelegramError:
            self._answered = False
        return self._answered


def _migration_of(update: TelegramUpdate) -> tuple[int, int] | None:
    """A group's old and new id. Both the old chat and the new one announce them."""
    message = update.message
    if message and message.migrate_to_chat_id:
        return message.chat.id, message.migrate_to_chat_id
    if message and message.migrate_from_chat_id:
        return message.migrate_from_chat_id, message.chat.id
    return None


def is_present(member: ChatMember | MemberStatus) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)
