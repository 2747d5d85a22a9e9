"""The gateway of the loopback Discord server: sessions, shards and resuming."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.support import discord_payloads as payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
CONTENT_INTENT = 1 << 15
# Long, so that the heartbeat thread of an abandoned connection never wakes in a later test.
HEARTBEAT_MILLISECONDS = 3_600_000


@dataclass
class Session:
    socket: web.WebSocketResponse
    intents: int
    shard: list
    events: list = field(default_factory=list)

    def serves(self, guild_id):
        """DMs go to the first shard."""
        number, count = self.shard
        return (int(guild_id or 0) >> 22) % count == number

    async def dispatch(self, name, data):
        event = {"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data}
        self.events.append(event)
        with suppress(ConnectionError):  # it is replayed on resuming
            await self.socket.send_json(event)


class Gateway:
    def __init__(self, server):
        self._server = server
        self.sessions = {}
        self.identifies = []
        self.resumes = 0
        self.allows_content = True
        self.required_shards = 1
        self.logins_left = 1000
        self.open = asyncio.Event()  # while it is clear, a new connection gets no greeting
        self.open.set()

    async def emit(self, name, data):
        for session in list(self.sessions.values()):
            if session.serves(data.get("guild_id")):
                hidden = "guild_id" in data and not session.intents & CONTENT_INTENT
                blank = name == "MESSAGE_CREATE" and hidden
                await session.dispatch(name, data | ({"content": ""} if blank else {}))

    async def drop(self, code=4000):
        for session in list(self.sessions.values()):
            await session.socket.close(code=code)

    async def invalidate(self):
        sessions, self.sessions = self.sessions, {}
        for session in sessions.values():
            await session.socket.send_json({"op": INVALID_SESSION, "d": False})

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await self.open.wait()
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_MILLISECONDS}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            command = frame.json()
            with suppress(ConnectionError):
                if command["op"] == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif command["op"] == IDENTIFY:
                    await self._identify(socket, command["d"])
                elif command["op"] == RESUME:
                    await self._resume(socket, command["d"])
            self._server.changed()
        return socket

    async def _identify(self, socket, login):
        self.identifies.append(login)
        self.logins_left -= 1
        session = Session(socket, login["intents"], login.get("shard", [0, 1]))
        if login["token"] != self._server.token:
            await socket.close(code=4004)
        elif session.intents & CONTENT_INTENT and not self.allows_content:
            await socket.close(code=4014)
        elif session.shard[1] < self.required_shards:
            await socket.close(code=4011)
        else:
            await self._begin(session)

    async def _begin(self, session):
        bot, session_id = self._server.bot, payloads.new_id()
        self.sessions[session_id] = session
        guilds = [guild for guild in self._server.guilds() if session.serves(guild["id"])]
        ready = {
            "user": bot,
            "session_id": session_id,
            "resume_gateway_url": self._server.gateway_url,
            "shard": session.shard,
            "application": {"id": bot["id"], "flags": self._server.flags},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", guild)

    async def _resume(self, socket, request):
        session = self.sessions.get(request["session_id"])
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        session.socket = socket
        for event in session.events[request["seq"] :]:
            await socket.send_json(event)
        await session.dispatch("RESUMED", {})
