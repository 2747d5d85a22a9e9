"""The games' time, which stands still while the bot is not running."""

import time

from storage import belongings, tables
from storage.database import Database


class Timeline:
    """Unix time less all outages. Deadlines are kept in it, so an outage moves them all at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.lost = 0.0

    def now(self) -> float:
        return time.time() - self.lost

    def to_unix(self, moment: float) -> float:
        return moment + self.lost

    def from_unix(self, moment: float) -> float:
        return moment - self.lost

    async def resume(self) -> float:
        """Goes on from the last sign of life, and returns the length of the outage."""
        stored = await belongings.preference(self._database, "", "heartbeat")
        beat, self.lost = map(float, stored.split()) if stored else (time.time(), 0.0)
        return self.rewind(max(beat, self.from_unix(await tables.last_saved(self._database))))

    def rewind(self, moment: float) -> float:
        outage = self.now() - moment
        self.lost += outage
        return outage

    async def beat(self) -> None:
        value = f"{self.now()} {self.lost}"
        await self._database.commit(belongings.set_preference("", "heartbeat", value))
