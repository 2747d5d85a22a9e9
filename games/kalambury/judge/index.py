"""Where to start reading in a dictionary of simplemma's, whose records build on each other."""

import zlib
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path

import msgspec
from simplemma.strategies.dictionaries.frontcode import _iter_records, _read_header

BLOCK_SIZE = 32
OPENING = 4  # bytes; most branches of a search end within them

Block = tuple[int, bytes, bytes]  # the offset, form and lemma of its first record


class Index(msgspec.Struct):
    """`openings` are the ways in which the forms begin."""

    checksum: int
    blocks: list[Block]
    openings: set[bytes]


def index_of(data: bytes, file: Path | None) -> Index:
    """Making it reads millions of records, so it is kept in `file` where that can be done."""
    checksum = zlib.crc32(data, zlib.crc32(bytes([BLOCK_SIZE, OPENING])))
    if file:
        with suppress(OSError, msgspec.DecodeError):
            kept = msgspec.msgpack.decode(file.read_bytes(), type=Index)
            if kept.checksum == checksum:
                return kept
    _, _, start = _read_header(data)
    blocks = list(islice(_iter_records(data, start), 0, None, BLOCK_SIZE))
    index = Index(checksum, blocks, _openings(data, blocks))
    if file:
        with suppress(OSError):  # half a file does not decode, and is written again
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(msgspec.msgpack.encode(index))
    return index


def forms_in(data: bytes, block: Block) -> list[bytes]:
    """The forms of a block, and the first of the next."""
    return [form for _, form, _ in islice(_iter_records(data, *block), BLOCK_SIZE + 1)]


def _openings(data: bytes, blocks: list[Block]) -> set[bytes]:
    """A block need not be read if the next one begins the same way."""
    firsts = [form[:OPENING] for _, form, _ in blocks]
    openings = set(firsts)
    for block, (first, following) in zip(blocks, pairwise([*firsts, b""]), strict=True):
        if first != following:
            openings.update(form[:OPENING] for form in forms_in(data, block))
    return {opening[:end] for opening in openings for end in range(1, OPENING + 1)}
