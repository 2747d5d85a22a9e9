"""The page's files. They are the same for everybody, so fetching them tells and spends nothing."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self' https://web.telegram.org",  # its Mini Apps open in a frame
    "require-trusted-types-for 'script'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-cache",
}


def add_pages(app: web.Application) -> None:
    app.router.add_get("/canvas", _add_slash)
    app.router.add_get("/canvas/", _send_file)
    app.router.add_get("/canvas/static/{name}", _send_file)


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    """Each file's content and its tag, by name."""
    contents = {
        entry.name: entry.read_bytes()
        for entry in (files("bot.kalambury.canvas") / "static").iterdir()
        if PurePath(entry.name).suffix in _TYPES
    }
    return {name: (body, hashlib.sha256(body).hexdigest()[:16]) for name, body in contents.items()}


async def _add_slash(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": "canvas/"})


async def _send_file(request: web.Request) -> web.Response:
    name = request.match_info.get("name", "index.html")
    if name not in _files():
        raise web.HTTPNotFound
    body, tag = _files()[name]
    if any(known.value == tag for known in request.if_none_match or ()):
        response = web.Response(status=304, headers=_HEADERS)
    else:
        content_type = _TYPES[PurePath(name).suffix]
        response = web.Response(
            body=body, content_type=content_type, charset="utf-8", headers=_HEADERS
        )
    response.etag = tag
    return response
