"""The loopback Discord server's answers."""

import json

from aiohttp import web


def reply(body, status=200, headers=None):
    # The library parses nothing else, not even this type with a charset.
    kind = "text/html" if isinstance(body, str) else "application/json"
    headers = {"Content-Type": kind, "Via": "1.1 loopback"} | (headers or {})
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def refusal(status, code):
    return reply({"code": code, "message": "refused"}, status)
