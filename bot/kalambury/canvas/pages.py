"""The files of the canvas's own page."""

from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

from bot.web.files import TYPES, add_file, add_redirect


def add_pages(app: web.Application) -> None:
    folder = files("bot.kalambury.canvas") / "static"
    add_redirect(app, "/canvas", "canvas/")
    add_file(app, "/canvas/", (folder / "index.html").read_bytes)
    for file in (*folder.iterdir(), files("bot.web") / "static" / "telegram.js"):
        if PurePath(file.name).suffix in TYPES:
            add_file(app, f"/canvas/static/{file.name}", file.read_bytes)
