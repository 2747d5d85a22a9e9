"""Writes a picture with a palette as a PNG. Pillow's writer cannot be given a faster compressor."""

import struct
import zlib
from importlib import import_module
from importlib.util import find_spec

from PIL import Image

# ISA-L is six times as fast on flat colours, but has wheels only for the common processors.
_deflate = import_module("isal.isal_zlib") if find_spec("isal") else zlib
_LEVEL = 2
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def indexed_png(image: Image.Image) -> bytes:
    width, height = image.size
    lines = image.crop((-1, 0, width, height)).tobytes()  # each begins with a 0: no filter
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, _BITS, _INDEXED)),
        _chunk(b"PLTE", bytes(image.getpalette() or ())),
        _chunk(b"IDAT", _deflate.compress(lines, _LEVEL)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
