"""The games' time, which stands still while the bot cannot serve them."""

import time
from typing import NamedTuple

import msgspec

from storage import belongings, tables
from storage.database import Database

SLEEP_GAP = 30  # so long between two readings, the machine has slept or its clock was set
GAPS_KEPT = 20
_INSTANT = 0.001  # an outage begins after the last sign of life, never with it
_HEARTBEAT = ("", "heartbeat")


class Gap(NamedTuple):
    """A stretch of Unix time that did not count."""

    start: float
    end: float


class _Heartbeat(msgspec.Struct):
    at: float
    lost: float = 0
    outage: float = 0
    gaps: list[Gap] = []


class Timeline:
    """Unix time less all outages. Deadlines are kept in it, so an outage moves them all at once.

    `outage` counts the skipped seconds until the scheduler has dealt with them.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._gaps: list[Gap] = []
        self._read_at = time.time()
        self.lost = 0.0
        self.outage = 0.0

    def now(self) -> float:
        unix = time.time()
        if 0 <= unix - self._read_at < SLEEP_GAP:
            self._read_at = unix
        else:
            self.skip_since(self._read_at)
        return self._read_at - self.lost

    def to_unix(self, moment: float) -> float:
        """For the present and the future."""
        return moment + self.lost

    def from_unix(self, moment: float) -> float:
        """What happened during an outage happened as the outage began."""
        return moment - self.lost + self._skipped_after(moment)

    async def resume(self) -> None:
        """Goes on from the last sign of life."""
        stored = await belongings.preference(self._database, *_HEARTBEAT)
        beat = msgspec.json.decode(stored, type=_Heartbeat) if stored else _Heartbeat(time.time())
        self.lost, self.outage, self._gaps = beat.lost, beat.outage, beat.gaps
        saved_at = await tables.last_saved(self._database, until=time.time())
        self.skip_since(max(beat.at, saved_at) + _INSTANT)

    def skip_since(self, start: float) -> None:
        """Puts the games back to that Unix time, which is ahead if the clock was set back."""
        end = self._read_at = time.time()
        seconds = end - start - self._skipped_after(start)
        self.lost += seconds
        self.outage += max(seconds, 0)
        start = min([start, *(gap.start for gap in self._gaps if gap.end >= start)])
        earlier = [gap for gap in self._gaps if gap.end < min(start, end)]
        self._gaps = [*earlier, Gap(start, end)][-GAPS_KEPT:] if start < end else earlier
        self._note()  # no deadline in the new time may be stored without it

    async def beat(self) -> None:
        self.now()
        self._note()
        await self._database.commit()

    def _note(self) -> None:
        beat = msgspec.json.encode(_Heartbeat(self._read_at, self.lost, self.outage, self._gaps))
        self._database.defer(belongings.set_preference(*_HEARTBEAT, beat.decode()))

    def _skipped_after(self, moment: float) -> float:
        return sum(gap.end - max(gap.start, moment) for gap in self._gaps if gap.end > moment)
