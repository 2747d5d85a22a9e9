"""Writes a database that every later version must open: `python -m tools.make_fixture`.

It plays the real bot over the simulated Telegram into every stage and phase, and fills every table
of the database. Each scene has a group with its name. Run it once for each new format, and keep the
older files as they are.
"""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.messages import Room
from bot.tables import play
from games.core import Timeout
from games.kalambury.deck import Category
from games.kalambury.state import Phase
from games.kalambury.track import Effect, Square
from storage.backups import back_up
from storage.schema import migrations
from tests.faults.clock import VirtualClock
from tests.faults.rigs import canvas, running_on
from tests.support import scenes, tournaments
from tests.support.formats import FOLDER, PEOPLE, scene_chat
from tests.support.hosting import Host
from tests.support.moderating import make_admin
from tests.support.pages import invitation, page_opener, public_host
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import Page, TelegramServer
from tests.web.fake_game import line

WRITTEN_AT = datetime(2027, 1, 5, 12, tzinfo=UTC)  # far from a midnight and from the next night
DECK = "otter badger walrus heron beaver lizard moose parrot donkey turtle squirrel hedgehog"
MOVE = "/play h8 across noha"


class Scenes:
    """The same people, in a new group for each scene."""

    def __init__(self, server: TelegramServer, host: Host, users: dict[str, object]) -> None:
        self._server = server
        self._host = host
        self._users = users

    async def play_all(self, held: AsyncExitStack) -> None:
        """What is `held` keeps work from being finished, until the bot has stopped."""
        await self.play_format_2()  # first, as a night takes time to open
        await self._lobbies()
        await self._kriskros()
        await self._kalambury()
        await self._leave_unfinished(held)

    async def play_format_2(self) -> None:
        await self._nights()
        await self._tables()
        await self._community()
        async with self._scene("tournament") as chat:
            await tournaments.begin(chat, "kriskros robin days", scenes.FOUR)
        async with self._scene("tournament sign-up") as chat:
            await chat.say("Ala", "/tournament kalambury knockout")
            await chat.say("Bob", "/tournament join Owls")

    def _chat(self, title: str) -> TelegramChat:
        return scene_chat(self._server, self._host, self._users, title)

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
            await chat.say("Ala", "/skip")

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

    async def _nights(self) -> None:
        async with self._scene("evening") as chat:
            await chat.say("Ala", "/night zone Warsaw")
            await chat.say("Ala", "/night kriskros in 1 minute")
            await asyncio.sleep(2 * 60)
            await chat.say("Ala", "/night here")
        async with self._scene("night") as chat:
            await chat.say("Ala", "/night zone Warsaw")
            await chat.say("Ala", "/night kalambury friday 20:00 weekly mode=all")
            for player, answer in [("Bob", "yes"), ("Cyril", "maybe"), ("Dana", "no")]:
                await chat.say(player, f"/night {answer}")

    async def _tables(self) -> None:
        host = self._host
        async with self._scene("two tables") as chat:
            await scenes.kriskros(chat, host)
            await chat.say("Cyril", "/kalambury")
        async with self._scene("kriskros slow") as chat:
            await scenes.kriskros(chat, host, "turn_time=24h")
        async with self._scene("kriskros guest") as chat, page_opener() as visit:
            await chat.say("Ala", "/kriskros")
            link, _ = await invitation(chat, "Ala")
            await (await visit(link, name="Gita")).act("join")
            await chat.say("Ala", "/begin")
            await host.rig(seat=1)
        async with self._scene("kalambury all") as chat:
            await scenes.kalambury(chat, host, "mode=all")
            await chat.say("Ala", "/ready")
            await chat.say("Bob", scenes.PHRASE.text, dm=True)

    async def _community(self) -> None:
        async with self._scene("season") as chat:
            await scenes.kriskros(chat, self._host)
            await self._host.rig(bag="")
            await chat.say("Ala", "/play h8 across nohavice")
            await chat.say(make_admin(chat, "Ala"), "/season")
            for _ in range(2):  # it asks
                await scenes.press(chat, "Ala", "Close the season")
        async with self._scene("moderated") as chat:
            await scenes.seat(chat, "/kriskros", ["Ala", "Bob", "Dana"])
            make_admin(chat, "Ala")
            for text in ("/moderators add Bob", "/exclude Dana", "/defaults kalambury mode=all"):
                await chat.say("Ala", text)
        async with self._scene("linked") as chat:
            other = self._chat("linked too")
            await chat.say(make_admin(chat, "Ala"), "/link always")
            await other.say(make_admin(other, "Bob"), chat.room()[-1].code[0])
            await chat.say("Ala", "/link yes")
        async with self._scene("daily") as chat:
            await chat.say(make_admin(chat, "Ala"), "/daily on")
            await chat.say("Eva", "/daily draw")
            await chat.upload("Eva", "drawing.png", scenes.sketch(), dm=True)

    async def _leave_unfinished(self, held: AsyncExitStack) -> None:
        """Messages in the outbox, an update in the inbox, and a tournament's unread result."""
        server, host = self._server, self._host
        async with self._scene("kriskros unhandled") as unhandled:
            await scenes.kriskros(unhandled, host)
        async with self._scene("kriskros unsent") as unsent:
            await scenes.kriskros(unsent, host)
            await held.enter_async_context(host.services.jobs._running)
            server.say(self._chat("tournament").group, self._users["Dana"], "/leave")
            await asyncio.sleep(0.1)
            room = Room("telegram", str(unhandled.group.id))
            await held.enter_async_context(host.app.hub._room_lock(room.key))
            server.say(unhandled.group, self._users["Ala"], "/pass")
            for method in ("sendMessage", "sendPhoto"):
                server.fail(method, *[Page(502)] * 100)
            server.say(unsent.group, self._users["Ala"], MOVE)
            plan = "/night kriskros saturday 19:00 Europe/Warsaw"
            server.say(self._chat("night unsent").group, self._users["Ala"], plan)
            await asyncio.sleep(1)


async def write(target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patches:
        VirtualClock(patches).jump(WRITTEN_AT.timestamp() - time.time())
        host = public_host(Path(folder))
        async with AsyncExitStack() as held, TelegramServer() as server, running_on(server, host):
            users = {name: server.user(name) for name in PEOPLE}
            await Scenes(server, host, users).play_all(held)
        await back_up(host.config.database, target)


if __name__ == "__main__":
    asyncio.run(write(FOLDER / f"format-{len(migrations())}.sqlite3"))
