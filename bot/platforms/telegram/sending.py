"""Sends and edits. A text too long for a caption is a second message under its file."""

import io
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, Self

from cachetools import TTLCache
from PIL import Image
from telegram import InputFile
from telegram.constants import FileSizeLimit, ForumTopicLimit, ReactionEmoji

from bot.messages import ButtonKind, File, FileKind, Outgoing, Room, Span
from bot.platforms.base import DeliveryError, MessageGone, Rejected
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.errors import (
    LinkRefused,
    MomentRefused,
    delivery_errors,
    unless_unchanged,
)
from bot.platforms.telegram.formatting import ELLIPSIS, Formatted, format_message, shorten, site_of
from bot.platforms.telegram.wire import TelegramMessage

REFUSAL_REMEMBERED_SECONDS = 3600
RETRY_EXPECTED_SECONDS = 600

_NO_PREVIEW = {"is_disabled": True}
_NO_CAPTION = Formatted("")
_FIELDS = {
    FileKind.PICTURE: "photo",
    FileKind.ANIMATION: "animation",
    FileKind.DOCUMENT: "document",
}


class Posted(NamedTuple):
    """The one or two Telegram messages that show one of ours; 0 stands for none."""

    chat: str
    file_message: int = 0
    text_message: int = 0

    @classmethod
    def named(cls, name: str) -> Self:
        chat, file_message, text_message = name.split(":")
        return cls(chat, int(file_message), int(text_message))

    @classmethod
    def of(cls, message: TelegramMessage) -> Self:
        if message.text is None:
            return cls(str(message.chat.id), file_message=message.message_id)
        return cls(str(message.chat.id), text_message=message.message_id)

    def check_is_in(self, room: Room) -> None:
        if self.chat != room.chat:  # in the supergroup, the same id is another message
            raise MessageGone("the message stayed in the chat's old group")

    @property
    def name(self) -> str:
        return f"{self.chat}:{self.file_message}:{self.text_message}"


