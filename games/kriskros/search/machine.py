"""Runs one source either compiled by numba, over numpy arrays, or as plain Python, over lists.

A *kernel* takes only whole numbers, flat arrays of them and named tuples of both, and allocates
nothing. A *table* is an array of rows, each known by its offset. Its first item is the offset at
which the next row will go, so 0 can stand for "no row".
"""

import os
import zlib
from array import array
from collections.abc import Callable, MutableSequence, Sequence
from importlib import import_module, resources
from types import ModuleType
from typing import Any, TypeVar, cast

Ints = MutableSequence[int]
_Function = TypeVar("_Function", bound=Callable[..., Any])

FIRST_ROW = 1


def _load_numba() -> ModuleType | None:
    if os.environ.get("GAMENIGHT_NO_NUMBA", "") not in ("", "0"):
        return None
    try:
        return import_module("numba")
    except (ImportError, OSError):  # absent, or built for another numpy or system
        return None


def _source_checksum() -> int:
    package = resources.files("games.kriskros")
    sources = [package / "wordgraph.py", *sorted((package / "search").iterdir(), key=str)]
    return zlib.crc32(b"".join(file.read_bytes() for file in sources if file.name.endswith(".py")))


_numba = _load_numba()
_numpy = import_module("numpy") if _numba else None
_CHECKSUM = _source_checksum() if _numba else 0

COMPILED = _numba is not None
# How many steps a kernel takes before it lets its caller look at the time: some milliseconds.
EFFORT = 400_000 if COMPILED else 4_000


def kernel(function: _Function) -> _Function:
    if not _numba:
        return function
    # numba's cache overlooks a change to a kernel that is called from another file. It names
    # its entries after the function, so a new name retires them.
    function.__qualname__ += f"_{_CHECKSUM:08x}"
    # Counting references to arrays would cost more than the search itself.
    options = {"_nrt": False, "forceinline": True, "nogil": True}
    try:
        return cast(_Function, _numba.njit(cache=True, **options)(function))
    except RuntimeError:  # neither the package's folder nor the user's cache can be written
        return cast(_Function, _numba.njit(**options)(function))


def zeros(count: int) -> Ints:
    return cast(Ints, _numpy.zeros(count, "int32")) if _numpy else [0] * count


def ints(values: Sequence[int]) -> Ints:
    return cast(Ints, _numpy.array(values, "int32")) if _numpy else list(values)


def wide_ints(values: "array[int]") -> Ints:
    """An array of 64-bit numbers as kernels take it, without a copy."""
    return cast(Ints, _numpy.frombuffer(values, "int64")) if _numpy else values


def listed(values: Ints) -> list[int]:
    return cast(list[int], cast(Any, values).tolist() if _numpy else values)


def table(room: int) -> Ints:
    rows = zeros(FIRST_ROW + room)
    rows[0] = FIRST_ROW
    return rows


def with_room(rows: Ints, room: int) -> Ints:
    """The table, or a larger copy if fewer than `room` of its items are free."""
    end = int(rows[0])
    if end + room <= len(rows):
        return rows
    larger = zeros(2 * (end + room))
    larger[:end] = rows[:end]
    return larger


@kernel
def has_room(rows: Ints, room: int) -> bool:
    return rows[0] + room <= len(rows)


@kernel
def add_row(rows: Ints, width: int) -> int:
    row = rows[0]
    rows[0] = row + width
    return row
