"""How much one sender may ask of the server. docs/canvas.md lists the same figures."""

import time
from typing import NamedTuple


class BucketSize(NamedTuple):
    per_second: float
    burst: int


MAX_MESSAGE_BYTES = 96 * 1024
MAX_SECRET_LENGTH = 100
MAX_FILL_OUTLINE = 300_000

# For one drawing. Undoing gives nothing back.
MAX_STEPS = 40_000
MAX_MARKS = 4000
MAX_POINTS = 150_000
MAX_INK = 50_000_000

# For one drawer, however often they connect.
MESSAGES = BucketSize(120, 600)
POINTS = BucketSize(4000, 30_000)
INK = BucketSize(400_000, 6_000_000)
COSTLY_STEPS = BucketSize(8, 40)  # fill, undo, redo and clear; connecting counts as one too
ANSWERS = BucketSize(1, 5)  # yes, no and accept

PINGS = BucketSize(2, 20)  # and pongs, on one socket
ARRIVALS = BucketSize(10, 100)  # of one table's watchers
MAX_TABLE_WATCHERS = 100
MAX_WATCHERS = 600
MAX_STRANGERS = 128  # sockets that have not shown a secret yet
HELLO_SECONDS = 10.0
HEARTBEAT_SECONDS = 20.0
PULSE_SECONDS = 3.0

GUESSES_SHOWN = 50
GUESS_LENGTH = 200
IDLE_DRAWINGS = 16


class Allowance:
    """A token bucket."""

    def __init__(self, rate: BucketSize) -> None:
        self._rate = rate
        self._left: float = rate.burst
        self._since = time.monotonic()

    def take(self, amount: int = 1) -> bool:
        now = time.monotonic()
        earned = (now - self._since) * self._rate.per_second
        self._left, self._since = min(self._rate.burst, self._left + earned), now
        if amount > self._left:
            return False
        self._left -= amount
        return True


class DrawerLimits:
    """One drawer's allowances."""

    def __init__(self) -> None:
        self.messages = Allowance(MESSAGES)
        self.points = Allowance(POINTS)
        self.ink = Allowance(INK)
        self.costly_steps = Allowance(COSTLY_STEPS)
        self.answers = Allowance(ANSWERS)
