"""A Bot API server on loopback, for a bot in this process or in another one.

    async with TelegramServer() as server:  # give the bot server.token and server.url
        server.say(server.group(), server.user("Ann"), "/help")

What users can do is in `telegram_world`, the API's methods are in `telegram_methods`.
"""

import asyncio
import json
import re
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from email.utils import formatdate
from functools import cache
from urllib.parse import parse_qsl

from aiohttp import web

from tests.support.telegram_methods import Methods
from tests.support.telegram_rules import (
    MEGABYTE,
    ApiError,
    Upload,
    Violation,
    reference_specification,
)
from tests.support.telegram_world import BOT

TOKEN = f"{BOT['id']}:AAsimulated-token_for-loopback-only"

# Every other field of a form is JSON.
_TEXT_FIELDS = {
    *("text", "caption", "callback_query_id", "file_id", "language_code", "parse_mode", "url"),
    *("photo", "animation", "document", "name", "description", "short_description"),
}


@dataclass(frozen=True)
class Page:
    """A fault: a proxy's answer, which is not JSON and repeats the address."""

    status: int


@dataclass(frozen=True)
class ProxyJson:
    """A fault: a proxy's answer in JSON of its own."""

    status: int


@dataclass(frozen=True)
class Delay:
    """A fault: the request is served, but late."""

    seconds: float


@dataclass
class Disconnect:
    """A fault: the connection is closed without an answer."""


class TelegramServer(Methods):
    """`rates` enforces the limits with 429s. A benchmark turns `record` and `validate` off."""

    token = TOKEN

    def __init__(self, *, privacy=False, rates=False, validate=True, record=True, port=0):
        super().__init__(privacy=privacy, rates=rates)
        self.specification = reference_specification() if validate else None
        self.counts = Counter()  # of requests, by method
        self.requests = []  # (method, parameters)
        self.violations = []  # why requests that should never have been made were refused
        self.port = port
        self._record = record
        self._faults = defaultdict(deque)
        self._runner = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def start(self):
        """After `stop`, it serves on the same port and remembers everything."""
        app = web.Application(client_max_size=60 * MEGABYTE)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/documents/{file_id}", self._serve_file)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    def fail(self, method, *faults):
        """The next requests to `method` (or "download") meet an ApiError or a fault each."""
        self._faults[method].extend(faults)

    def sent(self, method):
        return [parameters for name, parameters in self.requests if name == method]

    async def _serve(self, request):
        method = request.match_info["method"]
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            parameters = await _parameters(request)
            self.counts[method] += 1
            if self._record:
                self.requests.append((method, parameters))
            if (response := await self._meet_fault(method, request)) is not None:
                return response
            result = await self._call(method, parameters)
            date = formatdate(self.now(), usegmt=True)
            return web.json_response({"ok": True, "result": result}, headers={"Date": date})
        except ApiError as error:
            if isinstance(error, Violation):
                self.violations.append(f"{method}: {error.description}")
            body = {"ok": False, "error_code": error.status, "description": error.description}
            extra = {"parameters": error.parameters} if error.parameters else {}
            return web.json_response(body | extra, status=error.status)
        except ConnectionError:  # the bot was killed halfway through its request
            return web.Response(status=400)
        finally:
            self.notify()

    async def _call(self, method, parameters):
        if self.specification:
            media = parameters.get("media")
            attached = media.get("media", "") if isinstance(media, dict) else ""
            named = {k: v for k, v in parameters.items() if f"attach://{k}" != attached}
            self.specification.check_request(method, named)
        handler = getattr(self, _handler_name(method), None)
        if handler is None:
            raise Violation("this simulator lacks the method")
        return await handler(parameters)

    async def _serve_file(self, request):
        if (response := await self._meet_fault("download", request)) is not None:
            return response
        data = self.files.get(request.match_info["file_id"])
        if data is None or request.match_info["token"] != self.token:
            return web.Response(status=404)
        return web.Response(body=data)

    async def _meet_fault(self, method, request):
        faults = self._faults.get(method)
        match faults.popleft() if faults else None:
            case ApiError() as error:
                raise error
            case Page(status):
                return web.Response(status=status, text=f"<html>No way to {request.path}</html>")
            case ProxyJson(status):
                return web.json_response({"message": "no route"}, status=status)
            case Delay(seconds):
                await asyncio.sleep(seconds)
            case Disconnect():
                request.transport.close()
                return web.Response()
        return None


@cache
def _handler_name(method):
    return "api_" + re.sub(r"(?=[A-Z])", "_", method).lower()


async def _parameters(request):
    if request.content_type != "multipart/form-data":
        fields = parse_qsl(await request.text(), keep_blank_values=True)
        return {name: _decode(name, value) for name, value in fields}
    parameters = {}
    async for part in await request.multipart():
        if part.filename:
            parameters[part.name] = Upload(part.filename, bytes(await part.read()))
        else:
            parameters[part.name] = _decode(part.name, await part.text())
    return parameters


def _decode(name, value):
    try:
        return value if name in _TEXT_FIELDS else json.loads(value)
    except ValueError:
        raise Violation(f"can't parse {name}") from None
