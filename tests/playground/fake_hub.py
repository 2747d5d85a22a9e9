"""A hub that records what comes in and does what a test tells it to."""

import asyncio
import io
from contextlib import asynccontextmanager, suppress

from PIL import Image

from bot.messages import Outgoing, Span
from bot.platforms.base import CommandInfo, OptionInfo, Suggestion
from tests.support.playground_chat import wait_until_serving


def note(text, **parts):
    return Outgoing((Span(text),), **parts)


def png(colour="red"):
    output = io.BytesIO()
    Image.new("RGB", (300, 200), colour).save(output, "PNG")
    return output.getvalue()


class FakeHub:
    commands = (
        CommandInfo("rack", {"en": "My tiles", "sk": "Moje písmená"}, ()),
        CommandInfo(
            "language", {"en": "Language"}, (OptionInfo("code", {"en": "Which"}, False, True),)
        ),
    )

    def __init__(self):
        self.events = []
        self.received = []
        self._unread = asyncio.Queue()

    async def handle(self, incoming):
        self.received.append(incoming)
        self._unread.put_nowait(incoming)

    async def next(self):
        return await asyncio.wait_for(self._unread.get(), 10)

    async def suggest(self, command, typed, room, sender):
        codes = [code for code in ("en", "sk", "pl") if code.startswith(typed)]
        return [Suggestion(f"{command} {code} for {sender.name}", code) for code in codes]

    def game_titles(self, language):
        return {"kriskros": "Kris Kros"}

    async def language_of(self, room):
        return self.language

    async def present_secret(self, person):
        return (Span("your rack"),)

    async def show_again(self, rooms):
        pass

    def online(self, platform):
        self.events.append(("online", platform))

    def caught_up(self, platform):
        self.events.append(("caught_up", platform))

    async def idle(self):
        """Nothing happens here but what a test awaits."""

    @asynccontextmanager
    async def host(self, playground):
        self.language = playground._language
        task = asyncio.create_task(playground.run(self))
        try:
            await wait_until_serving(playground)
            yield self
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
