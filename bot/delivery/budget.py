"""Spends a budget of requests so that a platform's limits are never passed."""

import math
from collections import deque
from collections.abc import Sequence

from bot.platforms.base import Rate

SLACK = 1.02  # the platform counts a request a little later than it leaves


class SendBudget:
    def __init__(self, rates: Sequence[Rate]) -> None:
        self._rates = rates
        self._spent: deque[float] = deque(maxlen=max((rate.count for rate in rates), default=1))

    def gap(self, share: float) -> float:
        """The seconds between requests that take at most this share of every limit."""
        return max((rate.seconds / (rate.count * share) for rate in self._rates), default=0)

    def spend(self, now: float) -> None:
        self._spent.append(now)

    def free_at(self, reserve: float = 0) -> float:
        """When the next request may go and leave that share of every limit unspent."""
        moment = -math.inf
        for rate in self._rates:
            allowed = rate.count - int(rate.count * reserve)
            if len(self._spent) >= allowed:
                moment = max(moment, self._spent[-allowed] + rate.seconds * SLACK)
        return moment
