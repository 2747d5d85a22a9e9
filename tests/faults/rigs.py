"""The whole bot on either loopback server, with the same faults to be had on both."""

import asyncio
import math
from contextlib import asynccontextmanager

import aiohttp

from bot.kalambury.links import sign
from bot.platforms.telegram import TelegramPlatform
from bot.web.server import serve
from tests.support import discord_wire_chat, telegram_chat
from tests.support.telegram_methods import BLOCKED, CHAT_NOT_FOUND, too_many_requests
from tests.support.telegram_server import Delay, Page
from tests.support.telegram_world import BOT
from tests.web.fake_game import Client

_TELEGRAM_SENDS = ("sendMessage", "sendPhoto")


class TelegramFaults:
    def __init__(self, chat):
        self.chat = chat
        self._server = chat.server

    def throttle(self, seconds):
        self._server.fail("sendPhoto", too_many_requests(seconds))

    def break_down(self, times):
        self._server.fail("sendPhoto", *[Page(502)] * times)

    def hang(self):
        self._server.fail("sendPhoto", Delay(10**6))

    async def drop_connection(self):
        await self._server.stop()
        await asyncio.sleep(3)
        await self._server.start()

    def forbid(self):
        self.chat.group.denied.add("can_send_messages")

    def allow(self):
        self.chat.group.denied.clear()

    async def delete_room(self):
        self._server.set_bot_status(self.chat.group, BOT, "kicked")

    def delete(self, message):
        del self.chat.group.posts[message.handle[0].id]

    def refuse_dms(self, player, status):
        dm = self._server.dm(self.chat.user(player))
        dm.refusal = {400: CHAT_NOT_FOUND, 403: BLOCKED}[status]

    def attempts(self):
        """Requests to post in the room, whatever came of them."""
        sent = [each for method in _TELEGRAM_SENDS for each in self._server.sent(method)]
        return sum(each["chat_id"] == self.chat.group.id for each in sent)


class DiscordFaults:
    def __init__(self, chat):
        self.chat = chat
        self._server = chat.server
        self._path = f"/channels/{chat.server.channel['id']}/messages"

    def throttle(self, seconds):
        self._server.fail("POST", self._path, 429, {"retry_after": seconds, "global": False})

    def break_down(self, times):
        self._server.fail("POST", self._path, 502, times=times)

    def hang(self):
        answered = asyncio.Event()
        asyncio.get_running_loop().call_later(100, answered.set)
        self._server.fail("POST", self._path, 504, after_effect=True, until=answered)

    async def drop_connection(self):
        await self._server.gateway.drop()

    def forbid(self):
        self._server.fail("POST", self._path, 403, {"code": 50013}, times=math.inf)

    def allow(self):
        self._server._faults.clear()

    async def delete_room(self):
        channel = self._server.channels.pop(self._server.channel["id"])
        await self._server.gateway.emit("CHANNEL_DELETE", channel)

    def delete(self, message):
        del self._server.messages[message.handle]

    def refuse_dms(self, player, status):
        dm = self._server.dms[self.chat.user(player)["id"]]
        path = f"/channels/{dm['id']}/messages"
        self._server.fail("POST", path, status, {"code": 50007}, times=math.inf)

    def attempts(self):
        return len(self._server.sent("POST", self._path))


RIGS = {
    "telegram": (telegram_chat.open_chat, TelegramFaults),
    "discord": (discord_wire_chat.open_chat, DiscordFaults),
}


@asynccontextmanager
async def running_on(server, host):
    """One run of the bot on a Telegram server that outlives it, once it has caught up."""
    async with host(TelegramPlatform(server.token, server.url, rates=server.rates)):
        await host.app.hub.ready["telegram"].wait()
        await asyncio.sleep(0.01)
        yield


@asynccontextmanager
async def canvas(host):
    """The page of the latest table's drawer."""
    table = await host.table()
    async with (
        serve("127.0.0.1", 0, host.site.mount) as port,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session,
        session.ws_connect("/canvas/socket") as socket,
    ):
        drawer = Client(socket)
        await drawer.send("hello", secret=sign(table, str(table.match.state.turn.number)))
        await drawer.expect("picture")
        pongs = asyncio.create_task(_answer_pings(socket))
        yield drawer
        pongs.cancel()


async def _answer_pings(socket):
    async for _ in socket:
        pass


async def seconds_left(host):
    return (await host.table()).clock.deadline - host.services.timeline.now()


def texts(messages):
    return "\n".join(message.text for message in messages)
