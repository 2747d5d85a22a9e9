"""What the page asks of the server. Actions are POSTed; changes come back over a WebSocket."""

import asyncio
import mimetypes
import re
import time
import uuid
from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec
from aiohttp import WSCloseCode, web
from msgspec import Meta, Struct

from bot.messages import File, Outgoing, Person, Room, Span, private_room
from bot.platforms.base import (
    Incoming,
    Pressed,
    Responder,
    RoomGuide,
    Said,
    Typed,
    UpdateHandler,
    Uploaded,
)
from bot.platforms.playground.files import file_response, picture_type
from bot.platforms.playground.history import MAX_PLAYERS, PLATFORM, ChatHistory, ChatMember
from bot.platforms.playground.page import catalogue, command_menu

ROOM = Room(PLATFORM, "room")
MAX_TEXT = 4000
MAX_NAME = 32
MAX_UPLOAD_BYTES = 20 * 1024 * 1024

_COMMAND = re.compile(r"/(\w+)(?:\s+(.*))?", re.DOTALL)
_Body = TypeVar("_Body")


class _Act(Struct, kw_only=True):
    player: str
    dm: bool = False
    text: str = ""


class _Press(_Act):
    message: str
    target: Annotated[str, Meta(max_length=64)]


class _Upload(_Act):
    name: Annotated[str, Meta(min_length=1, max_length=255)]


class _Suggest(_Act):
    command: str


class _Dms(_Act):
    closed: bool


class _NewPlayer(Struct):
    name: str


class _Member(Responder):
    """A plain message cannot be answered privately, here as on the other platforms."""

    def __init__(self, player: ChatMember) -> None:
        self._player = player

    async def is_admin(self) -> bool:
        return self._player.admin


class _Interaction(_Member):
    def __init__(
        self, player: ChatMember, history: ChatHistory, dm: bool, pressed: str = ""
    ) -> None:
        super().__init__(player)
        self._history, self._dm, self._pressed = history, dm, pressed

    async def answer(self, message: Outgoing) -> bool:
        if self._dm:
            self._history.add(message, dm=self._player.id)
        else:
            self._history.add(message, only_for=self._player.id)
        return True

    async def replace(self, message: Outgoing) -> bool:
        entry = self._history.entries.get(self._pressed)
        if entry is None or self._player.id not in (entry.only_for, entry.dm):
            return False
        self._history.edit(entry, message)
        return True


