"""Slows down one person who sends far more than anybody can type."""

import time

from bot.caches import Recent

BURST = 60
RATE = 10  # updates a second, once the burst is spent
MAX_DELAY = 2.0  # what would have to wait longer is dropped
_PEOPLE_KEPT = 20_000


class Floodgate:
    def __init__(self) -> None:
        self._paid_up_at: Recent[str, float] = Recent(_PEOPLE_KEPT)

    def admit(self, person: str) -> float | None:
        """How many seconds the update has to wait; None if it is dropped."""
        now = time.monotonic()
        paid_up_at = max(self._paid_up_at.get(person) or now, now) + 1 / RATE
        delay = paid_up_at - now - BURST / RATE
        if delay > MAX_DELAY:
            return None
        self._paid_up_at.put(person, paid_up_at)
        return max(delay, 0)
