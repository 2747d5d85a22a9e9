"""The discord.py client: small caches, and no login that Discord would refuse or punish."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord.backoff import ExponentialBackoff

from bot.platforms.discord.errors import retry_stopper
from bot.platforms.network import connector

# Discord resets the token of a bot that passes its daily cap on gateway logins.
SPARE_LOGINS = 20
# The library raises rather than wait for a route longer than this, the least that it accepts.
LONGEST_LIBRARY_WAIT = 30.0
LONGEST_RETRY_SECONDS = 60.0


class ShardingRequired(Exception):
    """The bot is in too many servers for one connection."""


class LoginsSpent(Exception):
    def __init__(self, retry_after: float) -> None:
        super().__init__("the day's gateway logins are nearly spent")
        self.retry_after = retry_after


def may_read_messages(application: discord.AppInfo) -> bool:
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


class _ShortBackoff(ExponentialBackoff[Any]):
    """The library's own grows to 17 minutes, and a success does not reset it."""

    def delay(self) -> Any:
        return super().delay() % LONGEST_RETRY_SECONDS  # a remainder stays random


def adjust_library() -> None:
    """For what it has no setting."""
    for module in (discord.client, discord.shard):
        vars(module)["ExponentialBackoff"] = _ShortBackoff
    # Its debug log holds whole messages, racks among them, and it warns of unused voice parts.
    logging.getLogger("discord").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class DiscordClient(discord.Client):
    def __init__(self, *, message_content: bool) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            max_ratelimit_timeout=LONGEST_LIBRARY_WAIT,
            http_trace=retry_stopper(),
        )
        self._endings: asyncio.Queue[BaseException] = asyncio.Queue()

    async def login(self, token: str) -> None:
        self.http.connector = connector(limit=0)  # it needs the running loop
        await super().login(token)

    async def serve(self, token: str) -> None:
        """Runs until it is cancelled or raises what ended the connection."""
        # In a task of its own, because the library swallows a cancellation in places.
        connection = asyncio.create_task(self._stay_connected(token))
        try:
            raise await self._endings.get()
        finally:
            connection.cancel()

    async def _stay_connected(self, token: str) -> None:
        try:
            await self.start(token)
        except Exception as error:
            self._endings.put_nowait(error)
        else:
            self._endings.put_nowait(ConnectionError("the gateway was closed"))

    async def connect(self, *, reconnect: bool = True) -> None:
        # A simulator that stands in for the gateway has made the client ready by now.
        if self.application is not None and not self.is_ready():
            if self.intents.message_content and not may_read_messages(self.application):
                raise discord.PrivilegedIntentsRequired(None)
            await self._ask_for_login()
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if initial:
            return
        try:
            await self._ask_for_login()
        except (LoginsSpent, ShardingRequired) as error:
            # The library would try again if this were raised, so wait for `serve` to end it.
            self._endings.put_nowait(error)
            await asyncio.Future()

    async def _ask_for_login(self) -> None:
        """Discord's own count also covers earlier runs of a bot that keeps crashing."""
        with suppress(discord.GatewayNotFound):
            shards, _, logins = await self.http.get_bot_gateway()
            if logins["remaining"] <= SPARE_LOGINS:
                raise LoginsSpent(logins["reset_after"] / 1000)
            if shards > 1 and not isinstance(self, discord.AutoShardedClient):
                raise ShardingRequired


class ShardedClient(DiscordClient, discord.AutoShardedClient):
    """Opens as many connections as Discord recommends."""
