"""The pages' files. They are the same for everybody, so fetching them tells and spends nothing."""

import gzip
import hashlib
import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import PurePath

from aiohttp import hdrs, web

TYPES = {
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
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self' https://web.telegram.org",  # its Mini Apps open in a frame
    "require-trusted-types-for 'script'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
_IMPORT = re.compile(rb'^import [^;]*"\.[^"]*";$', re.MULTILINE)


def joined(sources: Iterable[Traversable]) -> bytes:
    """Modules as one, for a tunnel counts requests. Each has to follow those that it imports."""
    return b"\n".join(_IMPORT.sub(b"", source.read_bytes()) for source in sources)


def add_file(app: web.Application, path: str, read: Callable[[], bytes]) -> None:
    """It is read when it is first asked for. A path with no suffix is a page."""
    content_type = TYPES[PurePath(path).suffix or ".html"]

    @cache
    def load() -> tuple[bytes, bytes, str]:
        body = read()
        return body, gzip.compress(body), hashlib.sha256(body).hexdigest()[:16]

    async def send(request: web.Request) -> web.Response:
        body, packed, tag = load()
        response = web.Response(headers=HEADERS, content_type=content_type, charset="utf-8")
        response.etag = tag
        if any(known.value == tag for known in request.if_none_match or ()):
            response.set_status(304)
        elif "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            response.body, response.headers[hdrs.CONTENT_ENCODING] = packed, "gzip"
        else:
            response.body = body
        return response

    app.router.add_get(path, send)


def add_redirect(app: web.Application, path: str, location: str, status: int = 308) -> None:
    async def send(request: web.Request) -> web.Response:
        return web.Response(status=status, headers={hdrs.LOCATION: location})

    app.router.add_get(path, send)
