"""Who wrote a Telegram message, where, and what it says, as the hub understands it."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from telegram import Bot
from telegram.constants import ChatID, ChatType, FileSizeLimit, MessageEntityType

from bot.messages import Person, Room
from bot.platforms.base import Mention, Quote, Rejected, Said, Typed, Uploaded
from bot.platforms.telegram.errors import delivery_errors
from bot.platforms.telegram.formatting import PLATFORM
from bot.platforms.telegram.wire import Attachment, TelegramMessage, User

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)

# Shared by all who post as a group or a channel.
STAND_IN_USERS = frozenset({ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT})


def group_room(chat_id: int) -> Room:
    return Room(PLATFORM, str(chat_id))


def room_of(message: TelegramMessage) -> Room:
    chat = str(message.chat.id)
    if message.chat.type == ChatType.PRIVATE:
        return Room(PLATFORM, chat, private=True)
    # A chain of replies has a thread id too, but is no topic.
    if message.is_topic_message:
        return Room(PLATFORM, chat, str(message.message_thread_id))
    return Room(PLATFORM, chat)


def person_of(user: User) -> Person:
    name = f"{user.first_name} {user.last_name}" if user.last_name else user.first_name
    return Person(f"{PLATFORM}:{user.id}", name, user.username)


def author_of(message: TelegramMessage) -> Person | None:
    if message.sender_chat is None:
        return person_of(message.sender) if message.sender else None
    # Never the chat's own id: what is meant for this person alone would go to the whole chat.
    stand_in = message.sender.id if message.sender else int(ChatID.FAKE_CHANNEL)
    return Person(f"{PLATFORM}:{stand_in}", message.sender_chat.title)


def content_of(
    message: TelegramMessage, bot: Bot, *, edited: bool
) -> Typed | Said | Uploaded | None:
    """None for stickers and the like, and for a command that is not freshly typed to this bot."""
    text = message.text or message.caption
    command = _COMMAND.match(text)
    if command and (message.forward_origin or edited):
        command, text = None, ""
    if command and command["bot"]:
        if command["bot"].lower() != bot.username.lower():
            return None
        text = f"/{command['name']}{command['rest']}"
    if message.photo:
        photo = max(message.photo, key=lambda size: size.width * size.height)
        read = partial(_download, bot, photo, room_of(message))
        return Uploaded("photo.jpg", photo.file_size, True, read, text)
    if document := message.document:
        is_picture = document.mime_type.startswith("image/")
        read = partial(_download, bot, document, room_of(message))
        name = document.file_name or "file"
        return Uploaded(name, document.file_size, is_picture, read, text)
    if message.text is None or not text:
        return None
    if command:
        return Typed(command["name"].lower(), command["rest"].strip())
    return Said(text)


def quote_of(message: TelegramMessage) -> Quote | None:
    replied = message.reply_to_message
    # Whatever is said in a topic is a reply to the topic's opening, unless to something else.
    if replied is None or replied.forum_topic_created:
        return None
    author = author_of(replied)
    by_bot = bool(replied.sender and replied.sender.is_bot)
    return Quote(author, replied.text or replied.caption, by_bot) if author else None


def mentions_of(
    message: TelegramMessage, by_handle: Callable[[str], Person | None]
) -> list[Mention]:
    units = (message.text or message.caption).encode("utf-16-le", "surrogatepass")
    found = []
    for entity in message.entities + message.caption_entities:
        if entity.type in (MessageEntityType.MENTION, MessageEntityType.TEXT_MENTION):
            text = units[2 * entity.offset :][: 2 * entity.length].decode("utf-16-le", "replace")
            person = person_of(entity.user) if entity.user else by_handle(text[1:].lower())
            found.append(Mention(text, person))
    return found


async def _download(bot: Bot, attachment: Attachment, room: Room) -> bytes:
    if attachment.file_size > FileSizeLimit.FILESIZE_DOWNLOAD:
        raise Rejected("the file is over 20 MB")
    with delivery_errors(room):
        file = await bot.get_file(attachment.file_id)
        if not file.file_path:
            raise Rejected("the file is no longer available")
        path = Path(file.file_path)
        if not path.is_absolute():
            return bytes(await file.download_as_bytearray())
    try:  # a self-hosted server with --local names a file on this machine
        return await asyncio.to_thread(path.read_bytes)
    except OSError as error:
        cause = error.strerror
    # Not chained: that server names its folder after the token.
    raise Rejected(f"the Bot API server's file cannot be read: {cause}")
