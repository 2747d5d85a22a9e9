"""Discord's events as calls to the hub."""

import asyncio
import logging
import re
import time
from collections.abc import Coroutine, Mapping
from functools import partial
from typing import Any, cast

import discord

from bot.messages import Room
from bot.platforms.base import (
    DeliveryError,
    Incoming,
    Pressed,
    Quote,
    Said,
    Suggestion,
    Typed,
    UpdateHandler,
    Uploaded,
)
from bot.platforms.discord.addresses import PLATFORM, direct_room, guild_room, person_of
from bot.platforms.discord.errors import delivering
from bot.platforms.discord.parts import target_of
from bot.platforms.discord.responders import InteractionResponder, MessageResponder

log = logging.getLogger(__name__)

SUGGEST_SECONDS = 2.0

_WRITTEN_BY_PEOPLE = (discord.MessageType.default, discord.MessageType.reply)
_LEADING_MENTION = re.compile(r"\s*<@[!&]?(\d{1,20})>[\s,:]*")
_USER_MENTION = re.compile(r"<@!?(\d{1,20})>")


class Inbox:
    """The library starts a task for each event, in their order.

    No handler waits for anything before it has started the hub's task, which keeps that order.
    """

    def __init__(self, hub: UpdateHandler, client: discord.Client) -> None:
        self._hub = hub
        self._client = client
        self._tasks: set[asyncio.Task[None]] = set()

    def listen(self) -> None:
        self._client.event(self.on_message)
        self._client.event(self.on_interaction)
        self._client.event(self.on_guild_channel_delete)
        self._client.event(self.on_raw_thread_delete)
        self._client.event(self.on_guild_remove)

    async def drain(self, seconds: float) -> None:
        """Lets the updates in hand be finished and answered."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.type not in _WRITTEN_BY_PEOPLE:
            return
        # Discord's own stamp is on another clock than the deadlines, and it keeps no backlog.
        arrived_at = time.time()
        contents = self._contents(message)
        if not contents:
            return
        if isinstance(message.channel, discord.PartialMessageable):
            # Not cached yet, so nothing tells whether it is a thread.
            try:
                async with delivering():
                    channel = await self._client.fetch_channel(message.channel.id)
            except DeliveryError as error:
                log.warning("Dropped a message from an unknown channel: %s", error)
                return
            message.channel = cast("discord.abc.MessageableChannel", channel)
        in_dm = isinstance(message.channel, discord.DMChannel)
        for update_id, content in contents.items():
            incoming = Incoming(
                id=str(update_id),
                room=direct_room(message.author) if in_dm else guild_room(message.channel),
                sender=person_of(message.author),
                content=content,
                sent_at=arrived_at,
                responder=MessageResponder(message),
                message=str(message.id),
                quote=_quote(message),
                room_title=_title(message.channel),
            )
            self._start(self._hub.handle(incoming))

    async def on_command(self, interaction: discord.Interaction) -> None:
        data = _data(interaction)
        text = " ".join(str(option.get("value", "")) for option in data.get("options", ()))
        users = data.get("resolved", {}).get("users", {})
        handles = {int(user_id): user["username"] for user_id, user in users.items()}
        self._take(interaction, Typed(data["name"], _with_handles(text, handles)))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            self._take(interaction, Pressed(target_of(_data(interaction)["custom_id"])))

    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Suggestion]:
        """Autocomplete cannot be deferred, so a late answer gives way to an empty one."""
        command, sender = _data(interaction)["name"], person_of(interaction.user)
        try:
            async with asyncio.timeout(SUGGEST_SECONDS):
                return list(await self._hub.suggest(command, typed, _room(interaction), sender))
        except TimeoutError:
            return []

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._start(self._hub.room_lost(guild_room(channel)))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._start(self._hub.room_lost(Room(PLATFORM, str(event.parent_id), str(event.thread_id))))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for channel in guild.channels:
            await self.on_guild_channel_delete(channel)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _take(self, interaction: discord.Interaction, content: Typed | Pressed) -> None:
        responder = InteractionResponder(interaction)
        incoming = Incoming(
            id=str(interaction.id),
            room=_room(interaction),
            sender=person_of(interaction.user),
            content=content,
            sent_at=time.time(),
            responder=responder,
            room_title=_title(interaction.channel),
        )

        async def handle() -> None:
            try:
                await self._hub.handle(incoming)
            finally:
                await responder.finish()

        self._start(handle())

    def _contents(self, message: discord.Message) -> Mapping[int, Said | Uploaded]:
        """By the id of each update that the message makes."""
        handles = {user.id: user.name for user in message.mentions}
        text = _with_handles(self._without_address(message), handles).strip()
        if message.attachments:
            return {attachment.id: _upload(attachment, text) for attachment in message.attachments}
        return {message.id: Said(text)} if text else {}

    def _without_address(self, message: discord.Message) -> str:
        """People who mean to mention the bot often pick its role, which has the same name."""
        mention = _LEADING_MENTION.match(message.content)
        if mention is None:
            return message.content
        ours = (self._client.user, message.guild.self_role if message.guild else None)
        addressed = any(own and own.id == int(mention[1]) for own in ours)
        return message.content[mention.end() :] if addressed else message.content


def _data(interaction: discord.Interaction) -> Mapping[str, Any]:
    return interaction.data or {}


def _room(interaction: discord.Interaction) -> Room:
    if interaction.guild_id is None or interaction.channel is None:
        return direct_room(interaction.user)
    return guild_room(interaction.channel)


def _title(channel: object) -> str:
    is_named = isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    return f"#{channel}" if is_named else ""


def _with_handles(text: str, handles: Mapping[int, str]) -> str:
    """A mention becomes `@handle`, as on the other platforms."""

    def readable(mention: re.Match[str]) -> str:
        handle = handles.get(int(mention[1]))
        return f"@{handle}" if handle else mention[0]

    return _USER_MENTION.sub(readable, text)


def _quote(message: discord.Message) -> Quote | None:
    quoted = message.reference.resolved if message.reference else None
    if not isinstance(quoted, discord.Message):
        return None
    return Quote(person_of(quoted.author), quoted.content)


def _upload(attachment: discord.Attachment, caption: str) -> Uploaded:
    is_picture = (attachment.content_type or "").startswith("image/")
    read = partial(_download, attachment)
    return Uploaded(attachment.filename, attachment.size, is_picture, read, caption)


async def _download(attachment: discord.Attachment) -> bytes:
    async with delivering():
        return await attachment.read()
