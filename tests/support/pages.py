"""A player's page without a browser: its socket, frame by frame."""

import asyncio
import itertools
import json
import random
import socket
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from urllib.parse import urlsplit

import aiohttp

from tests.support.hosting import Host

_ids = itertools.count()


def free_port():
    """Below those that the system hands out, or a connection could take it before it is used."""
    while True:
        port = random.SystemRandom().randrange(10_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def public_host(folder, **sections):
    """A bot whose pages can be reached. Entered with no platform, it is a party."""
    port = free_port()
    return Host(folder, web={"port": port, "public_url": f"http://127.0.0.1:{port}"}, **sections)


async def own_link(chat, player, text="/open"):
    await chat.say(player, text)
    return next(iter(chat.private(player)[-1].links.values()))


async def invitation(chat, player, text="/invite"):
    """The links for guests and for a shared screen."""
    before = len(chat.private(player))
    await chat.say(player, text)
    return tuple((chat.private(player)[before:] or chat.room())[-1].links.values())


@asynccontextmanager
async def page_opener():
    """Yields `await visit(link, **hello)`, which gives a `PageClient`."""
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        AsyncExitStack() as stack,
    ):

        async def visit(link, **hello):
            parts = urlsplit(link)
            base = f"http://{parts.netloc}"
            page = PageClient(await session.ws_connect(f"{base}/play/socket", max_msg_size=0), link)
            stack.push_async_callback(page.close)
            screen = parts.query == "screen" or parts.path == "/tv"
            await page.send("hello", **{"token": parts.fragment, "screen": screen} | hello)
            await page.until(lambda: page.state or page.closed)
            for frame in page.of_type("named"):
                page.link = f"{base}/play/#{frame['token']}"
            return page

        yield visit


class PageClient:
    def __init__(self, connection, link):
        self.connection = connection
        self.link = link
        self.frames = []
        self.state = None
        self.closed = None  # the reason
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @property
    def table(self):
        return self.state["table"]

    @property
    def game(self):
        return self.state["game"]

    @property
    def everything(self):
        """All that it has been sent, as text."""
        return json.dumps(self.frames, ensure_ascii=False)

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    async def send(self, kind, **fields):
        await self.connection.send_json({"type": kind} | fields)

    async def act(self, command, text="", **fields):
        """Gives `ok`, and the `text` of the answers."""
        table = self.table["id"] if self.table else ""
        return await self._request(
            "act", {"table": table, "command": command, "text": text} | fields
        )

    async def ask(self, name, text=""):
        return await self._request("ask", {"name": name, "text": text})

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def close(self):
        await self.connection.close()
        await self._reading

    async def _request(self, kind, fields):
        fields, start = {"id": f"r{next(_ids)}"} | fields, len(self.frames)

        def answers(kind):
            return [
                f for f in self.frames[start:] if (f["type"], f.get("id")) == (kind, fields["id"])
            ]

        await self.send(kind, **fields)
        await self.until(lambda: answers("done") or self.closed)
        assert answers("done"), self.closed
        text = "".join(span[0] for message in answers("message") for span in message["text"])
        return answers("done")[0] | {"text": text, "messages": answers("message")}

    async def _read(self):
        while (message := await self.connection.receive()).type is aiohttp.WSMsgType.TEXT:
            self.frames.append(frame := message.json())
            if frame["type"] == "state":
                self.state = frame
            self._news.set()
        self.closed = message.extra or "dropped"
        self._news.set()
