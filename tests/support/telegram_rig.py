"""The Telegram platform between the simulated server and a hub that only takes notes."""

import asyncio
import io
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from PIL import Image

from bot.messages import Outgoing, Room, Span
from bot.platforms.telegram import TelegramPlatform


class FakeInbox:
    def __init__(self):
        self.kept = {}

    async def keep(self, platform, updates):
        self.kept |= updates

    async def resume(self, platform, start):
        left = [data for task, data in self.kept.items() if task.cancelled()]
        self.kept = {start(data): data for data in left}

    async def wait(self):
        await asyncio.wait_for(asyncio.gather(*self.kept), 30)


class FakeHub:
    def __init__(self, commands=(), inbox=None):
        self.inbox = inbox or FakeInbox()
        self.commands = commands
        self.received = []
        self.events = []
        self.react = None  # awaited with each update
        self.is_caught_up = asyncio.Event()

    @property
    def contents(self):
        return [incoming.content for incoming in self.received]

    async def handle(self, incoming):
        self.received.append(incoming)
        if self.react:
            await self.react(incoming)
        self.events.append(("handled", incoming.content))

    def online(self, platform):
        self.events.append(("online", platform))

    def caught_up(self, platform):
        self.events.append(("caught up", platform))
        self.is_caught_up.set()

    async def room_moved(self, old, new):
        await asyncio.sleep(0.01)
        self.events.append(("moved", old, new))

    async def room_lost(self, room):
        self.events.append(("lost", room))


@dataclass
class Rig:
    server: object
    hub: FakeHub
    platform: TelegramPlatform
    task: asyncio.Task

    async def settle(self):
        await self.server.until(lambda: not self.server.updates, 30)
        await self.hub.inbox.wait()

    async def last(self):
        await self.settle()
        return self.hub.received[-1]


@asynccontextmanager
async def running(server, hub=None, *, wait=True, platform=None):
    hub = hub or FakeHub()
    platform = platform or TelegramPlatform(server.token, server.url)
    task = asyncio.create_task(platform.run(hub))
    try:
        if wait:
            await asyncio.wait_for(hub.is_caught_up.wait(), 30)
        yield Rig(server, hub, platform, task)
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


def room_of(chat, topic=""):
    return Room("telegram", str(chat.id), str(topic), private=chat.type == "private")


def text(words, **others):
    return Outgoing((Span(words),), **others)


def png(colour="red", size=(40, 40)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def last_post(chat):
    return list(chat.posts.values())[-1]