class Sender:
    def __init__(self, client: TelegramClient) -> None:
        self._client = client
        # Files whose text failed to follow them, so that the retry does not post them again.
        self._awaiting_text: TTLCache[tuple[Room, int], int] = TTLCache(
            10_000, RETRY_EXPECTED_SECONDS
        )
        self._refused_sites: TTLCache[str, bool] = TTLCache(100, REFUSAL_REMEMBERED_SECONDS)

    async def send(self, room: Room, message: Outgoing) -> Posted:
        return await self._deliver(room, message, partial(self._send, room, message.file))

    async def edit(self, room: Room, posted: Posted, message: Outgoing) -> Posted:
        posted.check_is_in(room)
        return await self._deliver(room, message, partial(self._edit, room, posted, message.file))

    async def delete(self, room: Room, posted: Posted) -> None:
        posted.check_is_in(room)
        ids = [each for each in (posted.file_message, posted.text_message) if each]
        try:
            with delivery_errors(room):
                await self._client.delete_messages(room.chat, ids)
        except DeliveryError as error:
            if not (posted.file_message and isinstance(error, Rejected | MessageGone)):
                raise
            # After 48 hours it can only be edited, and no edit leaves a message without its file.
            Image.new("1", (320, 20), "white").save(blank := io.BytesIO(), "PNG")
            cover = File("blank.png", blank.getvalue())
            await self.edit(room, posted, Outgoing((Span(ELLIPSIS),), file=cover))

    async def open_topic(self, room: Room, title: str) -> Room | None:
        name = shorten(title.strip(), ForumTopicLimit.MAX_NAME_LENGTH) or ELLIPSIS
        try:
            with delivery_errors(room):
                topic = await self._client.create_forum_topic(room.chat, name)
        except DeliveryError:  # no forum, or no right to manage its topics
            return None
        return Room(room.platform, room.chat, str(topic.message_thread_id))

    async def react(self, room: Room, message_id: int) -> None:
        with delivery_errors(room):
            await self._client.set_message_reaction(
                room.chat, message_id, ReactionEmoji.THINKING_FACE
            )

    async def _deliver(
        self, room: Room, message: Outgoing, request: Callable[[Formatted], Awaitable[Posted]]
    ) -> Posted:
        """What Telegram refuses as a button or as a date goes as plain words."""
        formatted = partial(format_message, message, self._client.username, private=room.private)
        buttons = (button for row in message.buttons for button in row)
        sites = {site_of(b.target) for b in buttons if b.kind in (ButtonKind.LINK, ButtonKind.APP)}
        moments = True
        while True:
            refused = {site for site in sites if site in self._refused_sites}
            try:
                with delivery_errors(room):
                    return await request(formatted(refused_sites=refused, moments=moments))
            except LinkRefused:
                if refused == sites:
                    raise
                self._refused_sites.update(dict.fromkeys(sites, True))
            except MomentRefused:
                if not moments:
                    raise
                moments = False

    async def _send(self, room: Room, file: File | None, content: Formatted) -> Posted:
        if file is None:
            return Posted(room.chat, text_message=await self._send_text(room, content))
        if content.fits_caption:
            return Posted(room.chat, file_message=await self._send_file(room, file, content))
        key = room, hash(file)
        file_message = self._awaiting_text.get(key) or await self._send_file(
            room, file, _NO_CAPTION
        )
        self._awaiting_text[key] = file_message
        text_message = await self._send_text(room, content)
        self._awaiting_text.pop(key, None)
        return Posted(room.chat, file_message, text_message)

    async def _edit(
        self, room: Room, posted: Posted, file: File | None, content: Formatted
    ) -> Posted:
        """Whatever has to be posted anew comes last, so that a retry repeats only edits."""
        _, file_message, text_message = posted
        is_split = file_message and text_message
        if (file or file_message) and content.fits_caption and not is_split:
            message_id = file_message or text_message
            await self._edit_file(room, message_id, file, content)
            return Posted(room.chat, file_message=message_id)
        if file_message and (file or not is_split):
            await self._edit_file(room, file_message, file, _NO_CAPTION)
        if text_message:
            await self._edit_text(room, text_message, content)
        else:
            text_message = await self._send_text(room, content)
        if file and not file_message:
            file_message = await self._send_file(room, file, _NO_CAPTION)
        return Posted(room.chat, file_message, text_message)

    async def _send_text(self, room: Room, content: Formatted) -> int:
        return await self._client.write("sendMessage", **_destination(room), **_as_text(content))

    async def _send_file(self, room: Room, file: File, content: Formatted) -> int:
        field = _FIELDS[_kind(file)]
        return await self._client.write(
            f"send{field.capitalize()}",
            **_destination(room),
            **_as_caption(content),
            **{field: InputFile(file.data, file.name)},
            reply_markup=content.keyboard,
        )

    async def _edit_text(self, room: Room, message_id: int, content: Formatted) -> None:
        with unless_unchanged():
            await self._client.write(
                "editMessageText", chat_id=room.chat, message_id=message_id, **_as_text(content)
            )

    async def _edit_file(
        self, room: Room, message_id: int, file: File | None, content: Formatted
    ) -> None:
        edit = partial(
            self._client.write,
            chat_id=room.chat,
            message_id=message_id,
            reply_markup=content.keyboard,
        )
        with unless_unchanged():
            if file is None:
                await edit("editMessageCaption", **_as_caption(content))
            else:
                media = {"type": _FIELDS[_kind(file)], "media": "attach://file"}
                upload = InputFile(file.data, file.name)
                await edit("editMessageMedia", media=media | _as_caption(content), file=upload)


def _kind(file: File) -> FileKind:
    if file.kind is FileKind.PICTURE and len(file.data) > FileSizeLimit.PHOTOSIZE_UPLOAD:
        return FileKind.DOCUMENT
    return file.kind


def _destination(room: Room) -> dict[str, Any]:
    return {"chat_id": room.chat, "message_thread_id": int(room.thread) if room.thread else None}


def _as_text(content: Formatted) -> dict[str, Any]:
    is_blank = not content.text.strip()  # which Telegram refuses, even with buttons
    return {
        "text": ELLIPSIS if is_blank else content.text,
        "entities": None if is_blank else content.entities or None,
        "link_preview_options": _NO_PREVIEW,
        "reply_markup": content.keyboard,
    }


def _as_caption(content: Formatted) -> dict[str, Any]:
    caption = {"caption": content.text, "caption_entities": content.entities}
    return {field: value for field, value in caption.items() if value}
