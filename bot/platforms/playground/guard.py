"""The playground lets anybody act as anybody, so it answers only this machine's own browser."""

import ipaddress
import re

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

MOUNTED_PREFIXES = ("/play/", "/canvas/")

# Another name for this address would be a site that has pointed its DNS here.
_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_PROXY_HEADER = re.compile(
    r"(x-)?forwarded(-.+)?|via|.+-(real|client|connecting)-ip", re.IGNORECASE
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def objection(request: web.BaseRequest) -> str | None:
    host = request.headers.get(hdrs.HOST, "")
    if not (request.remote and ipaddress.ip_address(request.remote).is_loopback):
        return "The playground answers only the machine that it runs on."
    if not _LOOPBACK_HOST.fullmatch(host):
        return "Open the playground as 127.0.0.1 or localhost."
    if any(map(_PROXY_HEADER.fullmatch, request.headers)):
        return "The playground does not work through a proxy or a tunnel."
    if request.headers.get(hdrs.ORIGIN) not in (None, f"http://{host}"):
        return "The playground takes no requests from other sites."
    return None


@web.middleware
async def local_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if reason := objection(request):
        raise web.HTTPForbidden(text=reason)
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if not request.path.startswith(MOUNTED_PREFIXES):
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
