"""Discord's events as calls to the hub."""

import asyncio
import logging
import re
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands

from bot.messages import Person, Room
from bot.platforms.base import (
    DeliveryError,
    Incoming,
    Mention,
    Pressed,
    Quote,
    Responder,
    Said,
    Suggestion,
    Typed,
    UpdateHandler,
    Uploaded,
)
from bot.platforms.discord.errors import delivering
from bot.platforms.discord.markup import PLATFORM, shorten, target_of
from bot.platforms.discord.responders import InteractionResponder, MessageResponder
from bot.tasks import Tasks

log = logging.getLogger(__name__)

SUGGEST_SECONDS = 2.0
GREETS_WITHIN = timedelta(days=1)  # the hub remembers for longer that it has greeted
MAX_CHOICES = 25
MAX_CHOICE = 100

_WRITTEN_BY_PEOPLE = (discord.MessageType.default, discord.MessageType.reply)
_LEADING_MENTION = re.compile(r"\s*<@[!&]?(\d{1,20})>[\s,:]*")
_MENTION = re.compile(r"<@!?(?P<user>\d{1,20})>|<(?:@&|#)\d{1,20}>|@everyone|@here")
_SERVER_EMOJI = re.compile(r"<a?:\w+:\d{1,20}>")


class Events:
    """The library starts a task for each event, in their order.

    No handler waits for anything before it has started the hub's task, which keeps that order.
    """

    def __init__(self, hub: UpdateHandler, client: discord.Client) -> None:
        self._hub = hub
        self._client = client
        self.tasks = Tasks()

    def listen(self) -> None:
        self._client.event(self.on_message)
        self._client.event(self.on_raw_message_edit)
        self._client.event(self.on_interaction)
        self._client.event(self.on_guild_channel_delete)
        self._client.event(self.on_raw_thread_delete)
        self._client.event(self.on_guild_join)
        self._client.event(self.on_guild_available)
        self._client.event(self.on_guild_remove)

    async def on_message(self, message: discord.Message) -> None:
        await self._hear(message, edited=False)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.message.edited_at:  # a link's preview comes as an edit too
            await self._hear(event.message, edited=True)

    async def _hear(self, message: discord.Message, *, edited: bool) -> None:
        if message.author.bot or message.webhook_id or message.type not in _WRITTEN_BY_PEOPLE:
            return
        # Discord's own stamp is on another clock than the deadlines, and it keeps no backlog.
        arrived_at = time.time()
        text, mentions = _read(self._without_address(message), message.mentions)
        contents = _contents(message, text, edited=edited)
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
                id=update_id,
                room=_direct_room(message.author) if in_dm else _guild_room(message.channel),
                sender=_person(message.author),
                content=content,
                sent_at=arrived_at,
                responder=MessageResponder(message),
                message=str(message.id),
                quote=_quote(message),
                room_title=_title(message.channel),
                mentions=mentions,
                edited=edited,
            )
            self.tasks.start(self._hub.handle(incoming))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        typed = " ".join(str(option.get("value", "")) for option in data.get("options", ()))
        match interaction.type:
            case discord.InteractionType.component:
                self._take(interaction, Pressed(target_of(data["custom_id"])), ())
            case discord.InteractionType.application_command:
                text, mentions = _read(
                    typed, _resolved_users(interaction, data.get("resolved", {}))
                )
                self._take(interaction, Typed(data["name"], text), mentions)
            case discord.InteractionType.autocomplete:
                await self._suggest(interaction, data["name"], typed)

    async def _suggest(self, interaction: discord.Interaction, command: str, typed: str) -> None:
        """Autocomplete cannot be deferred, so a late answer gives way to an empty one."""
        found: Sequence[Suggestion] = ()
        with suppress(TimeoutError):
            async with asyncio.timeout(SUGGEST_SECONDS):
                sender = _person(interaction.user)
                found = await self._hub.suggest(command, typed, _room(interaction), sender)
        choices = [
            app_commands.Choice(name=shorten(each.label, MAX_CHOICE), value=each.value)
            for each in found
            if len(each.value) <= MAX_CHOICE
        ]
        with suppress(DeliveryError):  # the next letter asks again
            async with delivering():
                await interaction.response.autocomplete(choices[:MAX_CHOICES])

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Discord does not tell of a server that the bot joined while it was off, as in setup."""
        joined_at = guild.me.joined_at if guild.me else None
        if joined_at and datetime.now(UTC) - joined_at < GREETS_WITHIN:
            await self.on_guild_join(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next((c for c in channels if c.permissions_for(guild.me).send_messages), None)
        if channel:
            incoming = Incoming(
                id=f"{guild.id}:{guild.me.joined_at}",
                room=_guild_room(channel),
                sender=_person(guild.me),  # Discord does not say who added the bot
                content=Typed("start"),
                sent_at=time.time(),
                responder=Responder(),
                anonymous=True,
                room_title=_title(channel),
                bot_added=True,
            )
            self.tasks.start(self._hub.handle(incoming))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.tasks.start(self._hub.room_lost(_guild_room(channel)))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.tasks.start(
            self._hub.room_lost(Room(PLATFORM, str(event.parent_id), str(event.thread_id)))
        )

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for channel in guild.channels:
            await self.on_guild_channel_delete(channel)

    def _take(
        self,
        interaction: discord.Interaction,
        content: Typed | Pressed,
        mentions: Sequence[Mention],
    ) -> None:
        responder = InteractionResponder(interaction)
        incoming = Incoming(
            id=str(interaction.id),
            room=_room(interaction),
            sender=_person(interaction.user),
            content=content,
            sent_at=time.time(),
            responder=responder,
            room_title=_title(interaction.channel),
            mentions=mentions,
        )

        async def handle() -> None:
            try:
                await self._hub.handle(incoming)
            finally:
                await responder.finish()

        self.tasks.start(handle())

    def _without_address(self, message: discord.Message) -> str:
        """People who mean to mention the bot often pick its role, which has the same name."""
        mention = _LEADING_MENTION.match(message.content)
        if mention is None:
            return message.content
        ours = (self._client.user, message.guild.self_role if message.guild else None)
        addressed = any(own and own.id == int(mention[1]) for own in ours)
        return message.content[mention.end() :] if addressed else message.content


def _person(user: discord.abc.User) -> Person:
    return Person(f"{PLATFORM}:{user.id}", user.display_name, user.name)


def _guild_room(channel: discord.abc.Snowflake) -> Room:
    if isinstance(channel, discord.Thread):
        return Room(PLATFORM, str(channel.parent_id), str(channel.id))
    return Room(PLATFORM, str(channel.id))


def _direct_room(user: discord.abc.Snowflake) -> Room:
    return Room(PLATFORM, str(user.id), private=True)


def _room(interaction: discord.Interaction) -> Room:
    if interaction.guild_id is None or interaction.channel is None:
        return _direct_room(interaction.user)
    return _guild_room(interaction.channel)


def _title(channel: object) -> str:
    is_named = isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    return f"#{channel}" if is_named else ""


def _read(content: str, users: Iterable[discord.abc.User]) -> tuple[str, list[Mention]]:
    """A user's mention becomes `@handle`, as on the other platforms, and a server emoji goes."""
    known = {str(user.id): user for user in users}
    mentions = []

    def readable(found: re.Match[str]) -> str:
        if user := known.get(found["user"]):
            mention = Mention(f"@{user.name}", None if user.bot else _person(user))
        else:
            mention = Mention(found[0])
        mentions.append(mention)
        return mention.text

    return _MENTION.sub(readable, _SERVER_EMOJI.sub(" ", content)).strip(), mentions


