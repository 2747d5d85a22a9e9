"""A stand-in for the bot, to test the Discord platform alone."""

import asyncio
from contextlib import asynccontextmanager, suppress

from bot.messages import Outgoing, Span
from bot.platforms.base import CommandInfo, OptionInfo


def described(english, polish):
    return {"en": english, "pl": polish, "sk": "Po slovensky"}


COMMANDS = (
    CommandInfo("rack", described("My tiles", "Moje płytki"), ()),
    CommandInfo(
        "play",
        described("Lay a word", "Ułóż słowo"),
        (OptionInfo("move", described("The move", "Ruch"), required=True, suggests=False),),
    ),
    CommandInfo(
        "join",
        described("Take a seat", "Dołącz"),
        (OptionInfo("team", described("The team", "Drużyna"), required=False, suggests=True),),
    ),
)


def saying(text, **parts):
    return Outgoing((Span(text),), **parts)


class FakeHub:
    """Records what it is told, and reacts to updates with `script`."""

    def __init__(self, commands=COMMANDS):
        self.commands = commands
        self.script = None
        self.results = []
        self.updates = []
        self.suggestions = []
        self.asked = []
        self.lost = []
        self.announcements = []
        self._arrivals = asyncio.Queue()

    async def handle(self, incoming):
        self.updates.append(incoming)
        self._arrivals.put_nowait(incoming)
        if self.script:
            self.results.append(await self.script(incoming))

    async def suggest(self, command, typed, room, sender):
        self.asked.append((command, typed, room, sender))
        return self.suggestions

    def online(self, platform):
        self.announcements.append(("online", platform))

    def caught_up(self, platform):
        self.announcements.append(("caught up", platform))

    async def room_lost(self, room):
        self.lost.append(room)

    async def next_update(self):
        return await asyncio.wait_for(self._arrivals.get(), 30)

    async def idle(self):
        """It does nothing outside `handle`."""

    @asynccontextmanager
    async def host(self, platform):
        running = asyncio.create_task(platform.run(self))
        try:
            yield self
        finally:
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running
