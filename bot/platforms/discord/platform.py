"""Discord as the hub sees it."""

import secrets
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Any

import discord
from cachetools import LRUCache, TTLCache

from bot.messages import Outgoing, Room
from bot.platforms.base import (
    CalendarEvent,
    DeliveryError,
    Finding,
    MessageGone,
    MissingCapability,
    Permission,
    Platform,
    Rate,
    Rejected,
    Throttled,
    Unavailable,
    Unreachable,
    UpdateHandler,
)
from bot.platforms.discord.client import DiscordClient, adjust_library
from bot.platforms.discord.connection import GatewayConnection
from bot.platforms.discord.diagnosis import (
    examine,
    is_shut_out,
    lacking_in,
    lacks_permissions,
    permissions_in,
)
from bot.platforms.discord.errors import GloballyThrottled, delivering
from bot.platforms.discord.markup import (
    ELLIPSIS,
    PLATFORM,
    for_editing,
    for_sending,
    render,
    shorten,
)

# Discord allows 50 a second, and opening a DM takes a request that the hub does not count.
OVERALL_RATE = Rate(45, 1)
ROOM_RATE = Rate(5, 5)
REMEMBERED_ROOMS = 10_000
NONCE_SECONDS = 300  # Discord remembers one for a few minutes
MAX_TITLE = 100
MAX_EVENT_DESCRIPTION = 1000

_THINKING_FACE = "\N{THINKING FACE}"


