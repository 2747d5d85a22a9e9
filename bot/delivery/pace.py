"""Spends a budget of requests so that a platform's limits are never passed."""

import math
from collections import deque
from collections.abc import Sequence

from bot.platforms.base import Rate

# The platform counts a request a little later than it leaves.
SLACK = 1.02
# Of each long window, this share is kept for announcements, and frames take at most that share.
RESERVED = 0.3
FRAME_SHARE = 0.6
MIN_FRAME_GAP = 0.5


class Pace:
    def __init__(self, rates: Sequence[Rate]) -> None:
        self._rates = rates
        self._spent: deque[float] = deque(maxlen=max((rate.count for rate in rates), default=1))

    @property
    def frame_gap(self) -> float:
        gaps = (rate.seconds / (rate.count * FRAME_SHARE) for rate in self._rates)
        return max([MIN_FRAME_GAP, *gaps])

    def spend(self, now: float) -> None:
        self._spent.append(now)

    def free_at(self, *, sparing: bool = False) -> float:
        """When the next request may go; a `sparing` one leaves the reserve untouched."""
        moment = -math.inf
        for rate in self._rates:
            allowed = rate.count - (int(rate.count * RESERVED) if sparing else 0)
            if len(self._spent) >= allowed:
                moment = max(moment, self._spent[-allowed] + rate.seconds * SLACK)
        return moment
