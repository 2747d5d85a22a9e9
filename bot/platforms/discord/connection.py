"""Keeps a client connected, and replaces it when Discord asks for another kind."""

import asyncio
import logging
import time

import discord

from bot.platforms.base import CannotStart, UpdateHandler
from bot.platforms.discord import commands
from bot.platforms.discord.addresses import PLATFORM
from bot.platforms.discord.client import DiscordClient, LoginsSpent, ShardedClient, ShardingRequired
from bot.platforms.discord.diagnosis import NO_INTENT, WRONG_TOKEN, is_well_formed
from bot.platforms.discord.inbox import Inbox

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 2.0
# At most 720 logins a day, of the 1000 allowed.
LONGEST_RETRY_SECONDS = 120.0
DRAIN_SECONDS = 2.0

_AUTHENTICATION_FAILED = 4004
_SHARDING_REQUIRED = 4011


class GatewayConnection:
    def __init__(self, token: str) -> None:
        self._token = token
        self._kind = DiscordClient
        self._announced = False
        self._retry_seconds = FIRST_RETRY_SECONDS
        self.connected = False
        self.reads_messages = True
        self.client = DiscordClient(message_content=True)

    async def run(self, hub: UpdateHandler) -> None:
        if not is_well_formed(self._token):
            raise CannotStart(WRONG_TOKEN)
        self._announced = False
        while True:
            started = time.monotonic()
            try:
                await self._serve(hub)
            except Exception as error:
                if time.monotonic() - started > LONGEST_RETRY_SECONDS:
                    self._retry_seconds = FIRST_RETRY_SECONDS
                pause = self._recover(error)
            finally:
                self.connected = False
                # A closed client cannot be started again.
                self.client = self._kind(message_content=self.reads_messages)
            await asyncio.sleep(pause)

    async def _serve(self, hub: UpdateHandler) -> None:
        client = self.client
        inbox = Inbox(hub, client)
        inbox.listen()
        commands.declare(client.tree, hub.commands, inbox)
        publishing: asyncio.Task[None] | None = None

        @client.event
        async def on_connect() -> None:
            nonlocal publishing
            publishing = publishing or asyncio.create_task(commands.publish(client.tree))
            self.connected = True
            self._announce(hub)

        @client.event
        async def on_resumed() -> None:
            self.connected = True

        @client.event
        async def on_disconnect() -> None:
            self.connected = False

        async with client:
            try:
                await client.serve(self._token)
            finally:
                if publishing:
                    publishing.cancel()
                await inbox.drain(DRAIN_SECONDS)

    def _announce(self, hub: UpdateHandler) -> None:
        if not self._announced:
            self._announced = True
            log.info("Connected to Discord as %s", self.client.user)
            hub.online(PLATFORM)
            # Discord keeps nothing for a bot that was down.
            hub.caught_up(PLATFORM)

    def _recover(self, error: Exception) -> float:
        """Prepares the next attempt, and returns the seconds to wait before it."""
        close_code = error.code if isinstance(error, discord.ConnectionClosed) else None
        if isinstance(error, discord.LoginFailure) or close_code == _AUTHENTICATION_FAILED:
            raise CannotStart(WRONG_TOKEN) from None
        if isinstance(error, discord.PrivilegedIntentsRequired) and self.reads_messages:
            log.warning(NO_INTENT)
            self.reads_messages = False
            return 0
        needs_shards = isinstance(error, ShardingRequired) or close_code == _SHARDING_REQUIRED
        if needs_shards and self._kind is not ShardedClient:
            self._kind = ShardedClient
            return 0
        pause = self._retry_seconds
        self._retry_seconds = min(2 * pause, LONGEST_RETRY_SECONDS)
        if isinstance(error, LoginsSpent | discord.RateLimited):
            pause = max(pause, error.retry_after)
        log.warning(
            "No connection to Discord (%s); next try in %.0f s", type(error).__name__, pause
        )
        return pause
