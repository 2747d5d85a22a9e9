"""Keeps a client connected, and replaces it when Discord asks for another kind."""

import asyncio
import logging

import discord
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from bot.platforms.base import CannotStart, UpdateHandler
from bot.platforms.discord import commands
from bot.platforms.discord.client import (
    LONGEST_RETRY_SECONDS,
    DiscordClient,
    LoginsSpent,
    ShardedClient,
    ShardingRequired,
)
from bot.platforms.discord.diagnosis import NO_INTENT, WRONG_TOKEN, is_well_formed
from bot.platforms.discord.events import Events
from bot.platforms.discord.markup import PLATFORM
from bot.platforms.network import TOKEN_REFUSALS, failure_of

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 2.0
DRAIN_SECONDS = 2.0

_AUTHENTICATION_FAILED = 4004
_SHARDING_REQUIRED = 4011


class GatewayConnection:
    def __init__(self, token: str) -> None:
        self._token = token
        self._kind = DiscordClient
        self._announced = False
        self._refusals = 0
        self.connected = False
        self.reads_messages = True
        self.client = DiscordClient(message_content=True)

    async def run(self, hub: UpdateHandler) -> None:
        if not is_well_formed(self._token):
            raise CannotStart(WRONG_TOKEN)
        self._announced = False
        try:
            await AsyncRetrying(
                sleep=asyncio.sleep, retry=retry_if_exception_type(Exception), wait=self._recover
            )(self._serve, hub)
        finally:
            self._renew_client()

    async def _serve(self, hub: UpdateHandler) -> None:
        client = self.client
        events = Events(hub, client)
        events.listen()
        publishing: asyncio.Task[None] | None = None

        @client.event
        async def on_connect() -> None:
            nonlocal publishing
            publishing = publishing or asyncio.create_task(commands.publish(client, hub.commands))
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
                self.connected = False
                await events.tasks.wait(DRAIN_SECONDS)

    def _announce(self, hub: UpdateHandler) -> None:
        if not self._announced:
            self._announced = True
            log.info("Connected to Discord as %s", self.client.user)
            hub.online(PLATFORM)
            # Discord keeps nothing for a bot that was down.
            hub.caught_up(PLATFORM)

    def _recover(self, state: RetryCallState) -> float:
        """Prepares the next attempt, and returns the seconds to wait before it."""
        error = failure_of(state)
        close_code = error.code if isinstance(error, discord.ConnectionClosed) else None
        self._refusals = self._refusals + 1 if isinstance(error, discord.LoginFailure) else 0
        if self._refusals >= TOKEN_REFUSALS or close_code == _AUTHENTICATION_FAILED:
            raise CannotStart(WRONG_TOKEN) from None
        needs_shards = isinstance(error, ShardingRequired) or close_code == _SHARDING_REQUIRED
        pause = 0.0
        if isinstance(error, discord.PrivilegedIntentsRequired) and self.reads_messages:
            log.warning(NO_INTENT)
            self.reads_messages = False
        elif needs_shards and self._kind is not ShardedClient:
            self._kind = ShardedClient
        else:
            asked = error.retry_after if isinstance(error, LoginsSpent | discord.RateLimited) else 0
            pause = max(asked, wait_exponential(FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS)(state))
            log.warning(
                "No connection to Discord (%s); next try in %.0f s", type(error).__name__, pause
            )
        self._renew_client()
        return pause

    def _renew_client(self) -> None:
        """A closed client cannot be started again."""
        self.client = self._kind(message_content=self.reads_messages)
