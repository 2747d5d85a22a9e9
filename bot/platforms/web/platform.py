"""A page shows how its table stands, so only answers travel to it as messages."""

import asyncio
from base64 import b64encode
from collections.abc import Callable, Sequence
from mimetypes import guess_type
from typing import Any

from bot.messages import WEB, Outgoing, Room
from bot.platforms.base import (
    Finding,
    Incoming,
    MissingCapability,
    Platform,
    Rate,
    Responder,
    UpdateHandler,
)


def message_json(message: Outgoing) -> dict[str, Any]:
    shown: dict[str, Any] = {"text": message.text, "buttons": message.buttons}
    if file := message.file:
        kind = guess_type(file.name)[0] or "application/octet-stream"
        address = f"data:{kind};base64,{b64encode(file.data).decode()}"
        shown["file"] = {"name": file.name, "kind": file.kind, "alt": file.alt, "url": address}
    return shown


class PageResponder(Responder):
    def __init__(self, show: Callable[[Outgoing], None]) -> None:
        self._show = show
        self.ok = True

    async def answer(self, message: Outgoing) -> bool:
        self._show(message)
        return True

    def refused(self) -> None:
        self.ok = False


class WebPlatform(Platform):
    name = WEB
    counts_down = True
    connected = True
    overall_rates: Sequence[Rate] = ()

    def __init__(self) -> None:
        self._running = asyncio.Event()
        self._hub: UpdateHandler

    async def submit(self, incoming: Incoming) -> None:
        """For a game's own socket, whose actions take the same way as a page's."""
        await self._running.wait()
        await self._hub.handle(incoming)

    def room_rates(self, room: Room) -> Sequence[Rate]:
        return ()

    async def run(self, hub: UpdateHandler) -> None:
        self._hub = hub
        self._running.set()
        hub.online(self.name)
        hub.caught_up(self.name)
        await asyncio.Future()

    async def send(self, room: Room, message: Outgoing) -> str:
        """All that it says, a guest's secret too, is on the page already."""
        return ""

    async def edit(self, room: Room, name: str, message: Outgoing) -> str:
        return name

    async def react(self, room: Room, name: str) -> None:
        pass

    async def handicaps(self, room: Room) -> Sequence[MissingCapability]:
        return ()

    async def check(self) -> Sequence[Finding]:
        return ()
