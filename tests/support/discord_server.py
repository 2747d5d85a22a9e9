"""A small Discord on loopback, which the real library reaches through real sockets."""

import asyncio
import re
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from unittest.mock import patch

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.support import discord_payloads as payloads
from tests.support.discord_gateway import Gateway
from tests.support.discord_payloads import EPHEMERAL, LOADING
from tests.support.discord_reading import buttons_of
from tests.support.discord_replies import refusal, reply
from tests.support.discord_spec import reference_spec

API = "/api/v10"
TOKEN = "loopback.discord.token"
WAIT_SECONDS = 30
MESSAGE, DEFERRED_MESSAGE = 4, 5
ENTRY_POINT = 4


@dataclass
class Request:
    method: str
    path: str
    body: object
    files: list  # names and contents


@dataclass
class Fault:
    method: str
    path: str
    status: int
    body: object
    headers: dict | None = None
    times: float = 1
    after_effect: bool = False  # the request takes effect, and only its answer is lost
    until: asyncio.Event | None = None  # holds the answer back


class DiscordServer:
    def __init__(self, spec):
        self._spec = spec
        self._change = asyncio.Event()
        self._faults = []
        self._nonces = {}
        self.root = self.gateway_url = ""
        self.token = TOKEN
        self.bot = payloads.user("Game Night", bot=True)
        self.flags = payloads.CONTENT_INTENT_FLAG
        self.endpoint_url = None
        self.shards = 1
        self.gateway = Gateway(self)
        self.users, self.channels, self.dms, self.messages, self.files = {}, {}, {}, {}, {}
        self.interactions = {}  # by token
        self.callbacks = {}  # by the interaction's token
        self.originals = {}  # message ids, by the interaction's token
        self.viewers = {}  # who sees an ephemeral message, by its id
        self.commands = []
        self.events = {}  # scheduled ones, by id
        self.closed_threads = set()  # private ones that the bot is no member of
        self.permissions = discord.Permissions(int(payloads.ORDINARY))  # before it connects
        self.requests = []
        self.violations = []
        self.channel = self.add_channel()

    # What people do

    def add_channel(self, guild_id="4194304"):
        """Before the bot connects."""
        channel = payloads.text_channel(guild_id, "games")
        self.channels[channel["id"]] = channel
        return channel

    def add_private_thread(self):
        """Once the bot has connected. It is not told of the thread."""
        thread = payloads.private_thread(self.channel)
        self.channels[thread["id"]] = thread
        self.closed_threads.add(thread["id"])
        return thread

    def add_user(self, name):
        user = payloads.user(name)
        self.users[user["id"]] = user
        self.dms[user["id"]] = dm = payloads.dm_channel(user)
        self.channels[dm["id"]] = dm
        return user

    async def post(self, channel, user, content, files=()):
        message = payloads.message(channel, user, content=content, attachments=self._store(files))
        message["mentions"] = self._notified(content, None)
        await self.gateway.emit("MESSAGE_CREATE", message | payloads.origin(channel, user))
        return message

    async def edit(self, message, content):
        changes = {"content": content, "edited_timestamp": discord.utils.utcnow().isoformat()}
        origin = payloads.origin(self.channels[message["channel_id"]], message["author"])
        await self.gateway.emit("MESSAGE_UPDATE", message | changes | origin)

    async def slash(self, channel, user, name, options, *, typing=False):
        kinds = discord.InteractionType
        given = [{"name": k, "type": 3, "value": v, "focused": typing} for k, v in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        if users := self._notified(" ".join(options.values()), None):
            data["resolved"] = {"users": {each["id"]: each for each in users}}
        kind = kinds.autocomplete if typing else kinds.application_command
        return await self._interact(payloads.interaction(self.bot, channel, user, kind, data))

    async def press(self, user, message_id, label):
        message = self.messages[message_id]
        assert self.viewers.get(message_id, user["id"]) == user["id"], "somebody else's message"
        ids = {each["label"]: each.get("custom_id") for each in buttons_of(message["components"])}
        data = {"component_type": 2, "custom_id": ids[label]}
        channel, kind = self.channels[message["channel_id"]], discord.InteractionType.component
        interaction = payloads.interaction(self.bot, channel, user, kind, data)
        return await self._interact(interaction | {"message": message})

    async def _interact(self, interaction):
        self.interactions[interaction["token"]] = interaction
        await self.gateway.emit("INTERACTION_CREATE", interaction)
        return interaction

    # What tests arrange and observe

    def fail(self, method, path, status, body="", **how):
        self._faults.append(Fault(method, path, status, body, **how))

    def sent(self, method, path):
        return [r for r in self.requests if r.method == method and fnmatchcase(r.path, path)]

    def is_answered(self, interaction):
        """Acknowledged, with no "thinking" note left."""
        original = self.messages.get(self.originals.get(interaction["token"]), {"flags": 0})
        return interaction["token"] in self.callbacks and not original["flags"] & LOADING

    def changed(self):
        self._change.set()

    async def until(self, condition):
        async with asyncio.timeout(WAIT_SECONDS):
            while not condition():
                self._change.clear()
                await self._change.wait()

    def guilds(self):
        channels = defaultdict(list)
        for channel in self.channels.values():
            if "guild_id" in channel:
                channels[channel["guild_id"]].append(channel)
        granted = str(self.permissions.value)
        return [payloads.guild(key, self.bot, each, granted) for key, each in channels.items()]

    # What the bot asks for

    def application(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/files/{id}", self._download)
        app.router.add_route("*", API + "/{path:.*}", self._serve)
        return app

    async def _download(self, http):
        data = self.files.get(http.match_info["id"])
        return web.Response(status=404) if data is None else web.Response(body=data)

    async def _serve(self, http):
        request = await _read(http)
        self.requests.append(request)
        try:
            fault = self._take_fault(request)
            if fault is None:
                return self._answer(request, http)
            if fault.after_effect:
                self._answer(request, http)
            if fault.until:
                self.changed()
                await fault.until.wait()
            return reply(fault.body, fault.status, fault.headers)
        finally:
            self.changed()

    def _take_fault(self, request):
        for fault in self._faults:
            matches = fault.method == request.method and fnmatchcase(request.path, fault.path)
            if matches and fault.times:
                fault.times -= 1
                return fault
        return None

    def _answer(self, request, http):
        by_token = request.path.startswith(("/interactions/", "/webhooks/"))
        if not by_token and http.headers.get("Authorization") != f"Bot {self.token}":
            return refusal(401, 0)
        fault = self._spec and self._spec.fault(
            request.method, request.path, http.query, request.body
        )
        if fault:
            self.violations.append(f"{request.method} {request.path}: {fault}")
            return refusal(400, 50035)
        return self._route(request, http.query)

    def _route(self, request, query):
        match request.method, *request.path.strip("/").split("/"):
            case "GET", "users", "@me":
                return reply(self.bot)
            case "GET", "oauth2", "applications", "@me":
                application = payloads.application(self.bot, self.flags)
                return reply(application | {"interactions_endpoint_url": self.endpoint_url})
            case "PATCH", "applications", "@me":  # only the limited intent can be switched
                self.flags = request.body["flags"] & payloads.CONTENT_INTENT_FLAG
                return reply(payloads.application(self.bot, self.flags))
            case "GET", "users", "@me", "guilds":
                granted = {"permissions": str(self.permissions.value)}
                return reply([guild | granted for guild in self.guilds()])
            case "GET", "gateway", "bot":
                left = self.gateway.logins_left
                logins = {"total": 1000, "remaining": left, "reset_after": 3_600_000}
                gateway = {"url": self.gateway_url, "shards": self.shards}
                return reply(gateway | {"session_start_limit": logins})
            case "GET", "applications", _, "commands":
                hidden = {} if "with_localizations" in query else {"description_localizations": {}}
                return reply([command | hidden for command in self.commands])
            case "PUT", "applications", application_id, "commands":
                kinds = [each["type"] for each in request.body]
                if (
                    any(c["type"] == ENTRY_POINT for c in self.commands)
                    and ENTRY_POINT not in kinds
                ):
                    return refusal(400, 50240)
                if kinds.count(1) > 100:
                    return refusal(400, 30032)
                added = {"application_id": application_id, "version": "1"}
                self.commands = [each | added | {"id": payloads.new_id()} for each in request.body]
                for each in self.commands:
                    if bits := each.get("default_member_permissions"):
                        each["default_member_permissions"] = str(bits)
                return reply(self.commands)
            case "POST", "users", "@me", "channels":
                return reply(self.dms[str(request.body["recipient_id"])])
            case _, "channels", channel_id, *_ if channel_id in self.closed_threads:
                return refusal(403, 50001)
            case _, "guilds", _, "scheduled-events", *event_id:
                return self._schedule(request, *event_id)
            case "DELETE", "channels", _, "messages", message_id:
                found = self.messages.pop(message_id, None)
                return web.Response(status=204) if found else refusal(404, 10008)
            case "GET", "channels", channel_id:
                return reply(self.channels[channel_id])
            case "POST", "channels", channel_id, "messages":
                return self._create(channel_id, request)
            case "POST", "channels", channel_id, "threads":
                thread = payloads.private_thread(self.channels[channel_id]) | request.body
                return reply(self.channels.setdefault(thread["id"], thread))
            case "PATCH", "channels", _, "messages", message_id:
                return self._edit(message_id, request)
            case "PUT", "channels", _, "messages", _, "reactions", _, "@me":
                return web.Response(status=204)
            case "POST", "interactions", _, token, "callback":
                return self._acknowledge(self.interactions[token], request.body)
            case _, "webhooks", _, token, *_ if token not in self.callbacks:
                return refusal(404, 10015)
            case "POST", "webhooks", _, token:
                interaction = self.interactions[token]
                return self._create(interaction["channel_id"], request, interaction["user"])
            case "PATCH", "webhooks", _, token, "messages", "@original":
                return self._edit(self.originals[token], request)
            case "DELETE", "webhooks", _, token, "messages", "@original":
                del self.messages[self.originals[token]]
                return web.Response(status=204)
        self.violations.append(f"{request.method} {request.path}: not served")
        return refusal(404, 0)

    def _schedule(self, request, event_id=None):
        if not self.permissions.create_events:
            return refusal(403, 50013)
        if event_id and event_id not in self.events:
            return refusal(404, 10070)
        if request.method == "DELETE":
            del self.events[event_id]
            return web.Response(status=204)
        start, end = (request.body[f"scheduled_{each}_time"] for each in ("start", "end"))
        if not discord.utils.utcnow().isoformat() < start < end:
            return refusal(400, 50035)
        event = request.body | {"id": event_id or payloads.new_id()}
        self.events[event["id"]] = event
        return reply(event)

    def _acknowledge(self, interaction, callback):
        token = interaction["token"]
        if token in self.callbacks:
            return refusal(400, 40060)
        self.callbacks[token] = callback
        if callback["type"] == DEFERRED_MESSAGE:
            flags = callback.get("data", {}).get("flags", 0) | LOADING
            thinking = self._new_message(interaction["channel"], flags, interaction["user"])
            self.originals[token] = thinking["id"]
        elif callback["type"] == MESSAGE:
            data = callback["data"]
            message = self._new_message(
                interaction["channel"], data.get("flags", 0), interaction["user"]
            )
            message["content"] = data["content"]
        elif "message" in interaction:
            self.originals[token] = interaction["message"]["id"]
        return reply({"interaction": {"id": interaction["id"], "type": interaction["type"]}})

    def _create(self, channel_id, request, invoker=None):
        body = request.body
        if channel_id not in self.channels:
            return refusal(404, 10003)
        if request.files and not (invoker or self.permissions.attach_files):
            return refusal(403, 50013)
        if not (body.get("content") or body.get("components") or request.files):
            return refusal(400, 50006)
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return reply(self._nonces[body["nonce"]])
        message = self._new_message(self.channels[channel_id], body.get("flags", 0), invoker)
        self._nonces[body.get("nonce")] = message
        return self._edit(message["id"], request)

    def _new_message(self, channel, flags, invoker):
        message = payloads.message(channel, self.bot, flags=flags)
        self.messages[message["id"]] = message
        if flags & EPHEMERAL:
            self.viewers[message["id"]] = invoker["id"]
        return message

    def _edit(self, message_id, request):
        message, body = self.messages.get(message_id), request.body
        if message is None:
            return refusal(404, 10008)
        ids = [b["custom_id"] for b in buttons_of(body.get("components", ())) if "custom_id" in b]
        if len(set(ids)) < len(ids):
            self.violations.append(f"{request.path}: a custom_id occurs twice")
            return refusal(400, 50035)
        message.update({key: body[key] for key in ("content", "components") if key in body})
        message["flags"] &= ~LOADING
        message["mentions"] = self._notified(message["content"], body.get("allowed_mentions"))
        if "attachments" in body:
            message["attachments"] = self._store(request.files)
        return reply(message)

    def _notified(self, content, allowed):
        named = dict.fromkeys(re.findall(r"<@(\d+)>", content))
        if allowed is not None and "users" not in allowed["parse"]:
            named = [each for each in named if each in map(str, allowed.get("users", ()))]
        return [self.users[each] for each in named if each in self.users]

    def _store(self, files):
        attachments = []
        for name, data in files:
            attachments.append(payloads.attachment(self.root, name, len(data)))
            self.files[attachments[-1]["id"]] = data
        return attachments


async def _read(http):
    body, files = None, []
    if http.content_type == "multipart/form-data":
        async for part in await http.multipart():
            if part.name == "payload_json":
                body = await part.json()
            else:
                files.append((part.filename, bytes(await part.read())))
    elif http.can_read_body:
        body = await http.json()
    return Request(http.method, http.path.removeprefix(API), body, files)


@asynccontextmanager
async def discord_server(*, validate=True):
    """Points discord.py at a new server, and fails at the end if any request was malformed."""
    server = DiscordServer(reference_spec() if validate else None)
    async with TestServer(server.application(), host="127.0.0.1") as listener:
        server.root = f"http://127.0.0.1:{listener.port}"
        server.gateway_url = f"ws://127.0.0.1:{listener.port}/gateway"
        with (
            patch.object(Route, "BASE", server.root + API),
            patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL(server.gateway_url)),
        ):
            yield server
    assert not server.violations, server.violations