class DiscordPlatform(Platform):
    """`rates=False` lifts the rate limits, for tests and benchmarks."""

    name = PLATFORM
    counts_down = True

    def __init__(self, token: str, *, rates: bool = True) -> None:
        adjust_library()
        self._token = token.strip()
        self._rates = rates
        self._connection = GatewayConnection(self._token)
        # The library remembers only 128, and Discord limits how fast DMs are opened.
        self._dm_channels = LRUCache[Room, int](REMEMBERED_ROOMS)
        # The nonces of sends that got no answer, and so may have arrived.
        self._doubtful: TTLCache[object, int] = TTLCache(REMEMBERED_ROOMS, NONCE_SECONDS)
        self._throttled_until = 0.0

    @property
    def client(self) -> DiscordClient:
        """The one that `run` starts. Another takes its place after a failed connection."""
        return self._connection.client

    @property
    def overall_rates(self) -> Sequence[Rate]:
        return (OVERALL_RATE,) if self._rates else ()

    @property
    def connected(self) -> bool:
        return self._connection.connected

    def room_rates(self, room: Room) -> Sequence[Rate]:
        return (ROOM_RATE,) if self._rates else ()

    async def run(self, hub: UpdateHandler) -> None:
        await self._connection.run(hub)

    async def send(self, room: Room, message: Outgoing) -> str:
        # Discord posts only one of the messages that share a nonce.
        # A retry may have lost its file, and its countdown has other words but the same markup.
        key = room, render(message.text), message.buttons
        nonce = self._doubtful.get(key) or secrets.randbits(63)
        try:
            async with self._reaching(room, message) as channel:
                sent = await channel.send(nonce=nonce, **for_sending(message))
        except Unavailable:
            self._doubtful[key] = nonce
            raise
        except MessageGone as error:  # an archived thread that the bot may not reopen
            raise Unreachable(str(error)) from None
        self._doubtful.pop(key, None)
        return str(sent.id)

    async def edit(self, room: Room, name: str, message: Outgoing) -> str:
        async with self._reaching(room, message) as channel:
            await channel.get_partial_message(int(name)).edit(**for_editing(message))
        return name

    async def delete(self, room: Room, name: str) -> None:
        async with self._reaching(room) as channel:
            await channel.get_partial_message(int(name)).delete()

    async def remove_file(self, room: Room, name: str, message: Outgoing) -> str:
        bare = for_editing(Outgoing(message.text, message.buttons))
        async with self._reaching(room) as channel:
            await channel.get_partial_message(int(name)).edit(attachments=[], **bare)
        return name

    async def open_thread(self, room: Room, title: str) -> Room | None:
        channel = self._channel_of(room)
        # Threads do not nest, and one beside a private thread would show its table to everybody.
        if room.thread or not isinstance(channel, discord.TextChannel):
            return None
        granted = channel.permissions_for(channel.guild.me)
        if granted.create_public_threads and granted.send_messages_in_threads:
            with suppress(DeliveryError):
                async with self._requesting():
                    thread = await channel.create_thread(
                        name=_title(title), type=discord.ChannelType.public_thread
                    )
                return Room(PLATFORM, room.chat, str(thread.id))
        return None

    async def put_event(self, room: Room, event: CalendarEvent, name: str = "") -> str:
        if not (channel := self._event_channel(room)):
            return ""
        fields: dict[str, Any] = {
            "name": _title(event.title),
            "description": shorten(event.description, MAX_EVENT_DESCRIPTION),
            "scheduled_start_time": datetime.fromtimestamp(event.starts_at, UTC).isoformat(),
            "scheduled_end_time": datetime.fromtimestamp(event.ends_at, UTC).isoformat(),
            "entity_type": discord.EntityType.external.value,  # the others are for voice
            "entity_metadata": {"location": _title(f"#{channel.name}")},
            "privacy_level": discord.PrivacyLevel.guild_only.value,
        }
        http, guild = self.client.http, channel.guild.id
        if name:
            with suppress(Unreachable, Rejected):  # somebody deleted it, or it is over
                async with self._requesting():
                    await http.edit_scheduled_event(guild, int(name), **fields)
                return name
        with suppress(Unreachable, Rejected):
            async with self._requesting():
                return str((await http.create_guild_scheduled_event(guild, **fields))["id"])
        return ""

    async def cancel_event(self, room: Room, name: str) -> None:
        if name and (channel := self._event_channel(room)):
            with suppress(Unreachable, Rejected):
                async with self._requesting():
                    await self.client.http.delete_scheduled_event(channel.guild.id, int(name))

    async def react(self, room: Room, name: str) -> None:
        try:
            async with self._reaching(room) as channel:
                await channel.get_partial_message(int(name)).add_reaction(_THINKING_FACE)
        except Unreachable as error:  # a room that forbids reactions can still be played in
            raise Rejected(str(error)) from None

    async def handicaps(self, room: Room) -> Sequence[MissingCapability]:
        if room.private:
            return ()
        found = []
        if not self._connection.reads_messages:
            found.append(MissingCapability.NO_MESSAGE_CONTENT)
        if lacks_permissions(self.client, room):
            found.append(MissingCapability.MISSING_PERMISSIONS)
        elif await is_shut_out(self.client, room):
            found.append(MissingCapability.NOT_IN_THREAD)
        return found

    async def lacking_permissions(self, room: Room) -> Sequence[Permission]:
        return lacking_in(self.client, room)

    async def check(self) -> Sequence[Finding]:
        return await examine(self._token)

    def _channel_of(self, room: Room) -> discord.abc.GuildChannel | None:
        channel = None if room.private else self.client.get_channel(int(room.chat))
        return channel if isinstance(channel, discord.abc.GuildChannel) else None

    def _event_channel(self, room: Room) -> discord.abc.GuildChannel | None:
        """None unless the bot may list events in its server."""
        channel = self._channel_of(room)
        if not (channel or room.private or self.client.is_ready()):
            raise Unavailable("not connected to Discord")
        return channel if channel and channel.guild.me.guild_permissions.create_events else None

    @asynccontextmanager
    async def _requesting(self) -> AsyncIterator[None]:
        if self.client.user is None:
            raise Unavailable("not connected to Discord")
        if (wait := self._throttled_until - time.monotonic()) > 0:
            raise Throttled(wait)
        try:
            async with delivering():
                yield
        except GloballyThrottled as error:
            self._throttled_until = time.monotonic() + error.retry_after
            raise

    @asynccontextmanager
    async def _reaching(
        self, room: Room, message: Outgoing | None = None
    ) -> AsyncIterator[discord.PartialMessageable]:
        client = self.client
        try:
            async with self._requesting():
                yield client.get_partial_messageable(await self._channel_id(client, room))
        except Unreachable as error:
            if message and message.file and not room.private:
                granted = permissions_in(client, room)
                if granted.view_channel and not granted.attach_files:  # words may still go
                    raise Rejected(str(error)) from None
            raise

    async def _channel_id(self, client: DiscordClient, room: Room) -> int:
        if not room.private:
            return int(room.thread or room.chat)
        if room not in self._dm_channels:
            self._dm_channels[room] = (await client.create_dm(discord.Object(int(room.chat)))).id
        return self._dm_channels[room]


def _title(text: str) -> str:
    return shorten(text.strip(), MAX_TITLE) or ELLIPSIS
