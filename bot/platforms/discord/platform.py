"""Discord as the hub sees it."""

import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

import discord

from bot.messages import Outgoing, Room
from bot.platforms.base import (
    Finding,
    MessageGone,
    MissingCapability,
    Rate,
    Rejected,
    Unavailable,
    Unreachable,
    UpdateHandler,
)
from bot.platforms.discord.addresses import PLATFORM
from bot.platforms.discord.client import DiscordClient, quieten_library
from bot.platforms.discord.connection import GatewayConnection
from bot.platforms.discord.diagnosis import examine, lacks_permissions
from bot.platforms.discord.errors import delivering
from bot.platforms.discord.parts import for_editing, for_sending

# Discord allows 50 a second, and opening a DM takes a request that the hub does not count.
OVERALL_RATE = Rate(45, 1)
ROOM_RATE = Rate(5, 5)
REMEMBERED_ROOMS = 10_000

_THINKING_FACE = "\N{THINKING FACE}"

_Value = TypeVar("_Value")


class DiscordPlatform:
    """`rates=False` lifts the rate limits, for tests and benchmarks."""

    name = PLATFORM
    counts_down = True

    def __init__(self, token: str, *, rates: bool = True) -> None:
        quieten_library()
        self._token = token.strip()
        self._rates = rates
        self._connection = GatewayConnection(self._token)
        # The library remembers only 128, and Discord limits how fast DMs are opened.
        self._dm_channels: OrderedDict[Room, int] = OrderedDict()
        # A send that got no answer may have arrived: the message's hash and its nonce.
        self._doubtful: OrderedDict[Room, tuple[int, int]] = OrderedDict()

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
        doubted, nonce = self._doubtful.get(room, (None, 0))
        if doubted != hash(message):
            nonce = secrets.randbits(63)
        try:
            async with self._reaching(room) as channel:
                sent = await channel.send(nonce=nonce, **for_sending(message))
        except Unavailable:
            _remember(self._doubtful, room, (hash(message), nonce))
            raise
        except MessageGone as error:  # an archived thread that the bot may not reopen
            raise Unreachable(str(error)) from None
        self._doubtful.pop(room, None)
        return str(sent.id)

    async def edit(self, room: Room, name: str, message: Outgoing) -> str:
        async with self._reaching(room) as channel:
            await channel.get_partial_message(int(name)).edit(**for_editing(message))
        return name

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
        return found

    async def check(self) -> Sequence[Finding]:
        return await examine(self._token)

    @asynccontextmanager
    async def _reaching(self, room: Room) -> AsyncIterator[discord.PartialMessageable]:
        client = self.client
        if client.user is None:
            raise Unavailable("not connected to Discord")
        async with delivering():
            yield client.get_partial_messageable(await self._channel_id(client, room))

    async def _channel_id(self, client: DiscordClient, room: Room) -> int:
        if not room.private:
            return int(room.thread or room.chat)
        channel_id = self._dm_channels.get(room)
        if channel_id is None:
            channel_id = (await client.create_dm(discord.Object(int(room.chat)))).id
        _remember(self._dm_channels, room, channel_id)
        return channel_id


def _remember(recent: OrderedDict[Room, _Value], room: Room, value: _Value) -> None:
    recent[room] = value
    recent.move_to_end(room)
    if len(recent) > REMEMBERED_ROOMS:
        recent.popitem(last=False)
