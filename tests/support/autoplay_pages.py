"""A page that connects again whenever its socket breaks, as bot/web/static/connection.js does."""

import asyncio
import secrets
from contextlib import suppress

import aiohttp

from tests.support.autoplay_bench import PATIENCE_SECONDS
from tests.support.pages import PageClient


class ReconnectingPage:
    """With a `name`, the token is an invitation, and gives way to the guest's own."""

    def __init__(self, bench, token, table_id, name=""):
        self._bench = bench
        self._hello = {"token": token, "name": name}
        self._table_id = table_id
        self._client = None
        self._answered = None  # the latest action

    async def act(self, command, text=""):
        """Returns once it is answered. Until then it is sent again, with the same id."""
        frame = {"id": secrets.token_hex(6), "table": self._table_id}
        frame |= {"command": command, "text": text}
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not await self._is_answered(await self._connected(), frame):
                self._bench.counts["page actions sent again as unanswered"] += 1
        self._answered = frame

    async def shows(self, condition):
        while True:
            client = await self._connected()
            with suppress(TimeoutError):
                await client.until(lambda: condition(client.game) or client.closed)  # noqa: B023
            if condition(client.game):
                return
            assert client.closed, f"a page shows another game than was played at {self._table_id}"

    async def close(self):
        if self._client:
            await self._client.close()

    async def _connected(self):
        while not self._client or self._client.closed:
            assert not self._client or self._client.closed in ("dropped", "reconnect")
            await self.close()
            await self._bench.is_up.wait()
            try:
                await self._connect()
            except (aiohttp.ClientError, ConnectionError):
                await asyncio.sleep(0.1)
        return self._client

    async def _connect(self):
        address = f"http://127.0.0.1:{self._bench.port}/play/socket"
        self._client = client = PageClient(await self._bench.session.ws_connect(address), address)
        await client.send("hello", **self._hello)
        await client.until(lambda: client.state or client.closed)
        for frame in client.of_type("named"):
            self._hello = {"token": frame["token"]}
        # A kill seldom falls between a commit and its answer, so the page acts as if it had.
        if self._answered and await self._is_answered(client, self._answered):
            self._bench.counts["page actions sent again after their answer"] += 1

    async def _is_answered(self, client, frame):
        def answered():
            return any(each["id"] == frame["id"] for each in client.of_type("done"))

        with suppress(ConnectionError):
            await client.send("act", **frame)
        await client.until(lambda: answered() or client.closed)
        return answered()
