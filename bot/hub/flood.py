"""Holds one person, who sends far more than anybody can type, to a steady rate."""

import time
from enum import Enum, auto

from bot.caches import Recent

BURST = 60
RATE = 10  # updates a second, once the burst is spent
WARNING_SECONDS = 30
_PEOPLE_KEPT = 20_000


class FloodVerdict(Enum):
    LET_IN = auto()
    WARN = auto()  # dropped, and its sender should hear of it
    DROP = auto()


class FloodLimiter:
    """It drops rather than delays: on Telegram, a waiting update holds up every chat's."""

    def __init__(self) -> None:
        self._paid_up_at: Recent[str, float] = Recent(_PEOPLE_KEPT)
        self._quiet_until: Recent[str, float] = Recent(_PEOPLE_KEPT)

    def admit(self, person: str) -> FloodVerdict:
        now = time.monotonic()
        paid_up_at = max(self._paid_up_at.get(person) or now, now) + 1 / RATE
        if paid_up_at - now <= BURST / RATE:
            self._paid_up_at.put(person, paid_up_at)
            return FloodVerdict.LET_IN
        if now < (self._quiet_until.get(person) or now):
            return FloodVerdict.DROP
        self._quiet_until.put(person, now + WARNING_SECONDS)
        return FloodVerdict.WARN