def _resolved_users(
    interaction: discord.Interaction, resolved: Mapping[str, Any]
) -> list[discord.User]:
    """Those mentioned in a command's text, under their names in this server."""
    members = resolved.get("members", {})
    return [
        discord.User(
            state=interaction.client._connection,
            data=user
            | {"global_name": members.get(key, {}).get("nick") or user.get("global_name")},
        )
        for key, user in resolved.get("users", {}).items()
    ]


def _contents(
    message: discord.Message, text: str, *, edited: bool
) -> Mapping[str, Said | Uploaded]:
    """By the id of each update that the message makes. A forwarded one has no text of its own."""
    if edited:
        return {f"{message.id}:{message.edited_at}": Said(text)} if text else {}
    if message.attachments:
        return {str(each.id): _upload(each, text) for each in message.attachments}
    return {str(message.id): Said(text)} if text else {}


def _quote(message: discord.Message) -> Quote | None:
    quoted = message.reference.resolved if message.reference else None
    if not isinstance(quoted, discord.Message):
        return None
    return Quote(_person(quoted.author), quoted.content, quoted.author.bot)


def _upload(attachment: discord.Attachment, caption: str) -> Uploaded:
    is_picture = (attachment.content_type or "").startswith("image/")
    read = partial(_download, attachment)
    return Uploaded(attachment.filename, attachment.size, is_picture, read, caption)


async def _download(attachment: discord.Attachment) -> bytes:
    async with delivering():
        return await attachment.read()
