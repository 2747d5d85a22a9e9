"""A loopback Discord that times a bot's answers, as `rig.Telegram` does."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from benchmarks.rig import PATIENCE_SECONDS, REST_SECONDS, Line, User, process
from tests.support.discord_reading import as_slash_command
from tests.support.discord_server import API, DiscordServer
from tests.support.telegram_world import Conversation

_READY_SECONDS = 2.5  # discord.py waits two for further servers


class Discord:
    platform = "discord"

    def __init__(self, server: DiscordServer) -> None:
        self._server = server

    def group(self) -> Conversation:
        """Before the bot starts."""
        return Conversation(int(self._server.add_channel()["id"]), "channel")

    def user(self, name: str) -> User:
        user: User = self._server.add_user(name)
        return user | {"first_name": name}

    async def ask(self, line: Line) -> float:
        """Milliseconds from a slash command to its answer in the channel."""
        server, channel = self._server, str(line.chat.id)

        def is_answered() -> bool:
            here = (each for each in server.messages.values() if each["channel_id"] == channel)
            return any(line.answer in message["content"] for message in here)

        command: Any = as_slash_command(line.text, server.commands)
        start = time.perf_counter()
        await server.slash(server.channels[channel], line.user, *command)
        await asyncio.wait_for(server.until(is_answered), PATIENCE_SECONDS)
        taken = time.perf_counter() - start
        await asyncio.sleep(REST_SECONDS)
        server.requests.clear()
        return taken * 1000

    @asynccontextmanager
    async def started(self, module: str, database: Path) -> AsyncIterator[None]:
        server = self._server
        arguments = ("benchmarks.on_discord", server.root + API, server.gateway_url, module)
        async with process(arguments, database, {"GAMENIGHT_DISCORD_TOKEN": server.token}):
            await server.until(lambda: server.commands)
            await asyncio.sleep(_READY_SECONDS)
            yield
