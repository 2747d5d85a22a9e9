"""Writes a picture with a palette as a PNG. Pillow's writer cannot be given a faster compressor."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib  # six times as fast as zlib on flat colours
from PIL import Image

_LEVEL = 2
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65521


class Band(NamedTuple):
    """Some lines of a picture, compressed by themselves so that another picture can have them."""

    data: bytes
    length: int  # before it was compressed
    checksum: int


def indexed_png(image: Image.Image) -> bytes:
    band = compress_band(image.crop((-1, 0, *image.size)))
    return join_bands(image.size, bytes(image.getpalette() or ()), [band])


def compress_band(lines: Image.Image) -> Band:
    """Each line begins with one more pixel, a 0, which says that it has no filter."""
    raw = lines.tobytes()
    compressor = isal_zlib.compressobj(_LEVEL, wbits=-isal_zlib.MAX_WBITS)
    data = compressor.compress(raw) + compressor.flush(isal_zlib.Z_SYNC_FLUSH)
    return Band(data, len(raw), isal_zlib.adler32(raw))


def join_bands(size: tuple[int, int], palette: bytes, bands: Sequence[Band]) -> bytes:
    low, high = 1, 0  # the two sums of Adler-32, carried from band to band
    for band in bands:
        band_high, band_low = divmod(band.checksum, 1 << 16)
        low, high = low + band_low - 1, high + band_high + band.length * (low - 1)
    checksum = struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)
    stream = b"".join([_ZLIB_HEADER, *(band.data for band in bands), _LAST_BLOCK, checksum])
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", *size, _BITS, _INDEXED)),
        _chunk(b"PLTE", palette),
        _chunk(b"IDAT", stream),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
