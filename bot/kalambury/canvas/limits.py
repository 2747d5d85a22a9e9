"""How much one sender may ask of the server. docs/canvas.md lists the same figures."""

from typing import NamedTuple

from token_bucket import MemoryStorage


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
ARRIVALS = BucketSize(60, 600)  # of one table's watchers; the players' pages come anew each turn
MAX_TABLE_WATCHERS = 300
MAX_WATCHERS = 4000
HEARTBEAT_SECONDS = 20.0
PULSE_SECONDS = 3.0

GUESSES_SHOWN = 50
GUESS_LENGTH = 200
IDLE_DRAWINGS = 16


class Allowance:
    def __init__(self, rate: BucketSize) -> None:
        self._rate = rate
        self._bucket = MemoryStorage()  # a `Limiter` cannot be asked for nothing, as by an undo

    def take(self, amount: int = 1) -> bool:
        self._bucket.replenish("", *self._rate)
        return self._bucket.consume("", amount)


class DrawerLimits:
    def __init__(self) -> None:
        self.messages = Allowance(MESSAGES)
        self.points = Allowance(POINTS)
        self.ink = Allowance(INK)
        self.costly_steps = Allowance(COSTLY_STEPS)
        self.answers = Allowance(ANSWERS)
