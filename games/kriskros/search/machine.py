"""Runs one source either compiled by numba, over numpy arrays, or as plain Python, over lists.

A *kernel* takes only whole numbers, flat arrays of them and named tuples of both, allocates
nothing and uses no negative index. Only another kernel may call one whose name begins with an
underscore. A *table* is an array of rows, each known by its offset. Its first item is the offset
at which the next row will go, so 0 can stand for "no row".
"""

import os
from array import array
from collections.abc import Callable, Iterable, MutableSequence
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar, cast

Ints = MutableSequence[int]
_Function = TypeVar("_Function", bound=Callable[..., Any])

FIRST_ROW = 1


def _load_compiler() -> ModuleType | None:
    if os.environ.get("GAMENIGHT_NO_NUMBA", "") not in ("", "0"):
        return None
    try:
        return import_module("games.kriskros.search.compiler")
    except (ImportError, OSError):  # numba is absent, or built for another numpy or system
        return None


_compiler = _load_compiler()
_numpy = import_module("numpy") if _compiler else None

COMPILED = _compiler is not None
# How many steps a kernel takes before it lets its caller look at the time: some milliseconds.
EFFORT = 300_000 if COMPILED else 3_000


def kernel(function: _Function) -> _Function:
    return cast(_Function, _compiler.compile_kernel(function)) if _compiler else function


def has_filled_cache() -> bool:
    """Whether this process has compiled kernels that the next one can load."""
    return bool(_compiler and _compiler.has_filled_cache())


def zeros(count: int) -> Ints:
    return cast(Ints, _numpy.zeros(count, _numpy.int32)) if _numpy else [0] * count


def scratch(count: int) -> Ints:
    """For items that are written before they are read: clearing them would take time."""
    return cast(Ints, _numpy.empty(count, _numpy.int32)) if _numpy else [0] * count


def ints(values: Iterable[int]) -> Ints:
    return cast(Ints, _numpy.fromiter(values, _numpy.int32)) if _numpy else list(values)


def wide_ints(values: "array[int]") -> Ints:
    """An array of 64-bit numbers as kernels take it, without a copy."""
    return cast(Ints, _numpy.frombuffer(values, _numpy.int64)) if _numpy else values


def listed(values: Ints) -> list[int]:
    return cast(list[int], cast(Any, values).tolist() if _numpy else list(values))


def table(room: int) -> Ints:
    """Two jokers fill millions of items, which as a list would take ten times the memory."""
    rows = scratch(FIRST_ROW + room) if _numpy else array("i", [0]) * (FIRST_ROW + room)
    rows[0] = FIRST_ROW
    return rows


def with_room(rows: Ints, room: int) -> Ints:
    """The table, or a larger copy if fewer than `room` of its items are free."""
    end = int(rows[0])
    if end + room <= len(rows):
        return rows
    larger = table(2 * (end + room))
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
