"""Hands a kernel to numba. Only imported where numba is to be used."""

import ast
import inspect
import zlib
from importlib import import_module, resources
from types import CodeType, FunctionType
from typing import Any

_numba = import_module("numba")  # by name, so that the type check passes without it too

# Counting references to arrays would cost more than the search itself.
_OPTIONS = {"_nrt": False, "forceinline": True, "nogil": True, "no_cfunc_wrapper": True}
_UNSIGNED = "_unsigned"
_cached: list[Any] = []


def _source_checksum() -> int:
    package = resources.files("games.kriskros")
    sources = [package / "wordgraph.py", *sorted((package / "search").iterdir(), key=str)]
    return zlib.crc32(b"".join(file.read_bytes() for file in sources if file.name.endswith(".py")))


_CHECKSUM = _source_checksum()


def compile_kernel(function: FunctionType) -> object:
    _make_indices_unsigned(function)
    if function.__name__.startswith("_"):  # an entry from Python takes long to compile
        return _numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)
    # numba's cache overlooks a change to a kernel that is called from another file. It names
    # its entries after the function, so a new name retires them.
    function.__qualname__ += f"_{_CHECKSUM:08x}"
    try:
        _cached.append(_numba.njit(cache=True, **_OPTIONS)(function))
        return _cached[-1]
    except RuntimeError:  # neither the package's folder nor the user's cache can be written
        return _numba.njit(**_OPTIONS)(function)


def has_filled_cache() -> bool:
    return any(each.stats.cache_misses for each in _cached)


def _make_indices_unsigned(function: FunctionType) -> None:
    """Turns each `array[i]` into `array[uint64(i)]`.

    numba otherwise tests every index for being negative, which doubles the machine code. Written
    out in the kernels, the casts would slow plain Python down instead.
    """
    lines, first_line = inspect.getsourcelines(function)
    module = ast.increment_lineno(ast.parse("".join(lines)), first_line - 1)
    for node in ast.walk(module):
        if isinstance(node, ast.Subscript):
            node.slice = ast.Call(ast.Name(_UNSIGNED, ast.Load()), [node.slice], [])
    code = compile(ast.fix_missing_locations(module), function.__code__.co_filename, "exec")
    function.__code__ = next(each for each in code.co_consts if isinstance(each, CodeType))
    function.__globals__[_UNSIGNED] = _numba.uint64
