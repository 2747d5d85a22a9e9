"""The playground as the bot sees it."""

import asyncio
import errno
import os
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from aiohttp import web

from bot.messages import Outgoing, Room, Span, private_room
from bot.platforms.base import (
    CannotStart,
    Finding,
    MessageGone,
    MissingCapability,
    Platform,
    Rate,
    RoomGuide,
    Unreachable,
    UpdateHandler,
)
from bot.platforms.playground.api import ROOM, Api
from bot.platforms.playground.guard import add_headers, local_only
from bot.platforms.playground.history import PLATFORM, ChatEntry, ChatHistory
from bot.platforms.playground.page import serve_asset

_HOST = "127.0.0.1"
_SHUTDOWN_SECONDS = 2
_MAX_REQUEST_LINE = 64 * 1024  # an upload's caption travels in its address


class Playground(Platform):
    """Port 0 means any. `mount` adds routes of the players' pages, which set their own headers."""

    name = PLATFORM
    counts_down = True
    connected = True
    overall_rates: Sequence[Rate] = ()

    def __init__(
        self, port: int, language: str, mount: Callable[[web.Application], None] | None = None
    ) -> None:
        self.url = ""  # without a closing slash; known once it runs
        self.history = ChatHistory()
        self._port, self._language, self._mount = port, language, mount

    def room_rates(self, room: Room) -> Sequence[Rate]:
        return ()

    async def run(self, hub: UpdateHandler) -> None:
        app = web.Application(middlewares=[local_only])
        app.on_response_prepare.append(add_headers)
        app.add_routes([web.get("/", serve_asset), web.get("/static/{name}", serve_asset)])
        Api(hub, self.history, self._language).add_to(app)
        if self._mount:
            self._mount(app)
        async with self._serving(app) as self.url:
            print(f"The playground is at {self.url}", flush=True)
            hub.online(self.name)
            if isinstance(hub, RoomGuide):
                await hub.show_again([ROOM, *map(private_room, self.history.players)])
            hub.caught_up(self.name)
            await asyncio.Future()

    async def send(self, room: Room, message: Outgoing) -> str:
        if room == ROOM:
            return self.history.add(message).name
        if not room.private:
            raise Unreachable("the playground has one room")
        # An added player is unknown after a restart until the page is back; their DMs wait.
        player_id = f"{PLATFORM}:{room.chat}"
        player = self.history.players.get(player_id)
        if player and player.dms_closed:
            raise Unreachable("the player has closed their DMs")
        return self.history.add(message, dm=player_id).name

    async def edit(self, room: Room, name: str, message: Outgoing) -> str:
        self.history.edit(self._entry(name), message)
        return name

    async def delete(self, room: Room, name: str) -> None:
        await self.remove_file(room, name, Outgoing((Span("…"),)))

    async def remove_file(self, room: Room, name: str, message: Outgoing) -> str:
        self.history.remove_file(self._entry(name))
        return await self.edit(room, name, message)

    async def react(self, room: Room, name: str) -> None:
        self.history.react(self._entry(name))

    async def handicaps(self, room: Room) -> Sequence[MissingCapability]:
        return ()

    async def check(self) -> Sequence[Finding]:
        try:
            async with self._serving(web.Application()) as url:
                return [Finding(True, f"The playground can start at {url}")]
        except CannotStart as fault:
            return [Finding(False, str(fault))]

    def _entry(self, name: str) -> ChatEntry:
        if name not in self.history.entries:
            raise MessageGone("the playground has forgotten the message")
        return self.history.entries[name]

    @asynccontextmanager
    async def _serving(self, app: web.Application) -> AsyncIterator[str]:
        runner = web.AppRunner(
            app,
            access_log=None,
            shutdown_timeout=_SHUTDOWN_SECONDS,
            max_line_size=_MAX_REQUEST_LINE,
        )
        await runner.setup()
        try:
            await self._listen(runner)
            yield f"http://{_HOST}:{runner.addresses[0][1]}"
        finally:
            await runner.cleanup()

    async def _listen(self, runner: web.AppRunner) -> None:
        try:
            await web.TCPSite(runner, _HOST, self._port).start()
        except OSError as error:
            cause = os.strerror(error.errno or errno.EADDRNOTAVAIL)
            raise CannotStart(
                f"The playground cannot use port {self._port}: {cause}. Stop the program that "
                "has it, or set web.port (GAMENIGHT_WEB_PORT) to another port."
            ) from error
