"""Attachments. Only what begins like a plain picture is ever shown; the rest is a download."""

import re
import uuid
from urllib.parse import quote

from aiohttp import hdrs, web
from msgspec import Struct

from bot.messages import File, FileKind

_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}


class FileInfo(Struct, frozen=True):
    key: str
    name: str
    size: int
    alt: str
    picture: bool


def picture_type(data: bytes) -> str | None:
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, data)), None)


def describe(file: File) -> FileInfo:
    picture = file.kind is not FileKind.DOCUMENT and picture_type(file.data) is not None
    return FileInfo(uuid.uuid4().hex, file.name, len(file.data), file.alt, picture)


def file_response(file: File) -> web.Response:
    kind = picture_type(file.data)
    disposition = "inline" if kind else "attachment"
    headers = {
        hdrs.CONTENT_DISPOSITION: f"{disposition}; filename*=UTF-8''{quote(file.name, safe='')}",
        hdrs.CACHE_CONTROL: "private, max-age=3600",  # an edit gives the new file a new key
    }
    kind = kind or "application/octet-stream"
    return web.Response(body=file.data, content_type=kind, headers=headers)
