"""What a Telegram message says, as the hub understands it."""

import asyncio
import re
from functools import partial
from pathlib import Path

from telegram import Document, Message, PhotoSize
from telegram.constants import FileSizeLimit

from bot.messages import Room
from bot.platforms.base import Quote, Rejected, Said, Typed, Uploaded
from bot.platforms.telegram.errors import delivery_errors
from bot.platforms.telegram.identities import author_of, room_of

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)


def content_of(message: Message, bot_name: str) -> Typed | Said | Uploaded | None:
    """None for another bot's command, and for stickers, service messages and the like."""
    text = message.text or message.caption or ""
    command = _COMMAND.match(text)
    if command and command["bot"]:
        if command["bot"].lower() != bot_name.lower():
            return None
        text = f"/{command['name']}{command['rest']}"
    if message.photo:
        photo = max(message.photo, key=lambda size: size.width * size.height)
        read = partial(_download, photo, room_of(message))
        return Uploaded("photo.jpg", photo.file_size or 0, True, read, text)
    if document := message.document:
        is_picture = (document.mime_type or "").startswith("image/")
        read = partial(_download, document, room_of(message))
        name = document.file_name or "file"
        return Uploaded(name, document.file_size or 0, is_picture, read, text)
    if message.text is None:
        return None
    if command:
        return Typed(command["name"].lower(), command["rest"].strip())
    return Said(text)


def quote_of(message: Message) -> Quote | None:
    replied = message.reply_to_message
    # Whatever is said in a topic is a reply to the topic's opening, unless to something else.
    if replied is None or replied.forum_topic_created:
        return None
    author = author_of(replied)
    return Quote(author, replied.text or replied.caption or "") if author else None


async def _download(attachment: PhotoSize | Document, room: Room) -> bytes:
    if (attachment.file_size or 0) > FileSizeLimit.FILESIZE_DOWNLOAD:
        raise Rejected("the file is over 20 MB")
    with delivery_errors(room):
        file = await attachment.get_file()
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
