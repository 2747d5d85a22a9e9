"""Holds one person, who sends far more than anybody can type, to a steady rate."""

import time
from enum import Enum, auto

from cachetools import LRUCache, TTLCache
from token_bucket import Limiter, MemoryStorage

BURST = 60
RATE = 10  # updates a second, once the burst is spent
WARNING_SECONDS = 30
_PEOPLE_KEPT = 20_000


class FloodVerdict(Enum):
    LET_IN = auto()
    WARN = auto()  # dropped, and its sender should hear of it
    DROP = auto()


class FloodLimiter:
    """It drops rather than delays, so that a flood cannot pile up in memory."""

    def __init__(self) -> None:
        self._buckets = LRUCache[str, Limiter](_PEOPLE_KEPT)
        self._warned = TTLCache[str, bool](_PEOPLE_KEPT, WARNING_SECONDS, time.monotonic)

    def admit(self, person: str) -> FloodVerdict:
        if person not in self._buckets:
            self._buckets[person] = Limiter(RATE, BURST, MemoryStorage())
        if self._buckets[person].consume(person):
            return FloodVerdict.LET_IN
        if person in self._warned:
            return FloodVerdict.DROP
        self._warned[person] = True
        return FloodVerdict.WARN
