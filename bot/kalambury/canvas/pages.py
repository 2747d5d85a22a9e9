"""The files of the canvas's own page."""

from importlib.resources import files
from pathlib import PurePath

import msgspec
from aiohttp import web

from bot.messages import LANGUAGES
from bot.text.catalogue import labels
from bot.web.files import TYPES, add_file, add_redirect


def add_pages(app: web.Application) -> None:
    folder = files("bot.kalambury.canvas") / "static"
    add_redirect(app, "/canvas", "canvas/")
    add_file(app, "/canvas/", (folder / "index.html").read_bytes)
    add_file(app, "/canvas/static/labels.json", _labels)
    for file in (*folder.iterdir(), files("bot.web") / "static" / "telegram.js"):
        if PurePath(file.name).suffix in TYPES:
            add_file(app, f"/canvas/static/{file.name}", file.read_bytes)


def _labels() -> bytes:
    def own(language: str) -> dict[str, str]:
        words = labels(language, "page").items()
        return {key.partition("-")[2]: text for key, text in words if key.startswith("canvas-")}

    return msgspec.json.encode({language: own(language) for language in LANGUAGES})