class Api:
    def __init__(self, hub: UpdateHandler, history: ChatHistory, language: str) -> None:
        self._hub, self._history, self._language = hub, history, language
        self._guide = hub if isinstance(hub, RoomGuide) else None
        self._sockets: set[web.WebSocketResponse] = set()

    def add_to(self, app: web.Application) -> None:
        app.add_routes(
            [
                web.get("/api/setup", self._setup),
                web.get("/api/updates", self._updates),
                web.get("/api/files/{key}", self._file),
                web.post("/api/players", self._add_player),
                web.post("/api/dms", self._set_dms),
                web.post("/api/say", self._say),
                web.post("/api/press", self._press),
                web.post("/api/upload", self._upload),
                web.post("/api/secret", self._secret),
                web.post("/api/suggest", self._suggest),
            ]
        )
        app.on_shutdown.append(self._close_sockets)

    async def _setup(self, request: web.Request) -> web.Response:
        language = await self._follow_language()
        return _json(
            {
                "language": language,
                "labels": catalogue()[language],
                "commands": command_menu(self._hub.commands, language),
                "games": self._guide.game_titles(language) if self._guide else {},
            }
        )

    async def _follow_language(self) -> str:
        if self._guide:
            self._language = await self._guide.language_of(ROOM)
        return self._language

    async def _secret(self, request: web.Request) -> web.Response:
        player = self._actor(await _read(request, _Act))
        return _json(await self._guide.present_secret(player.id) if self._guide else ())

    async def _updates(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=1024, timeout=1, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        feed = asyncio.create_task(self._feed(socket))
        try:
            await socket.receive()  # the page says nothing, so this waits until it leaves
        finally:
            feed.cancel()
            self._sockets.discard(socket)
        return socket

    async def _feed(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            async for update in self._history.updates():
                update.language = await self._follow_language()
                await socket.send_str(msgspec.json.encode(update).decode())

    async def _close_sockets(self, app: web.Application) -> None:
        await asyncio.gather(*(each.close(code=WSCloseCode.GOING_AWAY) for each in self._sockets))

    async def _file(self, request: web.Request) -> web.Response:
        file = self._history.files.get(request.match_info["key"])
        if file is None:
            raise web.HTTPNotFound
        return file_response(file)

    async def _add_player(self, request: web.Request) -> web.Response:
        name = " ".join((await _read(request, _NewPlayer)).name.split())
        if not 0 < len(name) <= MAX_NAME:
            raise self._refusal("bad-name", MAX_NAME)
        player = self._history.add_player(name)
        if player is None:
            raise self._refusal("too-many-players", MAX_PLAYERS)
        return _json(player)

    async def _set_dms(self, request: web.Request) -> web.Response:
        act = await _read(request, _Dms)
        self._history.set_dms_closed(self._actor(act), act.closed)
        return _json(None)

    async def _say(self, request: web.Request) -> web.Response:
        act = await _read(request, _Act)
        player, text = self._actor(act), act.text.strip()
        if not text:
            raise web.HTTPBadRequest(text="The message is empty.")
        if command := _COMMAND.fullmatch(text):
            # The room does not see a command: an attempted move would give away the rack.
            shown = self._echo(act, secret=True)
            typed = Typed(command[1].lower(), command[2] or "")
            return await self._handle(
                act, typed, _Interaction(player, self._history, act.dm), shown
            )
        return await self._handle(act, Said(text), _Member(player), self._echo(act))

    async def _press(self, request: web.Request) -> web.Response:
        act = await _read(request, _Press)
        responder = _Interaction(self._actor(act), self._history, act.dm, act.message)
        return await self._handle(act, Pressed(act.target), responder)

    async def _upload(self, request: web.Request) -> web.Response:
        try:
            act = msgspec.convert(dict(request.query), _Upload, strict=False)
            data = await request.clone(client_max_size=MAX_UPLOAD_BYTES).read()
        except msgspec.ValidationError as error:
            raise web.HTTPBadRequest(text=str(error)) from error
        except web.HTTPRequestEntityTooLarge as error:
            raise self._refusal("file-too-large", MAX_UPLOAD_BYTES // 2**20) from error

        async def read() -> bytes:
            return data

        responder = _Member(self._actor(act))
        kind = picture_type(data) or mimetypes.guess_type(act.name)[0] or ""
        upload = Uploaded(act.name, len(data), kind.startswith("image/"), read, act.text)
        return await self._handle(act, upload, responder, self._echo(act, File(act.name, data)))

    async def _suggest(self, request: web.Request) -> web.Response:
        act = await _read(request, _Suggest)
        sender = _person(self._actor(act))
        return _json(await self._hub.suggest(act.command, act.text, _room(act), sender))

    def _actor(self, act: _Act) -> ChatMember:
        """Checks what every action has."""
        if len(act.text) > MAX_TEXT:
            raise self._refusal("text-too-long", MAX_TEXT)
        if act.player not in self._history.players:
            raise web.HTTPBadRequest(text="There is no such player.")
        return self._history.players[act.player]

    def _refusal(self, label: str, limit: int) -> web.HTTPBadRequest:
        return web.HTTPBadRequest(text=catalogue()[self._language][label].format(limit=limit))

    def _echo(self, act: _Act, file: File | None = None, *, secret: bool = False) -> str:
        """Shows a player's own message, and returns its name."""
        return self._history.add(
            Outgoing((Span(act.text),), file=file),
            author=act.player,
            dm=act.player if act.dm else "",
            only_for=act.player if secret and not act.dm else "",
        ).name

    async def _handle(
        self,
        act: _Act,
        content: Typed | Pressed | Said | Uploaded,
        responder: Responder,
        message: str = "",
    ) -> web.Response:
        incoming = Incoming(
            id=uuid.uuid4().hex,
            room=_room(act),
            sender=_person(self._history.players[act.player]),
            content=content,
            sent_at=time.time(),
            responder=responder,
            message=message,
            unseen=isinstance(content, Typed),
        )
        await self._hub.handle(incoming)
        return _json(None)


def _room(act: _Act) -> Room:
    return private_room(act.player) if act.dm else ROOM


def _person(player: ChatMember) -> Person:
    return Person(player.id, player.name)


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")


async def _read(request: web.Request, form: type[_Body]) -> _Body:
    try:
        return msgspec.json.decode(await request.read(), type=form)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise web.HTTPBadRequest(text=str(error)) from error
