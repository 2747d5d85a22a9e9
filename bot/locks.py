"""Locks that exist only while they are used."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    """A first-come, first-served lock for each name."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())
