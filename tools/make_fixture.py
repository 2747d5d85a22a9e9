"""Writes a database that every later version must open: `python -m tools.make_fixture`.

It plays the real bot over the simulated Telegram into every stage and phase. Each table's title
names its scene. Run it once for each new format, and keep the older files as they are.
"""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.tables import play
from games.core import Timeout
from games.kalambury.deck import Category
from games.kalambury.state import Phase
from games.kalambury.track import Effect, Square
from storage.backups import back_up
from storage.schema import migrations
from tests.faults.clock import VirtualClock
from tests.faults.rigs import canvas, running_on
from tests.support import scenes
from tests.support.hosting import Host
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import Page, TelegramServer
from tests.web.fake_game import line

FOLDER = Path(__file__).parents[1] / "tests" / "storage" / "fixtures"
DECK = "otter badger walrus heron beaver lizard moose parrot donkey turtle squirrel hedgehog"
MOVE = "/play h8 across noha"


class Scenes:
    """The same four people, in a new group for each scene."""

    def __init__(self, server: TelegramServer, host: Host) -> None:
        self._server = server
        self._host = host
        self._users = {name: server.user(name) for name in scenes.FOUR}

    async def play_all(self) -> None:
        await self._lobbies()
        await self._kriskros()
        await self._kalambury()
        await self._leave_unsent()

    def _chat(self, title: str) -> TelegramChat:
        chat = TelegramChat(self._server, self._host.idle, group=self._server.group(title))
        chat._users = self._users
        return chat

    @asynccontextmanager
    async def _scene(self, title: str) -> AsyncIterator[TelegramChat]:
        """It takes no time of the games, so the earlier scenes stay as they are."""
        began = time.time()
        yield self._chat(title)
        self._host.services.timeline.skip_since(began)

    async def _lobbies(self) -> None:
        async with self._scene("kriskros lobby") as chat:
            await chat.say("Ala", "/language sk")
            await scenes.seat(chat, "/kriskros min_length=3", ["Ala", "Bob"])
            await chat.say("Ala", "/words allow zumba")
        async with self._scene("kalambury lobby") as chat:
            await chat.upload("Ala", "animals.txt", "\n".join(DECK.split()).encode(), dm=True)
            await chat.say("Ala", "/deck language animals en", dm=True)
            await scenes.seat(chat, "/kalambury deck=animals", scenes.FOUR)
        async with self._scene("kriskros linked") as chat:
            guest = self._chat("guests")
            await chat.say("Ala", "/kriskros")
            await chat.say("Ala", "/link")
            await guest.say("Bob", scenes.last(chat.room(), "/link ").code[0])
            await scenes.press(chat, "Ala", "Allow")
            await guest.say("Bob", "/join")
            await chat.say("Ala", "/begin")

    async def _kriskros(self) -> None:
        host = self._host
        for title, settings, script in [
            ("playing", "", [("Ala", MOVE), ("Bob", "/play a1 across slno")]),
            ("paused", "", [("Ala", MOVE), ("Ala", "/pause")]),
            ("voting", "", [("Ala", "/play h8 across nhoa"), ("Ala", "/insist")]),
            ("closing", "words=challenge", [("Ala", "/play h8 across nohavice")]),
            ("ended", "", [("Ala", "/play h8 across nohavice")]),
        ]:
            async with self._scene(f"kriskros {title}") as chat:
                await scenes.kriskros(chat, host, settings)
                if title in ("closing", "ended"):
                    await host.rig(bag="")
                for player, text in script:
                    await chat.say(player, text)
        async with self._scene("kriskros computer") as chat:
            await chat.say("Ala", "/computer easy")
            await chat.say("Ala", "/begin")

    async def _kalambury(self) -> None:
        async with self._turn("readying"):
            pass
        async with self._turn("choosing") as chat:
            await self._host.rig(track=(Square(Effect.FREE_CHOICE),) * 32)
            await chat.say("Ala", "/skip")
        async with self._turn("claiming", may_claim=True):
            track = (Square(Effect.PENALTY), *[Square(category=Category.PERSON)] * 31)
            teams = [replace(team, square=0) for team in (await self._host.state()).teams]
            await self._host.rig(track=track, teams=tuple(teams), phase=Phase.CLAIMING)
        async with self._turn("drawing") as chat, canvas(self._host) as drawer:
            await drawer.draw(line((100, 100), (900, 900)), line((900, 100), (100, 900)))
            await asyncio.sleep(1)
            await chat.upload("Ala", "bear.png", scenes.sketch())
            await chat.say("Cyril", "penguin")
        async with self._turn("paused") as chat:
            await chat.say("Ala", "/ready")
            await chat.say("Ala", "/pause")
        async with self._turn("time-up") as chat:
            await self._miss(chat)
            async with self._host.services.runner.change((await self._host.table()).id) as step:
                await play.act(step, Timeout(step.table.clock.key))
        async with self._turn("closing", "tokens=1") as chat:
            await self._miss(chat)
            await chat.say("Ala", "/accept")
        async with self._turn("ended", "tokens=1") as chat:
            await chat.say("Ala", "/ready")
            await chat.say("Cyril", scenes.PHRASE.text)

    @asynccontextmanager
    async def _turn(
        self, title: str, settings: str = "", **turn: bool
    ) -> AsyncIterator[TelegramChat]:
        async with self._scene(f"kalambury {title}") as chat:
            await scenes.kalambury(chat, self._host, f"deck=animals {settings}", **turn)
            yield chat

    async def _miss(self, chat: TelegramChat) -> None:
        await chat.say("Ala", "/ready")
        await chat.say("Cyril", "penguin")

    async def _leave_unsent(self) -> None:
        async with self._scene("kriskros unsent") as chat:
            await scenes.kriskros(chat, self._host)
            for method in ("sendMessage", "sendPhoto"):
                self._server.fail(method, *[Page(502)] * 20)
            self._server.say(chat.group, chat.user("Ala"), MOVE)
            await asyncio.sleep(1)


async def write(target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patches:
        VirtualClock(patches)
        host = Host(Path(folder), web={"port": 0})
        async with TelegramServer() as server, running_on(server, host):
            await Scenes(server, host).play_all()
        await back_up(host.config.database, target)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    asyncio.run(write(FOLDER / f"format-{len(migrations())}.sqlite3"))
