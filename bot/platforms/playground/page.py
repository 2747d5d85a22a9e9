"""The page's files and labels."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import PurePath

import msgspec
from aiohttp import web

from bot.platforms.base import CommandInfo

_PACKAGE = files("bot.platforms.playground")
# Not from `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Labels by language and key."""
    data = (_PACKAGE / "labels.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, dict[str, str]])


def command_menu(commands: Sequence[CommandInfo], language: str) -> list[dict[str, object]]:
    return [
        {
            "name": command.name,
            "description": command.descriptions.get(language, ""),
            "options": [option.descriptions.get(language, "") for option in command.options],
            "suggests": any(option.suggests for option in command.options),
        }
        for command in commands
    ]


async def serve_asset(request: web.Request) -> web.Response:
    name = request.match_info.get("name", "index.html")
    if name not in _assets():
        raise web.HTTPNotFound
    content_type = _TYPES[PurePath(name).suffix]
    return web.Response(body=_assets()[name], content_type=content_type, charset="utf-8")


@cache
def _assets() -> dict[str, bytes]:
    return {
        asset.name: asset.read_bytes()
        for asset in (_PACKAGE / "static").iterdir()
        if PurePath(asset.name).suffix in _TYPES
    }
