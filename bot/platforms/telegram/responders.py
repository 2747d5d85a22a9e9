"""The quick reactions to a message and to a button press."""

import asyncio
from contextlib import suppress

from telegram import CallbackQuery, ChatMember, Message
from telegram.constants import CallbackQueryLimit, ChatID
from telegram.error import TelegramError

from bot.messages import Outgoing, Room, plain
from bot.platforms.base import DeliveryError, Responder
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.formatting import utf16_length
from bot.platforms.telegram.sending import Posted, Sender

ANSWER_SECONDS = 2.0


class MemberResponder(Responder):
    def __init__(self, client: TelegramClient, room: Room, user_id: int) -> None:
        self._client = client
        self._room = room
        self._user_id = user_id

    async def is_admin(self) -> bool:
        if self._room.private or self._user_id == ChatID.ANONYMOUS_ADMIN:
            return True
        try:
            member = await self._client.get_chat_member(self._room.chat, self._user_id)
        except TelegramError:
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


class PressResponder(MemberResponder):
    def __init__(
        self, client: TelegramClient, sender: Sender, room: Room, query: CallbackQuery
    ) -> None:
        super().__init__(client, room, query.from_user.id)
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
        if not (self._room.private and isinstance(pressed, Message) and pressed.is_accessible):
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
            await self._query.answer(alert, show_alert=alert is not None)
        except TelegramError:
            self._answered = False
        return self._answered
